import { itemAt, range } from "../../lib/list.ts";
import { type Cell, cellsAround, cellsBeside, columnOf, GRID_SIDE, isCell, rowOf } from "./grid.ts";

export const DIRECTIONS = ["across", "down"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface StraightShip {
  /** The end nearest to A1. */
  readonly cell: Cell;
  readonly length: number;
  readonly direction: Direction;
}

export interface BentShip {
  /** The first of its masts. */
  readonly cell: Cell;
  readonly length: number;
  /** In the order of the cells. */
  readonly masts: readonly Cell[];
}

export type Ship = StraightShip | BentShip;

export function isStraight(ship: Ship): ship is StraightShip {
  return "direction" in ship;
}

export function fitsOnGrid(ship: Ship): boolean {
  if (!isStraight(ship)) return ship.masts.every(isCell);
  const start = ship.direction === "across" ? columnOf(ship.cell) : rowOf(ship.cell);
  return isCell(ship.cell) && start + ship.length <= GRID_SIDE;
}

/** For a ship that fits on the grid. */
export function cellsOf(ship: Ship): readonly Cell[] {
  if (!isStraight(ship)) return ship.masts;
  const step = ship.direction === "across" ? 1 : GRID_SIDE;
  return range(ship.length).map((mast) => ship.cell + mast * step);
}

/** The ship with these masts, of which there is at least one. Masts in a line give a straight ship, so each has one description. */
export function shipOf(cells: readonly Cell[]): Ship {
  const masts = cells.toSorted((one, other) => one - other);
  const start = { cell: itemAt(masts, 0), length: masts.length };
  const lines = DIRECTIONS.map((direction) => ({ ...start, direction })).filter(fitsOnGrid);
  return lines.find((line) => cellsOf(line).every((cell, mast) => cell === masts[mast])) ?? { ...start, masts };
}

/** Divides masts into the groups that are joined by their sides. */
export function joinedGroups(masts: readonly Cell[]): Cell[][] {
  const unused = new Set(masts);
  const groups: Cell[][] = [];
  for (const cell of unused) {
    unused.delete(cell);
    const group = [cell];
    for (const member of group) group.push(...cellsBeside(member).filter((other) => unused.delete(other)));
    groups.push(group);
  }
  return groups;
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
export function canonicalShip({ cell, length, direction }: StraightShip): StraightShip {
  return { cell, length, direction: length === 1 ? "across" : direction };
}
