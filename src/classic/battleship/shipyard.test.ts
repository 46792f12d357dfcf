import fc from "fast-check";
import { expect, it } from "vitest";
import { checkFleet } from "../../games/battleship/fleet.ts";
import { writeCell } from "../../games/battleship/grid.ts";
import { seededRandom } from "../../games/random.ts";
import { Shipyard } from "./shipyard.ts";

it.each([
  ["b2 across", "across"],
  ["B2 h", "across"],
  ["b2-e2", "across"],
  ["E2 B2", "across"],
  ["b2 down", "down"],
  ["b2 - b5", "down"],
])("%s lies %s", (line, direction) => {
  const shipyard = new Shipyard();
  expect(shipyard.place(line, 4)).toBeUndefined();
  expect(shipyard.ships).toEqual([{ cell: 11, length: 4, direction }]);
});

it.each([
  ["f6", /where the 3 masts go/],
  ["f6-f9", /where the 3 masts go/],
  ["j6-b7", /where the 3 masts go|does not fit/],
  ["f6 sideways", /where the 3 masts go/],
  ["i9 down", /does not fit/],
  ["b1 down", /lies on the one at A1/],
  ["e2 down", /touches the one at A1/],
])("%s is refused beside a four-master at A1", (line, words) => {
  const shipyard = new Shipyard();
  shipyard.place("a1 across", 4);
  expect(shipyard.place(line, 3)).toMatch(words);
  expect(shipyard.nextLength).toBe(3);
});

it("completes any start at random", () => {
  const tries = fc.array(fc.tuple(fc.nat(99), fc.constantFrom("across", "down")), { maxLength: 9 });
  const property = fc.property(tries, fc.nat(), (typed, seed) => {
    const shipyard = new Shipyard();
    for (const [cell, way] of typed) shipyard.place(`${writeCell(cell)} ${way}`, shipyard.nextLength ?? 1);
    const placed = [...shipyard.ships];
    shipyard.fillAtRandom(seededRandom(seed));
    expect(shipyard.ships.slice(0, placed.length)).toEqual(placed);
    expect(checkFleet(shipyard.ships, "classic").ok).toBe(true);
  });
  fc.assert(property, { numRuns: 25 });
});
