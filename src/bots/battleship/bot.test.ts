import { describe, expect, test } from "vitest";
import { checkFleet } from "../../games/battleship/fleet.ts";
import { writeFleet } from "../../games/battleship/fleet-string.ts";
import { battleship } from "../../games/battleship/game.ts";
import { CELLS } from "../../games/battleship/grid.ts";
import { randomBattleshipPlayer } from "../../games/battleship/player.testing.ts";
import { FLEET_PRESETS } from "../../games/battleship/settings.ts";
import { type Ship, surroundingsOf } from "../../games/battleship/ship.ts";
import { type BattleshipState, targetOf } from "../../games/battleship/state.ts";
import { BOT_LEVELS, type BotLevel } from "../../games/game.ts";
import { playRandomGame, testWorld } from "../../games/games.testing.ts";
import { range, sum } from "../../games/list.ts";
import { seededRandom } from "../../games/random.ts";
import { playMatch } from "../arena.ts";
import { battleshipBot } from "./bot.ts";
import { chooseFleet } from "./placing.ts";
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

test.each([
  ["easy", "medium", 950],
  ["hard", "expert", 50],
] as const)("%s and %s never fire next to a sunk ship in %i games", (one, other, games) => {
  let wasted = 0;
  const surroundings = new WeakMap<Ship, number[]>();
  const choose: typeof battleshipBot.choose = (state, seat, level, thinking) => {
    const action = battleshipBot.choose(state, seat, level, thinking);
    for (const ship of targetOf(state, seat).sunk) {
      if (!surroundings.has(ship)) surroundings.set(ship, surroundingsOf(ship));
      if (action?.type === "shoot" && surroundings.get(ship)?.includes(action.cell)) wasted++;
    }
    return action;
  };
  const settings = { fleet: "classic", openFleets: false } as const;
  const bot = { ...battleshipBot, choose };
  const { contestants } = playMatch({
    game: battleship,
    bot,
    settings,
    levels: [one, other],
    games,
    seed: 1,
    effort: 0.2,
  });
  expect(wasted).toBe(0);
  expect(contestants[1]?.wins).toBeGreaterThan(games / 2);
});
