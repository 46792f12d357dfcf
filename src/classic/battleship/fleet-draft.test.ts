import fc from "fast-check";
import { expect, it } from "vitest";
import { checkFleet } from "../../games/battleship/fleet.ts";
import { writeCell } from "../../games/battleship/grid.ts";
import { seededRandom } from "../../lib/random.ts";
import { en } from "../messages/en.ts";
import { FleetDraft } from "./fleet-draft.ts";

it.each([
  ["b2 across", "across"],
  ["B2 h", "across"],
  ["b2-e2", "across"],
  ["E2 B2", "across"],
  ["b2 c2 d2 e2", "across"],
  ["b2 down", "down"],
  ["b2 - b5", "down"],
])("%s lies %s", (line, direction) => {
  const draft = new FleetDraft(en);
  expect(draft.place(line, 4)).toBeUndefined();
  expect(draft.ships).toEqual([{ cell: 11, length: 4, direction }]);
});

it.each([
  ["f6", /where the 3 masts go/],
  ["f6-f9", /where the 3 masts go/],
  ["j6-b7", /where the 3 masts go|does not fit/],
  ["f6 sideways", /where the 3 masts go/],
  ["f6 g7 f8", /must be joined/],
  ["f6 f6 f7", /must be joined/],
  ["i9 down", /does not fit/],
  ["b1 down", /lies on the one at A1/],
  ["e2 down", /touches the one at A1/],
])("%s is refused beside a four-master at A1", (line, words) => {
  const draft = new FleetDraft(en);
  draft.place("a1 across", 4);
  expect(draft.place(line, 3)).toMatch(words);
  expect(draft.nextLength).toBe(3);
});

it.each(["a1 a2 a3 b3", "B3, A3, A2, A1", "a2-a1-a3-b3"])("%s is a bent ship", (line) => {
  const draft = new FleetDraft(en);
  expect(draft.place(line, 4)).toBeUndefined();
  expect(draft.ships).toEqual([{ cell: 0, length: 4, masts: [0, 10, 20, 21] }]);
});

it("completes any start at random", () => {
  const tries = fc.array(fc.tuple(fc.nat(99), fc.constantFrom("across", "down")), { maxLength: 9 });
  const property = fc.property(tries, fc.nat(), (typed, seed) => {
    const draft = new FleetDraft(en);
    for (const [cell, way] of typed) draft.place(`${writeCell(cell)} ${way}`, draft.nextLength ?? 1);
    const placed = [...draft.ships];
    draft.fillAtRandom(seededRandom(seed));
    expect(draft.ships.slice(0, placed.length)).toEqual(placed);
    expect(checkFleet(draft.ships, "classic").ok).toBe(true);
  });
  fc.assert(property, { numRuns: 25 });
});
