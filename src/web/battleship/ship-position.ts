import { checkShip, type ShipRefusalCode } from "../../games/battleship/fleet.ts";
import { type Cell, cellAt, columnOf, GRID_SIDE, rowOf } from "../../games/battleship/grid.ts";
import { FLEET_RULES, type FleetPreset } from "../../games/battleship/settings.ts";
import {
  canonicalShip,
  cellsOf,
  type Direction,
  type Ship,
  type StraightShip,
  surroundingsOf,
} from "../../games/battleship/ship.ts";
import { itemAt, range } from "../../lib/list.ts";
import type { Refusal } from "../../lib/result.ts";

/** A point on or off the grid, in cells from its top left corner. */
export interface Spot {
  readonly row: number;
  readonly column: number;
}

type Hull = Pick<StraightShip, "length" | "direction">;

export function cornerOf(cell: Cell): Spot {
  return { row: rowOf(cell), column: columnOf(cell) };
}

export function crosswise(direction: Direction): Direction {
  return direction === "across" ? "down" : "across";
}

/** The ship on the grid whose top left corner is nearest to the spot. */
export function shipNear({ row, column }: Spot, { length, direction }: Hull): StraightShip {
  const [height, width] = direction === "across" ? [1, length] : [length, 1];
  const snap = (start: number, extent: number): number => Math.max(0, Math.min(GRID_SIDE - extent, Math.round(start)));
  return canonicalShip({ cell: cellAt(snap(row, height), snap(column, width)), length, direction });
}

/** The ship with this mast on the cell. At an edge it slides inwards, and so still covers the cell. */
export function shipThrough(cell: Cell, mast: number, hull: Hull): StraightShip {
  const { row, column } = cornerOf(cell);
  return shipNear(hull.direction === "across" ? { row, column: column - mast } : { row: row - mast, column }, hull);
}

/** Turns a ship about one of its cells, sliding it along as little as makes it legal, if anything does. */
export function turnedShip(
  ships: readonly StraightShip[],
  index: number,
  pivot: Cell,
  preset: FleetPreset,
): StraightShip {
  const ship = itemAt(ships, index);
  const hull = { length: ship.length, direction: crosswise(ship.direction) };
  const pivotMast = cellsOf(ship).indexOf(pivot);
  const choices = range(ship.length)
    .sort((one, other) => Math.abs(one - pivotMast) - Math.abs(other - pivotMast))
    .map((mast) => shipThrough(pivot, mast, hull));
  return choices.find((choice) => checkShip(ships.with(index, choice), index, preset).ok) ?? itemAt(choices, 0);
}

export function faultOf(
  ships: readonly Ship[],
  index: number,
  preset: FleetPreset,
): Refusal<ShipRefusalCode> | undefined {
  const check = checkShip(ships, index, preset);
  return check.ok ? undefined : check.refusal;
}

/** The cells that the ships, but for one, keep for themselves. */
export function claimedCells(ships: readonly Ship[], except: number, preset: FleetPreset): Set<Cell> {
  const others = ships.filter((_, index) => index !== except);
  const margins = FLEET_RULES[preset].mayTouch ? [] : others.flatMap(surroundingsOf);
  return new Set([...others.flatMap(cellsOf), ...margins]);
}

/** The masts of a ship that lie where another ship forbids them. */
export function clashingCells(ships: readonly Ship[], index: number, preset: FleetPreset): Cell[] {
  const claimed = claimedCells(ships, index, preset);
  return cellsOf(itemAt(ships, index)).filter((cell) => claimed.has(cell));
}
