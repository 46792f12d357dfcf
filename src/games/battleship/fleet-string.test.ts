import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../lib/random.ts";
import { ok, refuse } from "../../lib/result.ts";
import { parseFleet, writeFleet } from "./fleet-string.ts";
import { CLASSIC_FLEET, TOUCHING_FLEET } from "./fleets.testing.ts";
import { randomFleet } from "./random-fleet.ts";
import { FLEET_PRESETS } from "./settings.ts";

const rows = (...lines: string[]) =>
  lines
    .map((line) => line.padEnd(10, "0"))
    .join("")
    .padEnd(100, "0");
const TEXT = rows("2222022200", "", "2220220220", "", "2202020202");

test("a fleet is 100 digits, row by row", () => {
  expect(writeFleet(CLASSIC_FLEET)).toBe(TEXT);
  expect(parseFleet(TEXT, "classic")).toEqual(ok(CLASSIC_FLEET));
});

test("1 is water", () => {
  expect(parseFleet(TEXT.replaceAll("0", "1"), "classic")).toEqual(ok(CLASSIC_FLEET));
});

test("ships that touch are told apart", () => {
  expect(parseFleet(writeFleet(TOUCHING_FLEET), "fiveShips").ok).toBe(true);
});

test.each(FLEET_PRESETS)("any %s fleet survives the round trip", (preset) => {
  const property = fc.property(fc.integer(), (seed) => {
    const text = writeFleet(randomFleet(preset, seededRandom(seed)));
    const parsed = parseFleet(text, preset);
    expect(parsed.ok && writeFleet(parsed.value)).toBe(text);
  });
  fc.assert(property, { numRuns: 50 });
});

test.each([
  ["too short", TEXT.slice(1), refuse("notFleetString")],
  ["another digit", TEXT.replace("2", "3"), refuse("notFleetString")],
  ["a bent ship", rows("022", "02"), refuse("shipBent", { cell: "B1" })],
  ["a ship wrapped around the border", rows("0000000022", "22"), { refusal: { params: { found: "2, 2" } } }],
  ["no ships", rows(), { refusal: { code: "wrongShips" } }],
  [
    "corners that touch",
    rows("2222022200", "", "2220220220", "", "22020202", "002"),
    { refusal: { code: "shipsTouch" } },
  ],
])("refuses %s", (_, text, refusal) => {
  expect(parseFleet(text, "classic")).toMatchObject(refusal);
});

test.each(["classic", "fiveShips"] as const)("refuses a grid full of masts as a %s fleet", (preset) => {
  expect(parseFleet("2".repeat(100), preset)).toEqual(refuse("shipBent", { cell: "A1" }));
});
