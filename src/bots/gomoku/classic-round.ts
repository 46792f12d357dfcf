import type { Cell } from "../../games/gomoku/geometry.ts";
import type { GomokuState } from "../../games/gomoku/state.ts";
import type { Board } from "./board.ts";
import { Threat } from "./combos.ts";
import { forkSpoilers } from "./moves.ts";
import { seatsInTurn } from "./position.ts";
import type { ThreatMap } from "./threat-map.ts";

// A classic round is played out, so the seat that closes it can share a win by being one move behind. The searches
// take the first row to win. These rules correct them, for two players, at the moves where that matters.

/** Whether the mover opens the round or closes it, in a classic duel where nobody has reached a goal. */
export function placeInRound(state: GomokuState): "opens" | "closes" | undefined {
  const [mover = 0, other = 0, third] = seatsInTurn(state);
  if (state.settings.rules !== "classic" || third !== undefined || state.goals.length > 0) return undefined;
  return mover < other ? "opens" : "closes";
}

/** Whoever opens the round cannot win alone by racing the other's fork, and must first spoil it on one of these. */
export function spoilersBeforeRace(state: GomokuState, board: Board): Cell[] {
  return placeInRound(state) === "opens" && facesFork(board) ? forkSpoilers(board, 1) : [];
}

/** Whoever closes the round can meet a fork that cannot be stopped with a threat of their own. */
export function bidsInRace(state: GomokuState, board: Board): Cell[] {
  if (placeInRound(state) !== "closes" || !facesFork(board)) return [];
  const bid = bidToShare(board.cellThreats(0), Threat.openThree);
  return bid === undefined ? [] : [bid];
}

function facesFork(board: Board): boolean {
  const [own, other] = [board.cellThreats(0), board.cellThreats(1)];
  return other.count(Threat.fork) > 0 && own.count(Threat.win) + other.count(Threat.win) === 0;
}

/** The strongest threat, from `weakest` up. */
export function bidToShare(own: ThreatMap, weakest: number): Cell | undefined {
  for (let threat: number = Threat.fork; threat >= weakest; threat--) {
    if (own.count(threat) > 0) return own.find(threat);
  }
  return undefined;
}
