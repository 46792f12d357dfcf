import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { TILE_SETS } from "../../games/crossword/tiles.ts";
import { LANGUAGES, type Language } from "../../games/game.ts";
import { sum } from "../../lib/list.ts";
import { LeaveValues, leaveTerms, trainedLeaves } from "./leaves.ts";
import { HAND_COUNT } from "./rack.ts";

function worth(language: Language, leave: string) {
  const values = new Float64Array(HAND_COUNT);
  trainedLeaves(language).valueHands(leave, values);
  return values[2 ** leave.length - 1] ?? Number.NaN;
}

describe("leave values", () => {
  it("are the sum of the terms that the trainer fits, for every hand of a rack", () => {
    const racks = fc.shuffledSubarray([...TILE_SETS.pl.tiles], { minLength: 1, maxLength: 7 });
    fc.assert(
      fc.property(racks, (rack) => {
        const hands = Array.from({ length: 2 ** rack.length }, (_, hand) =>
          rack.filter((_, place) => hand & (1 << place)),
        );
        const terms = hands.map((hand) => leaveTerms("pl", hand.join("")));
        const weights = Object.fromEntries(terms.flat().map((term, index) => [term, index + 1]));
        const values = new Float64Array(hands.length);
        new LeaveValues("pl", weights).valueHands(rack.join(""), values);
        expect([...values]).toEqual(terms.map((ofHand) => sum(ofHand.map((term) => weights[term] ?? 0))));
      }),
      { numRuns: 20 },
    );
  });

  it.each(LANGUAGES)("prize the blank and a balanced leave in %s", (language) => {
    expect(worth(language, "?")).toBeGreaterThan(15);
    expect(worth(language, "AERT")).toBeGreaterThan(worth(language, "IIUU") + 10);
  });

  it("know that an English Q wants a U", () => {
    expect(worth("en", "QU")).toBeGreaterThan(worth("en", "Q") + worth("en", "U") + 5);
  });
});
