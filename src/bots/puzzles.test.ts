import { expect, test } from "vitest";
import { foldGame, GAME_IDS } from "../games/game.ts";
import { GAMES } from "../games/registry.ts";
import { isMistake } from "../games/review.ts";
import { range } from "../lib/list.ts";
import { seededRandom } from "../lib/random.ts";
import { builtInGraph } from "../words/built-in.ts";
import { areaAround } from "./coach.ts";
import { TestGame } from "./crossword/games.testing.ts";
import { checkAnswer, puzzleFrom, puzzleFromSelfPlay } from "./puzzles.ts";
import { BOTS, COACHES } from "./registry.ts";

const thinking = (seed: number) => ({
  random: seededRandom(seed),
  words: builtInGraph("en"),
  budget: { effort: 0.1, deadline: Infinity },
});

test.each(GAME_IDS)("bots' %s games give puzzles whose answers are right and whose events are redacted", (game) => {
  const thought = thinking(1);
  let made = puzzleFromSelfPlay(game, "en", "medium", thought);
  for (let games = 1; games < 40 && !made; games++) made = puzzleFromSelfPlay(game, "en", "medium", thought);
  if (!made) return expect.unreachable();
  const { events, seat, difficulty } = made.puzzle;
  expect(difficulty).toBe("medium");
  expect(events.map((event) => GAMES[game].redact(event, seat))).toEqual(events);
  for (const answer of made.answers)
    expect(checkAnswer(made, answer.action, thought)).toEqual({ ok: true, value: answer });
});

test.each(["vote", "challenge"])(
  "a puzzle from a %s game asks for a move, and shows nothing of the one made",
  (judging) => {
    const game = new TestGame({ language: "en", judging }, 3);
    game.playOn(["easy", "easy", "easy"], () => game.plays().length === 9);
    const puzzles = game.events.flatMap((_, index) => {
      const review = BOTS.crossword.review(game, index, game.thinking);
      return (review && isMistake(review) && puzzleFrom("crossword", game, review, game.thinking)) || [];
    });
    expect(puzzles.length).toBeGreaterThan(0);
    for (const { puzzle } of puzzles) {
      const state = foldGame(GAMES.crossword, puzzle.settings, puzzle.seats, puzzle.events);
      expect([GAMES.crossword.phase(state), GAMES.crossword.mayAct(state)]).toEqual(["move", [puzzle.seat]]);
    }
  },
);

test("Crossword hints are legal to the end of a game, and the review finds no fault with them", () => {
  const game = new TestGame({ language: "en" }, 2);
  while (!game.state.ending) {
    const seat = game.state.toMove;
    const seen = game.events.map((event) => GAMES.crossword.redact(event, seat));
    const { move } = COACHES.crossword.hint(foldGame(GAMES.crossword, game.settings, 2, seen), seat, game.thinking);
    game.act(seat, move.action);
    if (seen.length < 30) expect(BOTS.crossword.review(game, seen.length, game.thinking)?.grade).toBe("best");
  }
});

test("a hint's area holds its cell, stays in one layer, and is not always centred on it", () => {
  const random = seededRandom(1);
  for (const cell of range(64)) {
    const { cells } = areaAround(cell, 4, String, random);
    expect(cells).toContain(cell);
    expect(new Set(cells.map((each) => Math.floor(each / 16)))).toEqual(new Set([Math.floor(cell / 16)]));
    expect(new Set(cells.map((each) => Math.floor(each / 4))).size).toBe(3);
  }
  expect(new Set(range(200).map(() => areaAround(112, 15, String, random).cells.indexOf(112))).size).toBe(9);
});
