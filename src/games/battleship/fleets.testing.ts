import { parseCell } from "./grid.ts";
import { type Direction, type StraightShip, shipOf } from "./ship.ts";

export function cell(name: string) {
  const parsed = parseCell(name);
  if (parsed === undefined) throw new Error(`${name} is not a cell.`);
  return parsed;
}

export function ship(name: string, length: number, direction: Direction = "across"): StraightShip {
  return { cell: cell(name), length, direction };
}

export function masts(names: string) {
  return shipOf(names.split(" ").map(cell));
}

/** An L, a corner and a straight three-master, and the rest of a classic fleet. */
export const BENT_FLEET = [
  ...[masts("A1 B1 C1 A2"), masts("F1 G1 G2"), ship("A4", 3), ship("E4", 2), ship("H4", 2), ship("A6", 2)],
  ...[ship("D6", 1), ship("F6", 1), ship("H6", 1), ship("J6", 1)],
];

/** Fills rows 1, 3 and 5. */
export const CLASSIC_FLEET = [
  ...[ship("A1", 4), ship("F1", 3), ship("A3", 3), ship("E3", 2), ship("H3", 2), ship("A5", 2)],
  ...[ship("D5", 1), ship("F5", 1), ship("H5", 1), ship("J5", 1)],
];

/** One block in the top left corner. */
export const TOUCHING_FLEET = [ship("A1", 5), ship("A2", 4), ship("A3", 3), ship("A4", 3), ship("A5", 2)];
