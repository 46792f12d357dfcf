import { expect, test } from "vitest";
import { DAY, HOUR } from "../../lib/duration.ts";
import { range } from "../../lib/list.ts";
import { seededRandom, shuffled } from "../../lib/random.ts";
import { FIRST_RATING, isProvisional, rateGame } from "./glicko.ts";
import { type RatedGame, RatingHistory, ratingAt } from "./history.ts";

const PEOPLE = ["Ola", "Jan", "Ewa", "Adam", "Zofia"];

/** `order` is the players, the winner first. */
function gameOf(number: number, order: string[], game = "gomoku"): RatedGame {
  const players = order.map((person, index) => ({ person, place: index + 1 }));
  return { key: String(number), game, endedAt: number * HOUR, table: undefined, tournament: undefined, players };
}

function follow(games: RatedGame[], history = new RatingHistory(new Map())) {
  for (const game of history.rewindTo(games)) history.add(game);
  return history;
}

test("the worked example in Glickman's paper, as a game of four", () => {
  const [player] = rateGame([
    { rating: 1500, deviation: 200, volatility: 0.06, place: 3 },
    { rating: 1400, deviation: 30, volatility: 0.06, place: 4 },
    { rating: 1550, deviation: 100, volatility: 0.06, place: 2 },
    { rating: 1700, deviation: 300, volatility: 0.06, place: 1 },
  ]);
  // The paper rounds as it goes, so its last digits are within one of the exact ones.
  expect(Math.abs(player.rating - 1464.06)).toBeLessThan(0.01);
  expect(Math.abs(player.deviation - 151.52)).toBeLessThan(0.01);
  expect(Math.abs(player.volatility - 0.05999)).toBeLessThan(0.00001);
});

test("players who share a place have drawn with each other", () => {
  const [one, other, last] = rateGame([1, 1, 3].map((place) => ({ ...FIRST_RATING, place })));
  expect(one).toEqual(other);
  expect(one.rating - 1500).toBeCloseTo((1500 - last.rating) / 2, 1);
  expect(rateGame([1, 1].map((place) => ({ ...FIRST_RATING, place })))[0].rating).toBe(1500);
});

test("a rating settles with play, and is provisional again after years away", () => {
  const games = range(30).map((number) => gameOf(number, number % 2 ? ["Ola", "Jan"] : ["Jan", "Ola"]));
  const steps = follow(games).stepsOf("gomoku", "Ola");
  expect([isProvisional(steps[4]), isProvisional(steps[19])]).toEqual([true, false]);
  expect([60, 730].map((days) => isProvisional(ratingAt(steps, days * DAY)))).toEqual([false, true]);
  expect(ratingAt(steps, 99_999 * DAY)).toMatchObject({ rating: steps[29].rating, deviation: 350 });
});

test("losing on purpose in streaks does not blow a rating up", () => {
  const games = range(20_000).map((number) => gameOf(number, number % 40 < 20 ? ["Ola", "Jan"] : ["Jan", "Ola"]));
  const ratings = follow(games)
    .stepsOf("gomoku", "Ola")
    .map(({ rating }) => Math.abs(rating - 1500));
  expect(Math.max(...ratings)).toBeLessThan(600);
});

test("an attached member's games are their successor's, except those between the two", () => {
  const games = [gameOf(0, ["Old", "Jan"]), gameOf(1, ["Old", "Ola"]), gameOf(2, ["Ola", "Jan"])];
  const attached = follow(games, new RatingHistory(new Map([["Old", "Ola"]])));
  const plain = follow([gameOf(0, ["Ola", "Jan"]), games[2]]);
  const ratingsIn = (history: RatingHistory) => history.stepsOf("gomoku", "Ola").map(({ rating }) => rating);
  expect(ratingsIn(attached)).toEqual(ratingsIn(plain));
});

test("after any corrections, late results and deletions, ratings are what they would be afresh", () => {
  const random = seededRandom(15);
  const anyGame = (number: number) =>
    gameOf(number, shuffled(PEOPLE, random).slice(0, 1 + random(4)), number % 3 ? "gomoku" : "crossword");
  const stepsIn = (history: RatingHistory) =>
    PEOPLE.flatMap((person) => [history.stepsOf("gomoku", person), history.stepsOf("crossword", person)]);
  const results = new Map<number, RatedGame>();
  const history = new RatingHistory(new Map());
  for (const _ of range(200)) {
    const number = random(40);
    if (random(4) === 0) results.delete(number);
    else results.set(number, anyGame(number));
    const games = structuredClone([...results.values()].sort((one, other) => one.endedAt - other.endedAt));
    expect(stepsIn(follow(games, history))).toEqual(stepsIn(follow(games)));
  }
});
