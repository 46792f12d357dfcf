import { type Cell, cellAt, GRID_SIDE } from "../../games/battleship/grid.ts";
import type { Point } from "../kit/drag.ts";
import { cornerOf, type Spot } from "./ship-position.ts";

/** The side of a cell in every drawing. A mark or a ship is drawn around the centre of its first cell. */
export const UNIT = 20;
export const HALF = UNIT / 2;
export const EXTENT = UNIT * GRID_SIDE;

export function centreOf({ row, column }: Spot): Point {
  return { x: column * UNIT + HALF, y: row * UNIT + HALF };
}

/** An SVG transform. */
export function onCell(cell: Cell): string {
  const { x, y } = centreOf(cornerOf(cell));
  return `translate(${x} ${y})`;
}

export function spotUnder({ x, y }: Point, water: Element): Spot {
  const { left, top, width, height } = water.getBoundingClientRect();
  return { row: ((y - top) / height) * GRID_SIDE, column: ((x - left) / width) * GRID_SIDE };
}

/** `margin` is how many cells past the edge still count. */
export function isOnGrid({ row, column }: Spot, margin = 0): boolean {
  return Math.min(row, column) >= -margin && Math.max(row, column) < GRID_SIDE + margin;
}

export function cellUnder(point: Point, water: Element): Cell | undefined {
  const spot = spotUnder(point, water);
  return isOnGrid(spot) ? cellAt(Math.floor(spot.row), Math.floor(spot.column)) : undefined;
}
