import type { Seat } from "../game.ts";
import { type Cell, type Geometry, neighboursOf, pointOf } from "./geometry.ts";
import { EMPTY, type Groups } from "./state.ts";

/** Faces are bits. For each axis, this is its near face; the next bit is the far one. */
const NEAR_FACES = [0b000001, 0b000100, 0b010000] as const;

export function createGroups({ cellCount }: Geometry): Groups {
  return { parents: new Int16Array(cellCount).fill(-1), faces: new Uint8Array(cellCount), halfPaths: new Set() };
}

function facesOf(geometry: Geometry, cell: Cell): number {
  const { x, y, z } = pointOf(geometry, cell);
  const along = (position: number, nearFace: number): number =>
    (position === 0 ? nearFace : 0) | (position === geometry.width - 1 ? nearFace << 1 : 0);
  return along(x, NEAR_FACES[0]) | along(y, NEAR_FACES[1]) | along(z, NEAR_FACES[2]);
}

function rootOf({ parents }: Groups, cell: Cell): Cell {
  let root = cell;
  for (let parent = parents[root] ?? -1; parent >= 0; parent = parents[root] ?? -1) root = parent;
  return root;
}

export function joinStone(groups: Groups, stones: Int8Array, geometry: Geometry, cell: Cell): void {
  const { parents, faces, halfPaths } = groups;
  const sizeOf = (root: Cell): number => -(parents[root] ?? 0);
  faces[cell] = facesOf(geometry, cell);
  for (const neighbour of neighboursOf(geometry, cell)) {
    if (stones[neighbour] !== stones[cell]) continue;
    const own = rootOf(groups, cell);
    const other = rootOf(groups, neighbour);
    if (own === other) continue;
    const [larger, smaller] = sizeOf(own) > sizeOf(other) ? [own, other] : [other, own];
    parents[larger] = -(sizeOf(larger) + sizeOf(smaller));
    parents[smaller] = larger;
    faces[larger] = (faces[larger] ?? 0) | (faces[smaller] ?? 0);
    halfPaths.delete(smaller);
  }
  const root = rootOf(groups, cell);
  if (faces[root] !== 0 && sizeOf(root) >= Math.floor(geometry.width / 2)) halfPaths.add(root);
}

/** Whether a stone of the seat on `cell` would join two opposite faces. */
export function completesPath(groups: Groups, stones: Int8Array, geometry: Geometry, cell: Cell, seat: Seat): boolean {
  let touched = facesOf(geometry, cell);
  for (const neighbour of neighboursOf(geometry, cell)) {
    if (stones[neighbour] === seat) touched |= groups.faces[rootOf(groups, neighbour)] ?? 0;
  }
  return NEAR_FACES.some((nearFace) => (touched & nearFace) !== 0 && (touched & (nearFace << 1)) !== 0);
}

/** The free cells that complete a path for the seat, in rising order. Only those beside a half path can. */
export function cellsCompletingPath(groups: Groups, stones: Int8Array, geometry: Geometry, seat: Seat): Cell[] {
  const reached = new Set([...groups.halfPaths].filter((root) => stones[root] === seat));
  const beside = new Set<Cell>();
  for (const stone of reached) {
    for (const neighbour of neighboursOf(geometry, stone)) {
      if (stones[neighbour] === seat) reached.add(neighbour);
      else if (stones[neighbour] === EMPTY) beside.add(neighbour);
    }
  }
  const cells = [...beside].filter((cell) => completesPath(groups, stones, geometry, cell, seat));
  return cells.sort((one, other) => one - other);
}

/** The path between opposite faces for which the seat lacks the fewest stones, if it lacks at most `mostGaps`. */
export function cheapestPath(stones: Int8Array, geometry: Geometry, seat: Seat, mostGaps: number): Cell[] | undefined {
  let cheapest: Cell[] | undefined;
  let limit = mostGaps;
  for (const nearFace of NEAR_FACES) {
    const path = cheapestCrossing(stones, geometry, seat, nearFace, limit);
    if (!path) continue;
    cheapest = path;
    limit = path.filter((cell) => stones[cell] === EMPTY).length - 1;
  }
  return cheapest;
}

const UNREACHED = -2;
const START = -1;

/** Breadth first, in waves: each wave holds the cells that are reached by filling one more gap. */
function cheapestCrossing(
  stones: Int8Array,
  geometry: Geometry,
  seat: Seat,
  nearFace: number,
  mostGaps: number,
): Cell[] | undefined {
  const cameFrom = new Int16Array(geometry.cellCount).fill(UNREACHED);
  let wave: Cell[] = [];
  let nextWave: Cell[] = [];
  const reach = (cell: Cell, from: Cell): void => {
    if (cameFrom[cell] !== UNREACHED) return;
    cameFrom[cell] = from;
    if (stones[cell] === seat) wave.push(cell);
    else if (stones[cell] === EMPTY) nextWave.push(cell);
  };
  for (let cell = 0; cell < geometry.cellCount; cell++) {
    if (facesOf(geometry, cell) & nearFace) reach(cell, START);
  }
  for (let gaps = 0; gaps <= mostGaps && wave.length + nextWave.length > 0; gaps++) {
    for (const cell of wave) {
      if (facesOf(geometry, cell) & (nearFace << 1)) return traceBack(cameFrom, cell);
      for (const neighbour of neighboursOf(geometry, cell)) reach(neighbour, cell);
    }
    [wave, nextWave] = [nextWave, []];
  }
  return undefined;
}

function traceBack(cameFrom: Int16Array, last: Cell): Cell[] {
  const path: Cell[] = [];
  for (let cell = last; cell !== START; cell = cameFrom[cell] ?? START) path.push(cell);
  return path.reverse();
}

export function withStone(stones: Int8Array, cell: Cell, seat: Seat): Int8Array {
  const copy = stones.slice();
  copy[cell] = seat;
  return copy;
}
