import { columnOf, rowOf, SQUARES, type Square } from "../../games/crossword/layout.ts";
import { range } from "../../lib/list.ts";

/** A point on or near the board, measured in squares from its top left corner. */
export interface Spot {
  readonly row: number;
  readonly column: number;
}

/** From a square's centre, in squares. A fingertip is about two squares wide on a phone. */
const REACH = 1.1;

/** The square under a spot if it suits, or else the nearest one within reach that does. */
export function nearestSquare(spot: Spot, suits: (square: Square) => boolean): Square | undefined {
  const distanceTo = (square: Square): number =>
    Math.hypot(rowOf(square) + 0.5 - spot.row, columnOf(square) + 0.5 - spot.column);
  return range(SQUARES)
    .filter((square) => distanceTo(square) <= REACH && suits(square))
    .sort((one, other) => distanceTo(one) - distanceTo(other))[0];
}
