import { CELLS, type Cell, cellsBeside } from "./grid.ts";
import { FLEET_RULES, type FleetPreset } from "./settings.ts";
import { cellsOf, DIRECTIONS, type Direction, fitsOnGrid, type Ship, shipOf, surroundingsOf } from "./ship.ts";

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

/** The placements for one more ship that these leave free. */
export function placementsBeside(ships: readonly Ship[], length: number, preset: FleetPreset): ShipPlacement[] {
  const claimed = new Set(ships.flatMap((ship) => claimedBy(ship, preset)));
  return placementsFor(length, preset).filter(({ cells }) => !cells.some((cell) => claimed.has(cell)));
}

function listPlacements(length: number, preset: FleetPreset): ShipPlacement[] {
  const ships = FLEET_RULES[preset].mayBend && length > 1 ? shipsOfAnyShape(length, preset) : straightShips(length);
  return ships.map((ship) => ({ ship, cells: cellsOf(ship), claimed: claimedBy(ship, preset) }));
}

function claimedBy(ship: Ship, preset: FleetPreset): readonly Cell[] {
  return FLEET_RULES[preset].mayTouch ? cellsOf(ship) : [...cellsOf(ship), ...surroundingsOf(ship)];
}

function straightShips(length: number): Ship[] {
  const directions: readonly Direction[] = length === 1 ? ["across"] : DIRECTIONS;
  return directions.flatMap((direction) => CELLS.map((cell) => ({ cell, length, direction }))).filter(fitsOnGrid);
}

/** Each is a shorter ship with one more mast beside it. */
function shipsOfAnyShape(length: number, preset: FleetPreset): Ship[] {
  const ships = placementsFor(length - 1, preset).flatMap(({ cells }) => {
    const beside = cells.flatMap(cellsBeside).filter((cell) => !cells.includes(cell));
    return beside.map((cell) => shipOf([...cells, cell]));
  });
  return [...new Map(ships.map((ship) => [cellsOf(ship).join(), ship])).values()];
}
