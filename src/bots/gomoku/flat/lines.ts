import { type Cell, type Geometry, pointOf, stepsToEdge } from "../../../games/gomoku/geometry.ts";
import { range } from "../../../lib/list.ts";
import { NOBODY, type Player } from "../board.ts";

// A key holds what a cell sees along one direction: four cells ahead in its low byte and four behind in its high byte,
// nearest first, as a field of two bits each.

export const ROW = 5;
export const DIRECTIONS = 4;
export const REACH = ROW - 1;
export const KEY_COUNT = 2 ** 16;

/** The edge, and nobody's stone, block both players. */
export const Field = { empty: 0, own: 1, other: 2, blocked: 3 } as const;

export function fieldOf(holder: Player, viewer: Player): number {
  return holder === NOBODY ? Field.blocked : Field.own + (holder ^ viewer);
}

/** Where a key holds the cell at this distance, which is negative behind. */
function shiftAt(distance: number): number {
  return distance > 0 ? 2 * (distance - 1) : 2 * (REACH - distance - 1);
}

const DISTANCES: readonly number[] = range(REACH).flatMap((index) => [index + 1, -index - 1]);

/** A key that sees a certain cell: the key's number times 16, plus the shift of that cell's field in it. */
export type Sighting = number;

export function keyOf(sighting: Sighting): number {
  return sighting >> 4;
}

/** The cell that the key belongs to. */
export function cellOf(sighting: Sighting): Cell {
  return sighting >> 6;
}

export function shiftOf(sighting: Sighting): number {
  return sighting & 15;
}

/** Where the seen cell's own key, along the same line, holds the cell that sees it. */
export function oppositeShiftOf(sighting: Sighting): number {
  return shiftOf(sighting) ^ (2 * REACH);
}

/** The keys of a board, which are numbered `cell * DIRECTIONS + direction`. */
export interface Lines {
  /** The keys with no stone on the board. */
  readonly emptyKeys: Uint16Array;
  /** For each cell, the sightings of it. */
  readonly sightings: readonly Int32Array[];
}

const sharedLines = new WeakMap<Geometry, Lines>();

export function linesOf(geometry: Geometry): Lines {
  const lines = sharedLines.get(geometry) ?? traceLines(geometry);
  sharedLines.set(geometry, lines);
  return lines;
}

function traceLines(geometry: Geometry): Lines {
  const emptyKeys = new Uint16Array(geometry.cellCount * DIRECTIONS);

  function sightingsOf(cell: Cell): Int32Array {
    const sightings: Sighting[] = [];
    geometry.directions.forEach((direction, index) => {
      let emptyKey = 0;
      for (const distance of DISTANCES) {
        const room = stepsToEdge(geometry, pointOf(geometry, cell), direction, distance > 0 ? 1 : -1);
        const key = (cell + distance * direction.step) * DIRECTIONS + index;
        if (Math.abs(distance) <= room) sightings.push((key << 4) | shiftAt(-distance));
        else emptyKey |= Field.blocked << shiftAt(distance);
      }
      emptyKeys[cell * DIRECTIONS + index] = emptyKey;
    });
    return Int32Array.from(sightings);
  }
  return { emptyKeys, sightings: range(geometry.cellCount).map(sightingsOf) };
}
