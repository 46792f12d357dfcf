import type { Cell } from "../../games/gomoku/geometry.ts";
import type { GomokuState } from "../../games/gomoku/state.ts";
import { winningCells } from "../../games/gomoku/threats.ts";
import { bidToShare, placeInRound } from "./classic-round.ts";
import { Threat } from "./combos.ts";
import { boardOf, seatsInTurn } from "./position.ts";

/** The move that a win in one calls for, whoever has it, by a row or by a path. */
export function urgentMove(state: GomokuState): Cell | undefined {
  const [own = [], ...rivals] = winsInTurn(state);
  const [win] = own;
  const threats = rivals.flat();
  if (win !== undefined)
    return own.find((cell) => threats.includes(cell)) ?? blockBeforeWinning(state, own, threats) ?? win;
  const canOnlyShare = threats.length > 1 && placeInRound(state) === "closes";
  return (canOnlyShare ? bidToShare(boardOf(state).cellThreats(0), Threat.four) : undefined) ?? threats[0];
}

/** For each player, the mover first, the cells that would reach a goal. */
export function winsInTurn(state: GomokuState): Cell[][] {
  const hasReachedGoal = (seat: number): boolean => state.goals.some((goal) => goal.seat === seat);
  return seatsInTurn(state).map((seat) => (hasReachedGoal(seat) ? [] : winningCells(state, seat)));
}

/** To win now would be to share the win. With a second winning cell in hand, there is time to block first. */
function blockBeforeWinning(state: GomokuState, own: readonly Cell[], threats: readonly Cell[]): Cell | undefined {
  return placeInRound(state) === "opens" && own.length > 1 && threats.length === 1 ? threats[0] : undefined;
}
