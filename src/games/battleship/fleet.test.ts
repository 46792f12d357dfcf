import { expect, test } from "vitest";
import { ok, refuse } from "../../lib/result.ts";
import { checkFleet, checkShip } from "./fleet.ts";
import { CLASSIC_FLEET, ship, TOUCHING_FLEET } from "./fleets.testing.ts";

test("a legal fleet in any order comes back in one form", () => {
  const typed = CLASSIC_FLEET.with(9, ship("J5", 1, "down")).toReversed();
  expect(checkFleet(typed, "classic")).toEqual(ok(CLASSIC_FLEET));
});

test.each([
  ["an end", "E1"],
  ["a side", "B2"],
  ["a corner", "E2"],
])("classic ships may not touch at %s, and the refusal names both", (_, name) => {
  expect(checkFleet(CLASSIC_FLEET.with(9, ship(name, 1)), "classic")).toEqual(
    refuse("shipsTouch", { ship: 0, length: 4, cell: "A1", other: 9, otherLength: 1, otherCell: name }),
  );
});

test("five ships may touch but not overlap", () => {
  expect(checkFleet(TOUCHING_FLEET, "fiveShips").ok).toBe(true);
  expect(checkFleet(TOUCHING_FLEET.with(4, ship("C4", 2, "down")), "fiveShips")).toEqual(
    refuse("shipsOverlap", { ship: 3, length: 3, cell: "A4", other: 4, otherLength: 2, otherCell: "C4" }),
  );
});

test.each([
  ["H8", "across"],
  ["A8", "down"],
] as const)("a four-master at %s %s leaves the grid", (name, direction) => {
  expect(checkFleet(CLASSIC_FLEET.with(0, ship(name, 4, direction)), "classic")).toEqual(
    refuse("shipOffGrid", { ship: 0, length: 4, cell: name }),
  );
});

test("a fleet with other ships is told what was expected", () => {
  expect(checkFleet(TOUCHING_FLEET.slice(1), "fiveShips")).toEqual(
    refuse("wrongShips", { expected: "5, 4, 3, 3, 2", found: "4, 3, 3, 2" }),
  );
});

test("while a fleet is being placed, only the ships at fault are refused", () => {
  const ships = [ship("A1", 4), ship("B2", 3), ship("A9", 3), ship("J8", 2)];
  expect(ships.map((_, index) => checkShip(ships, index, "classic").ok)).toEqual([false, false, true, false]);
});
