import { expect, test } from "vitest";
import { standingsOf } from "./standings.ts";
import { TestTournament } from "./tournament.testing.ts";

const first = { winner: "first" } as const;
const draw = { winner: "draw" } as const;
const by = (one: number, other: number) =>
  ({ winner: one > other ? "first" : "second", scores: [one, other] }) as never;
const placesOf = ({ state }: TestTournament) =>
  standingsOf(state).map(({ player, place, tieBreak }) => [player, place, tieBreak]);
const spreadsOf = ({ state }: TestTournament) =>
  Object.fromEntries(standingsOf(state).map(({ player, spread }) => [player, spread]));

test("in Crossword, spread parts equal points", () => {
  const cup = new TestTournament(4, { game: "crossword", rounds: 3 });
  cup.play([0, 1, by(400, 390)], [2, 3, by(500, 300)]);
  expect(placesOf(cup)).toEqual([
    [2, 1, "spread"],
    [0, 2, "spread"],
    [1, 3, "spread"],
    [3, 4, "spread"],
  ]);
  expect(spreadsOf(cup)).toEqual({ 0: 10, 1: -10, 2: 200, 3: -200 });
});

test("spread is capped, and is set for a forfeit, a bye and a game conceded from ahead", () => {
  const cup = new TestTournament(10, { game: "crossword", rounds: 3, spreadCap: 150, forfeitSpread: 75 });
  cup.play(
    [0, 1, by(300, 500)],
    [2, 3, { winner: "first", ending: "forfeit" }],
    [4, 5, { winner: "second", ending: "conceded", scores: [34, 0] }],
    [6, 7, { winner: "nobody" }],
    [8, 9, { winner: "first", ending: "conceded", scores: [300, 200] }],
  );
  expect(Object.values(spreadsOf(cup))).toEqual([-150, 150, 75, -75, -75, 75, -75, -75, 100, -100]);

  const odd = new TestTournament(3, { game: "crossword" });
  odd.pair();
  expect(standingsOf(odd.state)[0]).toMatchObject({ points: 1, wins: 1, spread: 50, tieBreak: undefined });
});

test("in the other games, opponents' points part them", () => {
  const cup = new TestTournament(6, { rounds: 3 });
  cup.play([0, 1, first], [2, 3, first], [4, 5, draw]);
  cup.play([0, 2, first], [1, 4, first], [3, 5, draw]);
  expect(
    standingsOf(cup.state).map(({ player, points, opponentPoints, tieBreak }) => [
      player,
      points,
      opponentPoints,
      tieBreak,
    ]),
  ).toEqual([
    [0, 2, 2, undefined],
    [1, 1, 2.5, "shared"],
    [2, 1, 2.5, "shared"],
    [5, 1, 1, "opponentPoints"],
    [3, 0.5, 2, "shared"],
    [4, 0.5, 2, "shared"],
  ]);
  expect(standingsOf(cup.state).map(({ place }) => place)).toEqual([1, 2, 2, 4, 5, 5]);
});

test("where all have met the same opponents, the game between the tied decides, and then whom they beat", () => {
  const decisive = new TestTournament(4, { format: "roundRobin" });
  decisive.play([1, 0, first], [3, 2, first]);
  decisive.play([0, 2, first], [1, 3, first]);
  decisive.play([0, 3, first], [2, 1, first]);
  expect(placesOf(decisive)).toEqual([
    [1, 1, "headToHead"],
    [0, 2, "headToHead"],
    [3, 3, "headToHead"],
    [2, 4, "headToHead"],
  ]);

  const drawn = new TestTournament(4, { format: "roundRobin" });
  drawn.play([0, 1, draw], [2, 3, first]);
  drawn.play([2, 0, first], [3, 1, first]);
  drawn.play([0, 3, first], [1, 2, first]);
  expect(placesOf(drawn)).toEqual([
    [2, 1, undefined],
    [1, 2, "beatenPoints"],
    [0, 3, "beatenPoints"],
    [3, 4, undefined],
  ]);
});
