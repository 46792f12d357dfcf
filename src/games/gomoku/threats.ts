import type { Seat } from "../game.ts";
import type { Placement } from "./draw.ts";
import { type Cell, cellsOfLine, geometryOf } from "./geometry.ts";
import { linesShortBy } from "./lines.ts";
import { cellsCompletingPath } from "./paths.ts";
import { EMPTY, type GomokuState, playingFrom } from "./state.ts";

/** The free cells on which one more stone gives the seat a row or a path. */
export function winningCells(state: GomokuState, seat: Seat): Cell[] {
  const { stones, groups } = state;
  const geometry = geometryOf(state.settings);
  const isFree = (cell: Cell): boolean => stones[cell] === EMPTY;
  const forRows = linesShortBy(1, state.lines, geometry, seat).flatMap((line) => cellsOfLine(geometry, line));
  const forPaths = groups ? cellsCompletingPath(groups, stones, geometry, seat) : [];
  return [...new Set([...forRows.filter(isFree), ...forPaths])];
}

/** Where each seat that is still playing would reach a goal with one stone, the seat to move first. */
export function threatenedCells(state: GomokuState): Placement[] {
  if (state.outcome) return [];
  return playingFrom(state, state.toMove)
    .filter((seat) => !state.goals.some((goal) => goal.seat === seat))
    .flatMap((seat) => winningCells(state, seat).map((cell) => ({ seat, cell })));
}
