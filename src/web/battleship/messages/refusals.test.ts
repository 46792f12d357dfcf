import { expect, test } from "vitest";
import { checkFleet } from "../../../games/battleship/fleet.ts";
import { CLASSIC_FLEET, masts, ship } from "../../../games/battleship/fleets.testing.ts";
import { en } from "./en.ts";
import { it } from "./it.ts";
import { pl } from "./pl.ts";

const FAULTY_FLEETS = {
  wrongShips: [],
  shipOffGrid: CLASSIC_FLEET.with(0, ship("H9", 4)),
  shipBent: CLASSIC_FLEET.with(0, masts("A8 A9 B9 C9")),
  mastsApart: CLASSIC_FLEET.with(0, masts("A8 B9 C9 D9")),
  shipsOverlap: CLASSIC_FLEET.with(0, ship("C1", 4)),
  shipsTouch: CLASSIC_FLEET.with(0, ship("B1", 4)),
};

test.each(Object.entries(FAULTY_FLEETS))("%s is put in words from what the rules give", (code, ships) => {
  const check = checkFleet(ships, "classic");
  if (check.ok) throw new Error("The fleet is legal.");
  expect(check.refusal.code).toBe(code);
  for (const { refusals } of [en, pl, it]) {
    expect(refusals[check.refusal.code](check.refusal.params ?? {})).not.toMatch(/undefined|NaN| \./);
  }
});

test("Polish counts ships in its three forms", () => {
  expect([1, 3, 10].map(pl.afloat)).toEqual(["1 statek na wodzie", "3 statki na wodzie", "10 statków na wodzie"]);
});
