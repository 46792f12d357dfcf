import { itemAt, range } from "../../lib/list.ts";

export const GRID_SIDE = 10;
export const CELL_COUNT = GRID_SIDE * GRID_SIDE;
export const COLUMN_LETTERS = "ABCDEFGHIJ";

/** Row × 10 + column, both counted from 0: A1 is 0, J1 is 9 and J10 is 99. */
export type Cell = number;

export const CELLS: readonly Cell[] = range(CELL_COUNT);

export function cellAt(row: number, column: number): Cell {
  return row * GRID_SIDE + column;
}

export function rowOf(cell: Cell): number {
  return Math.floor(cell / GRID_SIDE);
}

export function columnOf(cell: Cell): number {
  return cell % GRID_SIDE;
}

export function isCell(cell: number): boolean {
  return Number.isInteger(cell) && cell >= 0 && cell < CELL_COUNT;
}

function cellsNear(cell: Cell, isNear: (rows: number, columns: number) => boolean): Cell[] {
  return CELLS.filter((other) =>
    isNear(Math.abs(rowOf(other) - rowOf(cell)), Math.abs(columnOf(other) - columnOf(cell))),
  );
}

const AROUND = CELLS.map((cell) => cellsNear(cell, (rows, columns) => Math.max(rows, columns) === 1));
const BESIDE = CELLS.map((cell) => cellsNear(cell, (rows, columns) => rows + columns === 1));

/** The cells that touch this one by a side or a corner. */
export function cellsAround(cell: Cell): readonly Cell[] {
  return itemAt(AROUND, cell);
}

/** The cells that share a side with this one. */
export function cellsBeside(cell: Cell): readonly Cell[] {
  return itemAt(BESIDE, cell);
}

export function writeCell(cell: Cell): string {
  return `${COLUMN_LETTERS.charAt(columnOf(cell))}${rowOf(cell) + 1}`;
}

/** Reads `A1` to `J10`, in either case. */
export function parseCell(text: string): Cell | undefined {
  const [, letter, number] = /^([A-J])\s*(10|[1-9])$/.exec(text.trim().toUpperCase()) ?? [];
  if (!letter || !number) return undefined;
  return cellAt(Number(number) - 1, COLUMN_LETTERS.indexOf(letter));
}
