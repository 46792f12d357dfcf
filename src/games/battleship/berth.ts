import { CELLS, type Cell } from "./grid.ts";
import { FLEET_RULES, type FleetPreset } from "./settings.ts";
import { cellsOf, DIRECTIONS, type Direction, fitsOnGrid, type Ship, surroundingsOf } from "./ship.ts";

/** A place where a ship could lie, with its cells worked out. */
export interface Berth {
  readonly ship: Ship;
  readonly cells: readonly Cell[];
  /** Where no other ship may then be: its own cells, and those around it unless ships may touch. */
  readonly claimed: readonly Cell[];
}

const knownBerths = new Map<string, readonly Berth[]>();

/** Every berth on an empty grid for a ship of this length, each once. */
export function berthsFor(length: number, preset: FleetPreset): readonly Berth[] {
  const key = `${preset} ${length}`;
  const berths = knownBerths.get(key) ?? listBerths(length, preset);
  knownBerths.set(key, berths);
  return berths;
}

function listBerths(length: number, preset: FleetPreset): Berth[] {
  const directions: readonly Direction[] = length === 1 ? ["across"] : DIRECTIONS;
  const ships = directions.flatMap((direction) => CELLS.map((cell) => ({ cell, length, direction })));
  return ships.filter(fitsOnGrid).map((ship) => {
    const cells = cellsOf(ship);
    return { ship, cells, claimed: FLEET_RULES[preset].mayTouch ? cells : [...cells, ...surroundingsOf(ship)] };
  });
}
