import type { Cell } from "../../games/gomoku/geometry.ts";
import { winningCells } from "../../games/gomoku/threats.ts";
import type { GomokuState } from "../../games/gomoku/types.ts";
import { Threat } from "./combos.ts";
import { boardOf, seatsInTurn } from "./position.ts";

/** The move that a win in one calls for, whoever has it, by a row or by a path. */
export function urgentMove(state: GomokuState): Cell | undefined {
  const [own = [], ...rivals] = winsInTurn(state);
  const [win] = own;
  const threats = rivals.flat();
  if (win !== undefined)
    return own.find((cell) => threats.includes(cell)) ?? blockBeforeWinning(state, own, threats) ?? win;
  return bidToShare(state, threats) ?? threats[0];
}

/** For each player, the mover first, the cells that would reach a goal. */
export function winsInTurn(state: GomokuState): Cell[][] {
  const hasReachedGoal = (seat: number): boolean => state.goals.some((goal) => goal.seat === seat);
  return seatsInTurn(state).map((seat) => (hasReachedGoal(seat) ? [] : winningCells(state, seat)));
}

/** In a classic duel, where the round is played out: whether the mover opens the round or closes it. */
function placeInRound(state: GomokuState): "opens" | "closes" | undefined {
  const [mover = 0, other = 0, third] = seatsInTurn(state);
  if (state.settings.rules !== "classic" || third !== undefined || state.goals.length > 0) return undefined;
  return mover < other ? "opens" : "closes";
}

/** To win now would be to share the win. With a second winning cell in hand, there is time to block first. */
function blockBeforeWinning(state: GomokuState, own: readonly Cell[], threats: readonly Cell[]): Cell | undefined {
  return placeInRound(state) === "opens" && own.length > 1 && threats.length === 1 ? threats[0] : undefined;
}

/** Two winning cells cannot be blocked, but a four in reply may still share the win. */
function bidToShare(state: GomokuState, threats: readonly Cell[]): Cell | undefined {
  if (placeInRound(state) !== "closes" || threats.length < 2) return undefined;
  const own = boardOf(state).outlook(0);
  const strongest = [Threat.fork, Threat.fourThree, Threat.fourPlus, Threat.four].find((four) => own.count(four) > 0);
  return strongest && own.find(strongest);
}
