import { type Cell, cellAt, isOnBoard, type Point, pointOf, type Shape } from "../../games/gomoku/geometry.ts";
import { columnName } from "../../games/gomoku/notation.ts";

/** In the order in which they are offered: layers, rows, columns. */
export const AXES = ["z", "y", "x"] as const;
export type Axis = (typeof AXES)[number];

/** The cells that have one coordinate in common. A flat board is a single slice along `z`. */
export interface Slice {
  readonly axis: Axis;
  readonly index: number;
}

/** Where a cell is drawn in its slice, in cells from the top left. */
export interface Spot {
  readonly left: number;
  readonly top: number;
}

/** Which axes run rightwards and upwards in a slice: the cube as seen from above, the front and the right. */
export const PLANES = {
  z: { across: "x", up: "y" },
  y: { across: "x", up: "z" },
  x: { across: "y", up: "z" },
} as const satisfies Record<Axis, { across: Axis; up: Axis }>;

export function coordinateName(axis: Axis, index: number): string {
  return axis === "x" ? columnName(index) : String(index + 1);
}

export function sliceThrough(shape: Shape, axis: Axis, cell: Cell): Slice {
  return { axis, index: pointOf(shape, cell)[axis] };
}

export function isInSlice(shape: Shape, { axis, index }: Slice, cell: Cell): boolean {
  return pointOf(shape, cell)[axis] === index;
}

export function spotOf(shape: Shape, axis: Axis, cell: Cell): Spot {
  const point = pointOf(shape, cell);
  const { across, up } = PLANES[axis];
  return { left: point[across], top: shape.width - 1 - point[up] };
}

export function cellInSlice(shape: Shape, { axis, index }: Slice, { left, top }: Spot): Cell {
  const { across, up } = PLANES[axis];
  return cellAt(shape, { x: 0, y: 0, z: 0, [axis]: index, [across]: left, [up]: shape.width - 1 - top });
}

/** The cell so many steps along an axis, or the same cell if that would leave the board. */
export function shifted(shape: Shape, cell: Cell, axis: Axis, steps: number): Cell {
  const from = pointOf(shape, cell);
  const to: Point = { ...from, [axis]: from[axis] + steps };
  return isOnBoard(shape, to) ? cellAt(shape, to) : cell;
}

/** An axis along which one slice holds all these cells, the preferred one if it does or if none does. */
export function axisHolding(shape: Shape, cells: readonly Cell[], preferred: Axis): Axis {
  const holdsAll = (axis: Axis): boolean => new Set(cells.map((cell) => pointOf(shape, cell)[axis])).size <= 1;
  return [preferred, ...AXES].find(holdsAll) ?? preferred;
}
