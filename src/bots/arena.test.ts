import * as v from "valibot";
import { expect, test } from "vitest";
import { battleship } from "../games/battleship/game.ts";
import type { BotLevel, Game } from "../games/game.ts";
import { PRESETS } from "../games/gomoku/settings.ts";
import { GAMES } from "../games/registry.ts";
import { type Match, playMatch } from "./arena.ts";
import { battleshipBot } from "./battleship/bot.ts";
import type { Bot } from "./bot.ts";

const settings = { fleet: "classic", openFleets: false } as const;
const MATCH = {
  game: battleship,
  bot: battleshipBot,
  settings,
  levels: ["medium", "easy"],
  games: 6,
  seed: 1,
  effort: 1,
} as const;

interface Played {
  seat: number;
  level: BotLevel;
  action: unknown;
}

/** Gives each game's actions in order. */
function record(match: Match) {
  const games: Played[][] = [[]];
  const choose: Bot["choose"] = (state, seat, level, thinking) => {
    const action = match.bot.choose(state, seat, level, thinking);
    games.at(-1)?.push({ seat, level, action });
    return action;
  };
  playMatch({ ...match, bot: { ...match.bot, choose } }, () => games.push([]));
  return games.slice(0, -1);
}

/** A game of no chance, in which every level plays at random. */
function gomokuMatch(): Match {
  const game: Game = GAMES.gomoku;
  const choose: Bot["choose"] = (state, seat, _level, { random }) => {
    for (;;) {
      const action = { type: "place", cell: random(64) };
      if (game.decide(state, seat, action, { random, words: new Set() }).ok) return action;
    }
  };
  const qubic = v.parse(game.settingsSchema, PRESETS.qubic);
  return { ...MATCH, game, settings: qubic, bot: { choose, review: () => undefined }, levels: ["expert", "hard"] };
}

test("a run repeats exactly, and another seed gives another", () => {
  expect(record(MATCH)).toEqual(record(MATCH));
  expect(record({ ...MATCH, seed: 2 })).not.toEqual(record(MATCH));
});

test("a pair shares its deal and swaps its seats", () => {
  const [one, two, three] = record(MATCH).map((actions) => actions[0]);
  expect([one?.level, two?.level, three?.level]).toEqual(["medium", "easy", "medium"]);
  expect(two?.action).toEqual(one?.action);
  expect(three?.action).not.toEqual(one?.action);
});

test("a level against itself splits the pairs evenly, and an odd count is kept to", () => {
  const { contestants } = playMatch({ ...MATCH, levels: ["easy", "easy"], games: 20 });
  expect(contestants.map(({ wins }) => wins)).toEqual([10, 10]);
  expect(playMatch({ ...MATCH, games: 3 }).games).toBe(3);
});

test("where nothing is dealt, a pair shares an opening", () => {
  const [one = [], two = [], three = []] = record(gomokuMatch());
  expect(two.slice(0, 4)).toEqual(one.slice(0, 4));
  expect(three.slice(0, 4)).not.toEqual(one.slice(0, 4));
  expect([one[3]?.level, one[4]?.level, two[4]?.level]).toEqual(["beginner", "expert", "hard"]);
});

test("`first` gives the first level every first move, with no opening", () => {
  const games = record({ ...gomokuMatch(), first: true });
  expect(games.map((actions) => actions[0])).toMatchObject(Array(6).fill({ seat: 0, level: "expert" }));
});

test("a bot never holds the other seat's secrets", () => {
  const seen = new Set<string>();
  const choose: typeof battleshipBot.choose = (state, seat, level, thinking) => {
    for (const [owner, side] of state.sides.entries()) if (side.ships) seen.add(`${seat} sees ${owner}`);
    return battleshipBot.choose(state, seat, level, thinking);
  };
  playMatch({ ...MATCH, bot: { ...battleshipBot, choose } });
  expect([...seen].sort()).toEqual(["0 sees 0", "1 sees 1"]);
});

test("a shared first place is a draw", () => {
  const outcome: typeof battleship.outcome = (state) => state.ending && { places: [1, 1], reason: "draw" };
  expect(playMatch({ ...MATCH, game: { ...battleship, outcome } })).toMatchObject({
    draws: 6,
    contestants: [{ wins: 0 }, { wins: 0 }],
  });
});

test("a bot that plays an illegal move, or none, stops the run", () => {
  const playing = (choose: Bot["choose"]) => () => record({ ...MATCH, bot: { ...battleshipBot, choose } });
  expect(playing(() => ({ type: "shoot", cell: 0 }))).toThrow("was refused: fleetsNotPlaced");
  expect(playing(() => undefined)).toThrow("made no move");
});
