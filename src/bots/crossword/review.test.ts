import { describe, expect, it } from "vitest";
import { crossword } from "../../games/crossword/game.ts";
import { gcg } from "../../games/crossword/gcg/format.ts";
import { scorePlay } from "../../games/crossword/play.ts";
import type { ValuedMove } from "../../games/crossword/review.ts";
import { TILE_SETS } from "../../games/crossword/tiles.ts";
import { foldGame } from "../../games/game.ts";
import { itemAt, sum } from "../../lib/list.ts";
import { buildGraph } from "../../words/build.ts";
import { builtInGraph } from "../../words/built-in.ts";
import { TestGame } from "./games.testing.ts";
import { reviewTurn } from "./review.ts";

const BUDGET = { effort: 0.02, deadline: Infinity };
const WORDS = buildGraph(["AT", "CAT", "CATS", "SCAT", "RETAINS"], TILE_SETS.en.alphabet);

function reviewsOf(game: Parameters<typeof reviewTurn>[0], words = WORDS) {
  return game.events.flatMap((_, index) => reviewTurn(game, index, words, BUDGET) ?? []);
}

function reviewsOfRecord(...moves: string[]) {
  const record = gcg.read(["#lexicon NWL2020", "#player1 Ann Ann", "#player2 Bob Bob", ...moves].join("\n"));
  if (!record.ok) throw new Error(JSON.stringify(record.refusal));
  return reviewsOf({ ...record.value, seats: 2 });
}

const wordOf = (valued: ValuedMove | undefined) =>
  valued?.move.type === "play" ? valued.move.play.words[0]?.word : valued?.move.type;

describe("the review of a whole game", () => {
  const game = new TestGame({ language: "pl", judging: "vote" }, 2).playOn(["hard", "beginner"]);
  const reviews = reviewsOf(game, builtInGraph("pl"));
  const lostBy = (seat: number) =>
    reviews.filter((review) => review.seat === seat).map(({ detail }) => detail.pointsLost);

  it("judges each turn once, in plain JSON", () => {
    const turns = game.events.filter(({ type }) => ["played", "exchanged", "passed"].includes(type));
    expect(reviews.map(({ eventIndex }) => game.events[eventIndex])).toEqual(turns);
    expect(JSON.parse(JSON.stringify(reviews))).toEqual(reviews);
  });

  it("offers plays that the rules score alike, the best first", () => {
    for (const { eventIndex, detail } of reviews) {
      const { board } = foldGame(crossword, game.settings, 2, game.events.slice(0, eventIndex));
      const values = detail.best.map(({ value }) => value);
      expect(values).toEqual(values.toSorted((one, other) => other - one));
      expect(detail.pointsLost).toBe(itemAt(values, 0) - detail.made.value);
      for (const { move } of detail.best) {
        if (move.type === "play")
          expect(scorePlay("pl", board, move.play.placements)).toEqual({ ok: true, value: move.play });
      }
    }
  });

  it("finds little fault with hard and much with beginner", () => {
    expect(lostBy(0).slice(0, 8)).toEqual(new Array(8).fill(0));
    expect(sum(lostBy(1))).toBeGreaterThan(150);
  });

  it("charts the swing, up to the result", () => {
    for (const { standing } of reviews) expect(sum([...standing])).toBeCloseTo(1);
    expect(reviews[0]?.standing[0]).toBeLessThan(0.85);
    expect(reviews.at(-1)?.standing).toEqual([1, 0]);
  });
});

describe("the review of a turn", () => {
  it("calls a missed bonus a blunder, and shows it", () => {
    const [review] = reviewsOfRecord(">Ann: AEINRST 8G AT +4 4");
    expect(review?.grade).toBe("blunder");
    expect(review?.detail.best[0]).toMatchObject({ value: 66, leave: "", move: { play: { bonus: 50, score: 66 } } });
  });

  it("tries only the known tiles of a partial rack, by score", () => {
    const [review] = reviewsOfRecord(">Ann: ACST 8G AT +4 4");
    expect(review?.detail).toMatchObject({ rack: "ACST___", pointsLost: 8, made: { value: 4, leave: "CS" } });
  });

  it.each([
    ["a play with no rack", ">Ann: 8G AT +4 4"],
    ["a play from a partial rack", ">Ann: ACST 8G AT +4 4"],
    ["an exchange from a partial rack", ">Ann: ACT -C +0 0"],
    ["an exchange of unnamed tiles", ">Ann: UUVVWWS -6 +0 0"],
  ])("gives no grade to %s", (_, line) => {
    expect(reviewsOfRecord(line).map(({ grade }) => grade)).toEqual([undefined]);
  });

  it("grades a play with no rack that shows all seven tiles", () => {
    expect(reviewsOfRecord(">Ann: 8D RETAINS +66 66")[0]?.grade).toBe("best");
  });

  it("ranks a play that stood although the list lacks it", () => {
    const [review] = reviewsOfRecord(">Ann: AEINRSZ 8D ZANIERS +102 102");
    expect(review?.grade).toBe("best");
    expect(wordOf(review?.detail.best[0])).toBe("ZANIERS");
  });

  it("counts a play that was challenged off as a lost turn, and does not offer it", () => {
    const [review] = reviewsOfRecord(">Ann: AEINRST 8D TSRNIEA +66 66", ">Ann: AEINRST -- -66 0");
    expect(review).toMatchObject({ grade: "blunder", detail: { stood: false } });
    expect(wordOf(review?.detail.made)).toBe("TSRNIEA");
    expect(review?.detail.best.map(wordOf)).not.toContain("TSRNIEA");
  });

  it("counts a play that was voted down as a lost turn", () => {
    const game = new TestGame({ language: "en", judging: "vote" }, 2, { words: WORDS, racks: ["AEINRST", "OOOOOOO"] });
    game.open("TA");
    game.act(1, { type: "vote", vote: "refuse" });
    expect(reviewsOf(game)).toMatchObject([{ seat: 0, grade: "blunder", detail: { stood: false } }]);
  });
});
