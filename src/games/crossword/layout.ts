import { itemAt } from "../../lib/list.ts";

/** `row * BOARD_SIZE + column`, counted from the top left. */
export type Square = number;

export type Direction = "across" | "down";

interface Premium {
  readonly letter: number;
  readonly word: number;
}

export const BOARD_SIZE = 15;
export const SQUARES = BOARD_SIZE * BOARD_SIZE;
export const CENTRE: Square = (SQUARES - 1) / 2;
export const COLUMN_NAMES = "ABCDEFGHIJKLMNO";

const PLAIN: Premium = { letter: 1, word: 1 };
const MARKS: Readonly<Record<string, Premium>> = {
  d: { letter: 2, word: 1 },
  t: { letter: 3, word: 1 },
  D: { letter: 1, word: 2 },
  T: { letter: 1, word: 3 },
};

const LAYOUT = [
  "T..d...T...d..T",
  ".D...t...t...D.",
  "..D...d.d...D..",
  "d..D...d...D..d",
  "....D.....D....",
  ".t...t...t...t.",
  "..d...d.d...d..",
  "T..d...D...d..T",
  "..d...d.d...d..",
  ".t...t...t...t.",
  "....D.....D....",
  "d..D...d...D..d",
  "..D...d.d...D..",
  ".D...t...t...D.",
  "T..d...T...d..T",
];

/** The multipliers of each square. */
export const PREMIUMS: readonly Premium[] = [...LAYOUT.join("")].map((mark) => MARKS[mark] ?? PLAIN);

export function rowOf(square: Square): number {
  return Math.floor(square / BOARD_SIZE);
}

export function columnOf(square: Square): number {
  return square % BOARD_SIZE;
}

/** Undefined off the board. */
export function squareAt(row: number, column: number): Square | undefined {
  const onBoard = row >= 0 && row < BOARD_SIZE && column >= 0 && column < BOARD_SIZE;
  return onBoard ? row * BOARD_SIZE + column : undefined;
}

/** The square `steps` further on, or back if negative. Undefined off the board. */
export function shifted(square: Square, direction: Direction, steps: number): Square | undefined {
  return direction === "across"
    ? squareAt(rowOf(square), columnOf(square) + steps)
    : squareAt(rowOf(square) + steps, columnOf(square));
}

export function crossing(direction: Direction): Direction {
  return direction === "across" ? "down" : "across";
}

/** Where a word starts, as players write it: `8D` runs across, `D8` down. */
export function coordinate(start: Square, direction: Direction): string {
  const row = rowOf(start) + 1;
  const column = itemAt(COLUMN_NAMES, columnOf(start));
  return direction === "across" ? `${row}${column}` : `${column}${row}`;
}
