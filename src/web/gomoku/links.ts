import { type Cell, type Direction, type Geometry, pointOf, stepsToEdge } from "../../games/gomoku/geometry.ts";
import { EMPTY, type Goal } from "../../games/gomoku/state.ts";
import { itemAt, range } from "../../lib/list.ts";

/** A straight stroke between the centres of two cells. */
export interface Link {
  readonly from: Cell;
  readonly to: Cell;
}

export interface Guide extends Link {
  readonly cells: readonly Cell[];
}

/**
 * The lines through a cell on which a row could lie. Those along the edges are always given. All ten diagonals would
 * be a thicket, so a diagonal is given only where some seat has begun a row through the cell and could still finish it.
 */
export function guidesThrough(geometry: Geometry, stones: Int8Array, cell: Cell): Guide[] {
  const point = pointOf(geometry, cell);
  return geometry.directions.flatMap((direction) => {
    const reach = isDiagonal(direction) ? geometry.row - 1 : Infinity;
    const behind = Math.min(reach, stepsToEdge(geometry, point, direction, -1));
    const ahead = Math.min(reach, stepsToEdge(geometry, point, direction, 1));
    const cells = range(behind + 1 + ahead).map((offset) => cell + (offset - behind) * direction.step);
    if (isDiagonal(direction) && !hasRowBegun(stones, cells, geometry.row, cell)) return [];
    return [{ from: itemAt(cells, 0), to: cell + ahead * direction.step, cells }];
  });
}

function hasRowBegun(stones: Int8Array, cells: readonly Cell[], row: number, through: Cell): boolean {
  return range(cells.length - row + 1).some((start) => {
    const others = cells.slice(start, start + row).filter((cell) => cell !== through && stones[cell] !== EMPTY);
    return new Set(others.map((cell) => stones[cell])).size === 1;
  });
}

function isDiagonal({ x, y, z }: Direction): boolean {
  return Math.abs(x) + Math.abs(y) + Math.abs(z) > 1;
}

/** The strokes that trace a goal. One stone may finish several rows, whose cells then come mixed together. */
export function linksOf(geometry: Geometry, { kind, cells }: Goal): Link[] {
  if (kind === "path") return cells.slice(1).map((to, index) => ({ from: itemAt(cells, index), to }));
  const members = new Set(cells);
  const runFrom = (cell: Cell, direction: Direction, sense: 1 | -1): number => {
    const steps = stepsToEdge(geometry, pointOf(geometry, cell), direction, sense);
    let length = 0;
    while (length < steps && members.has(cell + sense * (length + 1) * direction.step)) length++;
    return length;
  };
  return cells.flatMap((from) =>
    geometry.directions.flatMap((direction) => {
      const ahead = runFrom(from, direction, 1);
      const startsRow = runFrom(from, direction, -1) === 0 && ahead + 1 >= geometry.row;
      return startsRow ? [{ from, to: from + ahead * direction.step }] : [];
    }),
  );
}
