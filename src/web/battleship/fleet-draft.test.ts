import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkFleet } from "../../games/battleship/fleet.ts";
import { CLASSIC_FLEET, cell, ship } from "../../games/battleship/fleets.testing.ts";
import { FLEET_RULES } from "../../games/battleship/settings.ts";
import { fitsOnGrid } from "../../games/battleship/ship.ts";
import { FleetDraft, savedFleet, shuffledFleet } from "./fleet-draft.ts";
import { clashingCells, shipNear } from "./ship-position.ts";

describe("a tap", () => {
  test("turns a ship about the cell tapped", () => {
    const fleetDraft = new FleetDraft("classic", [ship("C5", 4)]);
    fleetDraft.tap(cell("D5"));
    expect(fleetDraft.laid).toEqual([ship("D4", 4, "down")]);
  });

  test("slides a turning ship off the edge, and a second tap takes that back", () => {
    const fleetDraft = new FleetDraft("classic", [ship("C10", 4)]);
    fleetDraft.tap(cell("C10"));
    expect(fleetDraft.laid).toEqual([ship("C7", 4, "down")]);
    fleetDraft.tap(cell("C10"));
    expect(fleetDraft.laid).toEqual([ship("C10", 4)]);
  });

  test("slides a turning ship clear of another where it can", () => {
    const fleetDraft = new FleetDraft("classic", [ship("C5", 4), ship("B8", 3)]);
    fleetDraft.tap(cell("C5"));
    expect(fleetDraft.laid[0]).toEqual(ship("C3", 4, "down"));
  });

  test("on water brings the chosen ship by the mast that was tapped", () => {
    const fleetDraft = new FleetDraft("classic", CLASSIC_FLEET);
    fleetDraft.tap(cell("H8"));
    expect(fleetDraft.laid).toEqual(CLASSIC_FLEET);
    fleetDraft.tap(cell("B1"));
    fleetDraft.tap(cell("H8"));
    expect(fleetDraft.laid).toEqual(CLASSIC_FLEET.with(0, ship("H7", 4, "down")));
  });

  test("lays the ships from the longest down, each the way that the last was turned", () => {
    const fleetDraft = new FleetDraft("fiveShips", []);
    for (const name of ["J1", "A3", "A3", "C3"]) fleetDraft.tap(cell(name));
    expect(fleetDraft.laid).toEqual([ship("F1", 5), ship("A3", 4, "down"), ship("C3", 3, "down")]);
    expect(fleetDraft.nextLength).toBe(3);
  });
});

test("a ship in the hand changes nothing until it is put down", () => {
  const fleetDraft = new FleetDraft("classic", CLASSIC_FLEET);
  fleetDraft.lift(cell("A1"));
  fleetDraft.carryTo(cell("C7"));
  fleetDraft.turnAt(cell("C7"));
  expect(fleetDraft.ships[0]).toEqual(ship("C7", 4, "down"));
  fleetDraft.putBack();
  expect(fleetDraft.ships).toEqual(CLASSIC_FLEET);
  expect(fleetDraft.canUndo).toBe(false);
});

test("whatever is done, the ships stay on the grid in the fleet's order, and all of it can be undone", () => {
  const step = fc.tuple(
    fc.constantFrom("tap", "lift", "liftNext", "carryTo", "turnAt", "turnChosen", "putDown", "putBack", "undo"),
    fc.nat(99),
  );
  const plans = fc.tuple(fc.nat(CLASSIC_FLEET.length), fc.array(step, { maxLength: 60, size: "max" }));
  fc.assert(
    fc.property(plans, ([laid, steps]) => {
      const start = CLASSIC_FLEET.slice(0, laid);
      const fleetDraft = new FleetDraft("classic", start);
      for (const [work, at] of steps) {
        fleetDraft[work](at);
        expect(fleetDraft.ships.every(fitsOnGrid)).toBe(true);
        expect(fleetDraft.ships.map(({ length }) => length)).toEqual(
          FLEET_RULES.classic.lengths.slice(0, fleetDraft.ships.length),
        );
      }
      fleetDraft.putDown();
      while (fleetDraft.canUndo) fleetDraft.undo();
      expect(fleetDraft.ships).toEqual(start);
    }),
  );
});

test("a dropped ship snaps to the nearest place on the grid", () => {
  const hull = { length: 3, direction: "across" } as const;
  expect(shipNear({ row: 3.6, column: 2.4 }, hull)).toEqual(ship("C5", 3));
  expect(shipNear({ row: -0.9, column: 9.5 }, hull)).toEqual(ship("H1", 3));
});

test("the masts that clash are those that the rules forbid", () => {
  const ships = [ship("A1", 4), ship("E2", 3)];
  expect(clashingCells(ships, 1, "classic")).toEqual([cell("E2")]);
  expect(clashingCells(ships, 1, "fiveShips")).toEqual([]);
  expect(clashingCells([ship("A1", 4), ship("C1", 3)], 1, "fiveShips")).toEqual([cell("C1"), cell("D1")]);
});

test.each(["classic", "fiveShips"] as const)("a shuffled %s fleet is legal, and differs from the last", (preset) => {
  const [one, other] = [shuffledFleet(preset), shuffledFleet(preset)];
  expect(checkFleet(one, preset).ok).toBe(true);
  expect(one).not.toEqual(other);
});

test("a saved draft is taken only if it could have been made here", () => {
  const load = (ships: unknown) => savedFleet({ load: () => ships as never, save() {} }, "classic");
  const unfinished = [ship("A1", 4), ship("A2", 3)];
  expect(load(unfinished)).toEqual(unfinished);
  expect(load([ship("A1", 5)])).toBeUndefined();
  expect(load([ship("H1", 4)])).toBeUndefined();
});
