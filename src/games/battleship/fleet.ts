import { itemAt } from "../../lib/list.ts";
import { ok, type Refused, type Result, refuse } from "../../lib/result.ts";
import { isCell, writeCell } from "./grid.ts";
import { FLEET_RULES, type FleetPreset } from "./settings.ts";
import { cellsOf, fitsOnGrid, isStraight, joinedGroups, type Ship, shipOf, surroundingsOf } from "./ship.ts";

export type ShipRefusalCode = "shipOffGrid" | "shipBent" | "mastsApart" | "shipsOverlap" | "shipsTouch";
export type FleetRefusalCode = ShipRefusalCode | "wrongShips";

/**
 * Checks one ship against the grid and the other ships, which need not be a whole fleet yet. A refusal names the ship
 * by `ship` (its index), `length` and `cell` (such as `B7`), and one that it meets by `other`, `otherLength` and `otherCell`.
 */
export function checkShip(ships: readonly Ship[], index: number, preset: FleetPreset): Result<Ship, ShipRefusalCode> {
  const ship = itemAt(ships, index);
  const named = { ship: index, length: ship.length, cell: isCell(ship.cell) ? writeCell(ship.cell) : "?" };
  if (!fitsOnGrid(ship)) return refuse("shipOffGrid", named);
  if (joinedGroups(cellsOf(ship))[0]?.length !== ship.length) return refuse("mastsApart", named);
  if (!isStraight(ship) && !FLEET_RULES[preset].mayBend) return refuse("shipBent", named);

  function refuseShipOn(cells: readonly number[], code: ShipRefusalCode): Refused<ShipRefusalCode> | undefined {
    for (const [other, rival] of ships.entries()) {
      if (other === index || !fitsOnGrid(rival) || !cellsOf(rival).some((cell) => cells.includes(cell))) continue;
      return refuse(code, { ...named, other, otherLength: rival.length, otherCell: writeCell(rival.cell) });
    }
    return undefined;
  }

  const keptClear = FLEET_RULES[preset].mayTouch ? [] : surroundingsOf(ship);
  return refuseShipOn(cellsOf(ship), "shipsOverlap") ?? refuseShipOn(keptClear, "shipsTouch") ?? ok(ship);
}

/** Takes the ships in any order, and gives them back longest first. */
export function checkFleet(ships: readonly Ship[], preset: FleetPreset): Result<Ship[], FleetRefusalCode> {
  const fleet = ships.toSorted((one, other) => other.length - one.length || one.cell - other.cell);
  const expected = FLEET_RULES[preset].lengths.join(", ");
  const found = fleet.map((ship) => ship.length).join(", ");
  if (found !== expected) return refuse("wrongShips", { expected, found });

  for (const index of ships.keys()) {
    const check = checkShip(ships, index, preset);
    if (!check.ok) return check;
  }
  return ok(fleet.map((ship) => shipOf(cellsOf(ship))));
}
