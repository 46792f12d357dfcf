import { itemAt } from "../../lib/list.ts";
import { type Result, refuse } from "../../lib/result.ts";
import { checkFleet, type FleetRefusalCode } from "./fleet.ts";
import { CELL_COUNT, CELLS, type Cell, writeCell } from "./grid.ts";
import { placementsFor } from "./placement.ts";
import { FLEET_RULES, type FleetPreset } from "./settings.ts";
import { cellsOf, isStraight, joinedGroups, type Ship, shipOf } from "./ship.ts";

export type FleetStringRefusalCode = FleetRefusalCode | "notFleetString";

const MAST = "2";
const WATER = "0";

/** A digit for each cell, row by row: 2 for a mast and 0 for water. */
export function writeFleet(ships: readonly Ship[]): string {
  const masts = new Set(ships.flatMap(cellsOf));
  return CELLS.map((cell) => (masts.has(cell) ? MAST : WATER)).join("");
}

/** Reads 1 as water too. Where ships may touch, the masts can have several readings, and one of them is given. */
export function parseFleet(text: string, preset: FleetPreset): Result<Ship[], FleetStringRefusalCode> {
  if (text.length !== CELL_COUNT || /[^012]/.test(text)) return refuse("notFleetString");
  const masts = CELLS.filter((cell) => text[cell] === MAST);
  const { lengths, mayTouch, mayBend } = FLEET_RULES[preset];
  const touching = mayTouch ? divideIntoShips(masts, lengths, preset) : undefined;
  if (touching) return checkFleet(touching, preset);

  const ships = joinedGroups(masts).map(shipOf);
  // Said before any count of the ships: where they must be straight, a bend is often two of them that touch.
  const bent = mayBend ? undefined : ships.find((ship) => !isStraight(ship));
  return bent ? refuse("shipBent", { cell: writeCell(bent.cell) }) : checkFleet(ships, preset);
}

/** The first mast is the end of some ship: tries each, and goes on with the masts that are left. */
function divideIntoShips(masts: readonly Cell[], lengths: readonly number[], preset: FleetPreset): Ship[] | undefined {
  if (masts.length === 0) return lengths.length === 0 ? [] : undefined;
  for (const length of new Set(lengths)) {
    for (const { ship, cells } of placementsFor(length, preset)) {
      if (ship.cell !== itemAt(masts, 0) || !cells.every((cell) => masts.includes(cell))) continue;
      const mastsLeft = masts.filter((cell) => !cells.includes(cell));
      const others = divideIntoShips(mastsLeft, lengths.toSpliced(lengths.indexOf(length), 1), preset);
      if (others) return [ship, ...others];
    }
  }
  return undefined;
}
