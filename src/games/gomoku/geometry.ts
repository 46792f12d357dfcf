import { itemAt, range, sum } from "../../lib/list.ts";
import { type GomokuSettings, sideOf } from "./settings.ts";

/** `x + width * (y + height * z)`. */
export type Cell = number;

/** `row` cells in a straight line, numbered `direction * cellCount + first cell`. Not every number is a line. */
export type Line = number;

/** Column, row and layer, each counted from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface Direction extends Point {
  /** What one step adds to a cell. */
  readonly step: number;
}

export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly row: number;
  readonly diagonals: boolean;
}

export interface Geometry extends Shape {
  readonly cellCount: number;
  readonly lineCount: number;
  /** Those in which a row counts and fits, one of each opposite pair. */
  readonly directions: readonly Direction[];
}

/** Of the 27 cells of a small cube, the 13 after its centre give every direction once. */
const ALL_DIRECTIONS: readonly Point[] = range(27)
  .slice(14)
  .map((index) => ({ x: (index % 3) - 1, y: (Math.floor(index / 3) % 3) - 1, z: Math.floor(index / 9) - 1 }));

export function createGeometry(shape: Shape): Geometry {
  const { width, height, depth, row, diagonals } = shape;
  const startsAlong = (length: number, delta: number): number => Math.max(0, length - Math.abs(delta) * (row - 1));
  const linesAlong = ({ x, y, z }: Point): number =>
    startsAlong(width, x) * startsAlong(height, y) * startsAlong(depth, z);
  const directions = ALL_DIRECTIONS.filter(({ x, y, z }) => diagonals || Math.abs(x) + Math.abs(y) + Math.abs(z) === 1)
    .filter((direction) => linesAlong(direction) > 0)
    .map((direction) => ({ ...direction, step: cellAt(shape, direction) }));
  const lineCount = sum(directions.map(linesAlong));
  return { width, height, depth, row, diagonals, cellCount: width * height * depth, lineCount, directions };
}

const sharedGeometries = new Map<number, Geometry>();

/** Tables with the same board share one geometry. */
export function geometryOf(settings: GomokuSettings): Geometry {
  const side = sideOf(settings);
  const diagonals = settings.rules === "free";
  const depth = diagonals && settings.flat ? 1 : side;
  // A byte for each measure, since this runs several times a move and a text key is slow to build.
  const key = (side << 24) | (depth << 16) | (settings.row << 8) | Number(diagonals);
  let geometry = sharedGeometries.get(key);
  if (!geometry) {
    geometry = createGeometry({ width: side, height: side, depth, row: settings.row, diagonals });
    sharedGeometries.set(key, geometry);
  }
  return geometry;
}

export function cellAt({ width, height }: Shape, { x, y, z }: Point): Cell {
  return x + width * (y + height * z);
}

export function pointOf({ width, height }: Shape, cell: Cell): Point {
  return { x: cell % width, y: Math.floor(cell / width) % height, z: Math.floor(cell / (width * height)) };
}

export function isOnBoard({ width, height, depth }: Shape, { x, y, z }: Point): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && z >= 0 && z < depth;
}

export function centreOf(shape: Shape): Cell {
  const middle = (length: number): number => Math.floor(length / 2);
  return cellAt(shape, { x: middle(shape.width), y: middle(shape.height), z: middle(shape.depth) });
}

/** How many steps stay on the board, going forwards (1) or backwards (-1). */
export function stepsToEdge(shape: Shape, from: Point, direction: Point, sense: 1 | -1): number {
  return Math.min(
    stepsAlong(shape.width, from.x, direction.x * sense),
    stepsAlong(shape.height, from.y, direction.y * sense),
    stepsAlong(shape.depth, from.z, direction.z * sense),
  );
}

function stepsAlong(length: number, position: number, delta: number): number {
  if (delta === 0) return Infinity;
  return delta > 0 ? length - 1 - position : position;
}

export function linesThrough(geometry: Geometry, cell: Cell): Line[] {
  const point = pointOf(geometry, cell);
  const span = geometry.row - 1;
  const lines: Line[] = [];
  geometry.directions.forEach((direction, index) => {
    const leastBack = Math.max(0, span - stepsToEdge(geometry, point, direction, 1));
    const mostBack = Math.min(span, stepsToEdge(geometry, point, direction, -1));
    for (let back = leastBack; back <= mostBack; back++) {
      lines.push(index * geometry.cellCount + cell - back * direction.step);
    }
  });
  return lines;
}

export function cellsOfLine(geometry: Geometry, line: Line): Cell[] {
  const { step } = itemAt(geometry.directions, Math.floor(line / geometry.cellCount));
  return range(geometry.row).map((offset) => (line % geometry.cellCount) + offset * step);
}

/** The cells that share a face with this one. */
export function neighboursOf(shape: Shape, cell: Cell): Cell[] {
  const { x, y, z } = pointOf(shape, cell);
  const layer = shape.width * shape.height;
  const neighbours: Cell[] = [];
  if (x > 0) neighbours.push(cell - 1);
  if (x < shape.width - 1) neighbours.push(cell + 1);
  if (y > 0) neighbours.push(cell - shape.width);
  if (y < shape.height - 1) neighbours.push(cell + shape.width);
  if (z > 0) neighbours.push(cell - layer);
  if (z < shape.depth - 1) neighbours.push(cell + layer);
  return neighbours;
}
