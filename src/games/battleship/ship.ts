import { range } from "../../lib/list.ts";
import { type Cell, cellsAround, columnOf, GRID_SIDE, isCell, rowOf } from "./grid.ts";

export const DIRECTIONS = ["across", "down"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Ship {
  /** The end nearest to A1. */
  readonly cell: Cell;
  readonly length: number;
  readonly direction: Direction;
}

export function fitsOnGrid({ cell, length, direction }: Ship): boolean {
  const start = direction === "across" ? columnOf(cell) : rowOf(cell);
  return isCell(cell) && start + length <= GRID_SIDE;
}

/** For a ship that fits on the grid. */
export function cellsOf({ cell, length, direction }: Ship): Cell[] {
  const step = direction === "across" ? 1 : GRID_SIDE;
  return range(length).map((mast) => cell + mast * step);
}

/** The cells that touch the ship by a side or a corner, in order. */
export function surroundingsOf(ship: Ship): Cell[] {
  const masts = cellsOf(ship);
  const around = new Set(masts.flatMap(cellsAround));
  return [...around].filter((cell) => !masts.includes(cell)).sort((one, other) => one - other);
}

export function shipAt(ships: readonly Ship[], cell: Cell): Ship | undefined {
  return ships.find((ship) => cellsOf(ship).includes(cell));
}

/** A one-master points nowhere; giving it one direction leaves each ship a single description. */
export function canonicalShip({ cell, length, direction }: Ship): Ship {
  return { cell, length, direction: length === 1 ? "across" : direction };
}
