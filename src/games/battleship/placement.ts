import { CELLS, type Cell } from "./grid.ts";
import { FLEET_RULES, type FleetPreset } from "./settings.ts";
import { cellsOf, DIRECTIONS, type Direction, fitsOnGrid, type Ship, surroundingsOf } from "./ship.ts";

/** A place where a ship could lie, with its cells worked out. */
export interface ShipPlacement {
  readonly ship: Ship;
  readonly cells: readonly Cell[];
  /** Where no other ship may then be: its own cells, and those around it unless ships may touch. */
  readonly claimed: readonly Cell[];
}

const knownPlacements = new Map<string, readonly ShipPlacement[]>();

/** Every placement on an empty grid for a ship of this length, each once. */
export function placementsFor(length: number, preset: FleetPreset): readonly ShipPlacement[] {
  const key = `${preset} ${length}`;
  const placements = knownPlacements.get(key) ?? listPlacements(length, preset);
  knownPlacements.set(key, placements);
  return placements;
}

function listPlacements(length: number, preset: FleetPreset): ShipPlacement[] {
  const directions: readonly Direction[] = length === 1 ? ["across"] : DIRECTIONS;
  const ships = directions.flatMap((direction) => CELLS.map((cell) => ({ cell, length, direction })));
  return ships.filter(fitsOnGrid).map((ship) => {
    const cells = cellsOf(ship);
    return { ship, cells, claimed: FLEET_RULES[preset].mayTouch ? cells : [...cells, ...surroundingsOf(ship)] };
  });
}
