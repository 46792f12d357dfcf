import { describe, expect, test } from "vitest";
import { checkFleet } from "../../games/battleship/fleet.ts";
import { writeFleet } from "../../games/battleship/fleet-string.ts";
import { battleship, fire } from "../../games/battleship/game.ts";
import { CELLS, cellsBeside } from "../../games/battleship/grid.ts";
import { randomBattleshipPlayer } from "../../games/battleship/player.testing.ts";
import { randomFleet } from "../../games/battleship/random-fleet.ts";
import { FLEET_PRESETS } from "../../games/battleship/settings.ts";
import { type Ship, surroundingsOf } from "../../games/battleship/ship.ts";
import { type BattleshipState, cellsMarked, targetOf } from "../../games/battleship/state.ts";
import { BOT_LEVELS, type BotLevel, foldGame } from "../../games/game.ts";
import { playRandomGame, testWorld } from "../../games/games.testing.ts";
import { range, sum } from "../../lib/list.ts";
import { pick, seededRandom } from "../../lib/random.ts";
import { playMatch } from "../arena.ts";
import { battleshipBot } from "./bot.ts";
import { chooseFleet } from "./placing.ts";
import { chooseShot } from "./shooting.ts";
import { testThinking } from "./thinking.testing.ts";
import { shotsToSink } from "./trial.ts";

describe.each(FLEET_PRESETS)("with the %s fleet", (fleet) => {
  const settings = { fleet, openFleets: false };

  test.each(BOT_LEVELS)("%s can take over anywhere in a random game, and does not look at the fleet", (level) => {
    const world = testWorld(BOT_LEVELS.indexOf(level));
    function check(state: BattleshipState) {
      const [seat] = battleship.waitingOn(state);
      if (seat === undefined) return;
      const view = { ...state, sides: state.sides.map((side) => ({ ...side, ships: undefined })) };
      const before = JSON.stringify(view);
      const action = battleshipBot.choose(view, seat, level, testThinking(1));
      expect(action && battleship.decide(state, seat, action, world).ok).toBe(true);
      expect(battleshipBot.choose(state, seat, level, testThinking(1))).toEqual(action);
      expect(JSON.stringify(view)).toBe(before);
    }
    playRandomGame({ game: battleship, settings, seats: 2, player: randomBattleshipPlayer, world, check });
  });

  test("strong always follows up a hit", () => {
    const world = testWorld(1);
    const thinking = testThinking(1);
    let followed = 0;
    function check(state: BattleshipState) {
      const chart = targetOf(state, 0);
      const besideHits = cellsMarked(chart, "hit").flatMap(cellsBeside);
      if (besideHits.length === 0) return;
      expect(besideHits).toContain(chooseShot(chart, fleet, "strong", thinking));
      followed++;
    }
    playRandomGame({ game: battleship, settings, seats: 2, player: randomBattleshipPlayer, world, check });
    expect(followed).toBeGreaterThan(20);
  });

  test("expert still plays with no time left", () => {
    const thinking = testThinking(1, 1000, 0);
    const ships = chooseFleet(fleet, "expert", thinking.random);
    expect(shotsToSink(ships, settings, "expert", thinking)).toBeLessThan(90);
  });

  test("expert's fleets are legal and varied, with no cell sure to be a hit", () => {
    const random = seededRandom(1);
    const fleets = range(200).map(() => chooseFleet(fleet, "expert", random));
    expect(fleets.every((ships) => checkFleet(ships, fleet).ok)).toBe(true);
    const texts = fleets.map(writeFleet);
    expect(new Set(texts).size).toBe(200);
    const uses = CELLS.map((cell) => texts.filter((text) => text[cell] === "2").length);
    expect(Math.max(...uses)).toBeLessThan(120);
  });

  test("a density shooter needs more shots for expert's fleets than for random ones", () => {
    const thinking = testThinking(1);
    const sink = (ships: Ship[]) => shotsToSink(ships, settings, "hard", thinking);
    const meanShots = (placer: BotLevel) =>
      sum(range(80).map(() => sink(chooseFleet(fleet, placer, thinking.random)))) / 80;
    expect(meanShots("expert")).toBeGreaterThan(meanShots("medium") + 2);
  });
});

const CLASSIC = { fleet: "classic", openFleets: false } as const;

test.each([
  ["beginner", 200],
  ["easy", 100],
  ["casual", 100],
  ["medium", 100],
  ["club", 100],
  ["strong", 300],
  ["hard", 70],
  ["expert", 30],
] as const)("%s never fires next to a sunk ship in %i games", (level, games) => {
  const thinking = testThinking(1, 0.01);
  const fleets = range(20).map(() => randomFleet("classic", thinking.random));
  let wasted = 0;
  for (const _ of range(games)) {
    const state = foldGame(battleship, CLASSIC, 2, [{ type: "placed", seat: 1, ships: pick(fleets, thinking.random) }]);
    const besideWrecks = new Set<number>();
    while (!state.ending) {
      const cell = chooseShot(targetOf(state, 0), "classic", level, thinking);
      if (besideWrecks.has(cell)) wasted++;
      for (const event of fire(state, 0, cell)) {
        battleship.evolve(state, event);
        if ("ship" in event) for (const water of surroundingsOf(event.ship)) besideWrecks.add(water);
      }
    }
  }
  expect(wasted).toBe(0);
});

test.each([
  ["medium", "beginner"],
  ["strong", "casual"],
  ["expert", "strong"],
] as const)("%s beats %s", (...levels) => {
  const match = { game: battleship, bot: battleshipBot, settings: CLASSIC, levels, games: 30, seed: 1, effort: 0.1 };
  expect(playMatch(match).contestants[0]?.wins).toBeGreaterThan(15);
});
