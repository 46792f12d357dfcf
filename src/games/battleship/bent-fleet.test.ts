import * as v from "valibot";
import { expect, test } from "vitest";
import { range } from "../../lib/list.ts";
import { seededRandom } from "../../lib/random.ts";
import { ok, refuse } from "../../lib/result.ts";
import { testWorld } from "../games.testing.ts";
import { battleshipActionSchema } from "./action.ts";
import { checkFleet, checkShip } from "./fleet.ts";
import { parseFleet, writeFleet } from "./fleet-string.ts";
import { BENT_FLEET, CLASSIC_FLEET, masts, ship } from "./fleets.testing.ts";
import { battleship } from "./game.ts";
import { completeFleet, missingLengths } from "./partial-fleet.ts";
import { placementsFor } from "./placement.ts";
import { cellsOf, isStraight, type Ship } from "./ship.ts";

function sentAsMasts(fleet: Ship[]) {
  const ships = fleet.map((one) => ({ masts: cellsOf(one).toReversed() }));
  const action = v.parse(battleshipActionSchema, { type: "place", ships });
  return action.type === "place" ? action.ships : [];
}

test("every shape is listed once in every place", () => {
  // Of the 19 shapes of four masts, 2 fit in 70 places, 1 in 81 and 16 in 72. Of the 6 of three, 2 fit in 80 and 4 in 81.
  expect([1, 2, 3, 4].map((length) => placementsFor(length, "bent").length)).toEqual([100, 180, 484, 1373]);
});

test("a fleet sent as masts comes back in one form, and a straight one as it always has", () => {
  expect(checkFleet(sentAsMasts(BENT_FLEET).toReversed(), "bent")).toEqual(ok(BENT_FLEET));
  expect(checkFleet(sentAsMasts(CLASSIC_FLEET), "classic")).toEqual(ok(CLASSIC_FLEET));
  expect(parseFleet(writeFleet(BENT_FLEET), "bent")).toEqual(ok(BENT_FLEET));
});

test("only the bent fleet bends", () => {
  expect(checkFleet(BENT_FLEET, "classic")).toEqual(refuse("shipBent", { ship: 0, length: 4, cell: "A1" }));
});

test.each([
  ["at a corner", "A8 B9 C9 D9"],
  ["round the edge of the grid", "I8 J8 A9 B9"],
  ["by naming one twice", "A8 A8 A9 A10"],
])("masts are not joined %s", (_, names) => {
  expect(checkFleet(BENT_FLEET.with(0, masts(names)), "bent")).toMatchObject({ refusal: { code: "mastsApart" } });
});

test("no ship may lie in the crook of another", () => {
  expect(checkShip([masts("A1 B1 C1 A2"), ship("B3", 1)], 1, "bent")).toMatchObject({
    refusal: { code: "shipsTouch" },
  });
});

test("a fleet is completed at random, whichever ships it lacks", () => {
  const begun = BENT_FLEET.filter((_, index) => index % 2 === 1);
  expect(missingLengths(begun, "bent")).toEqual([4, 3, 2, 1, 1]);
  const fleet = completeFleet(begun, "bent", seededRandom(1)) ?? [];
  expect([fleet.slice(0, 5), checkFleet(fleet, "bent").ok]).toEqual([begun, true]);
});

test("a fleet that leaves no room is not completed", () => {
  const spread = "B2 E2 H2 B5 E5 H5 B8 E8 H8 J10 J4 D10".split(" ").map((name) => ship(name, 1));
  expect(completeFleet(spread, "bent", seededRandom(1))).toBeUndefined();
});

test.each([false, true])(
  "with open fleets %s, chance bends ships only where no classic client reads them",
  (openFleets) => {
    const state = battleship.initial({ fleet: "bent", openFleets }, 2);
    const events = range(5).flatMap((seed) => battleship.timeOut(state, 0, testWorld(seed)));
    const ships = events.flatMap((event) => (event.type === "placed" ? (event.ships ?? []) : []));
    expect([ships.length, ships.every(isStraight)]).toEqual([50, openFleets]);
  },
);
