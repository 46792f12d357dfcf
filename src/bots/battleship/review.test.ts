import { expect, test } from "vitest";
import type { BattleshipEvent } from "../../games/battleship/event.ts";
import { CLASSIC_FLEET, cell } from "../../games/battleship/fleets.testing.ts";
import { battleship, fire } from "../../games/battleship/game.ts";
import { writeCell } from "../../games/battleship/grid.ts";
import { randomBattleshipPlayer } from "../../games/battleship/player.testing.ts";
import { FLEET_PRESETS } from "../../games/battleship/settings.ts";
import { cellsOf } from "../../games/battleship/ship.ts";
import { foldGame } from "../../games/game.ts";
import { playRandomGame, testWorld } from "../../games/games.testing.ts";
import { sum } from "../../lib/list.ts";
import { reviewShot } from "./review.ts";
import { testThinking } from "./thinking.testing.ts";

function reviewLast(...shots: string[]) {
  const settings = { fleet: "classic", openFleets: false } as const;
  const events: BattleshipEvent[] = [0, 1].map((seat) => ({ type: "placed", seat, ships: CLASSIC_FLEET }));
  for (const name of shots) {
    const state = foldGame(battleship, settings, 2, events);
    events.push(...fire(state, state.shooter, cell(name)));
  }
  const review = reviewShot({ settings, seats: 2, events }, shots.length + 1, testThinking(1, 1));
  if (!review) throw new Error("A shot was not reviewed.");
  return review;
}

test("the first heat map holds twenty masts and knows nothing of the real fleet", () => {
  const { heat } = reviewLast("A1").detail;
  expect(sum(heat)).toBeCloseTo(20, 1);
  expect(Math.abs((heat[cell("A1")] ?? 0) - (heat[cell("J10")] ?? 1))).toBeLessThan(0.025);
});

test("following a line is best, and leaving it is a blunder even when it hits", () => {
  expect(reviewLast("A1", "B1", "C1")).toMatchObject({ grade: "best", detail: { shot: cell("C1"), best: cell("C1") } });
  const { grade, detail } = reviewLast("A1", "B1", "J5");
  expect([grade, writeCell(detail.best), detail.heat[cell("C1")], detail.heat[cell("B1")]]).toEqual([
    "blunder",
    "C1",
    1,
    0,
  ]);
});

test("a shot at the corner of a hit could not have hit", () => {
  const { grade, detail } = reviewLast("B3", "C4");
  expect([grade, detail.heat[cell("C4")]]).toEqual(["blunder", 0]);
});

test("the chance of winning starts level, rises with the ships sunk and ends at one", () => {
  const masts = CLASSIC_FLEET.toReversed().flatMap(cellsOf).map(writeCell);
  expect(reviewLast("J10").standing[0]).toBeCloseTo(0.5, 1);
  expect(reviewLast(...masts.slice(0, 4)).standing[0]).toBeGreaterThan(0.8);
  expect(reviewLast(...masts).standing).toEqual([1, 0]);
  expect(reviewLast("J10", ...masts).standing).toEqual([0, 1]);
});

test.each(FLEET_PRESETS)("every shot of a careless %s game is reviewed, and nothing else", (fleet) => {
  const settings = { fleet, openFleets: false };
  const { events } = playRandomGame({
    game: battleship,
    settings,
    seats: 2,
    player: randomBattleshipPlayer,
    world: testWorld(3),
  });
  for (const [eventIndex, event] of events.entries()) {
    const review = reviewShot({ settings, seats: 2, events }, eventIndex, testThinking(1, 0.01));
    expect(review !== undefined).toBe(event.type === "shot");
    if (!review) continue;
    expect(sum(review.standing)).toBeCloseTo(1);
    expect([...review.standing, ...review.detail.heat].every((chance) => chance >= 0 && chance <= 1)).toBe(true);
  }
});
