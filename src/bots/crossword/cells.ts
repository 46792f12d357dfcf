import { BOARD_SIZE, columnOf, PREMIUMS, rowOf, type Square } from "../../games/crossword/layout.ts";
import { range } from "../../lib/list.ts";

/**
 * A square as seen along one line. Each square has two cells, one in its row and one in its column, so that the next
 * cell is always `cell + 1` and one piece of code serves both directions. Every line starts with a border cell, and
 * the rows and the columns each start with a border line.
 */
export type Cell = number;

/** A row or a column. */
export type Line = number;

export const LINE_LENGTH = BOARD_SIZE + 1;
export const FIRST_COLUMN: Line = LINE_LENGTH + 1;
/** With a closing border line. */
export const LINE_COUNT = 2 * LINE_LENGTH + 1;
export const CELL_COUNT = LINE_COUNT * LINE_LENGTH;

export const LINES: readonly Line[] = range(LINE_COUNT).filter((line) => line % LINE_LENGTH !== 0);

export const ROWS: readonly Line[] = LINES.filter((line) => line < FIRST_COLUMN);

const SQUARE_OF_CELL = new Int16Array(CELL_COUNT);
const TWIN_OF_CELL = new Int16Array(CELL_COUNT);
export const LETTER_PREMIUMS = new Uint8Array(CELL_COUNT);
export const WORD_PREMIUMS = new Uint8Array(CELL_COUNT);

for (const [square, premium] of PREMIUMS.entries()) {
  const inRow = rowCell(square);
  const inColumn = (FIRST_COLUMN + columnOf(square)) * LINE_LENGTH + rowOf(square) + 1;
  TWIN_OF_CELL[inRow] = inColumn;
  TWIN_OF_CELL[inColumn] = inRow;
  for (const cell of [inRow, inColumn]) {
    SQUARE_OF_CELL[cell] = square;
    LETTER_PREMIUMS[cell] = premium.letter;
    WORD_PREMIUMS[cell] = premium.word;
  }
}

export function rowCell(square: Square): Cell {
  return (rowOf(square) + 1) * LINE_LENGTH + columnOf(square) + 1;
}

export function squareOf(cell: Cell): Square {
  return SQUARE_OF_CELL[cell] ?? 0;
}

/** The same square in the crossing line. */
export function twinOf(cell: Cell): Cell {
  return TWIN_OF_CELL[cell] ?? 0;
}

/** The same place in the column that has this row's number. */
export function turned(cell: Cell): Cell {
  return cell + LINE_LENGTH * LINE_LENGTH;
}

export function lineOf(cell: Cell): Line {
  return Math.floor(cell / LINE_LENGTH);
}

export function isBorder(cell: Cell): boolean {
  return cell % LINE_LENGTH === 0;
}
