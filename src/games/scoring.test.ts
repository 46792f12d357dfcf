import { expect, test } from "vitest";
import { battleship } from "./battleship/game.ts";
import { randomBattleshipPlayer } from "./battleship/player.testing.ts";
import { crossword } from "./crossword/game.ts";
import { randomCrosswordPlayer } from "./crossword/player.testing.ts";
import { playRandomGame, testWorld } from "./games.testing.ts";
import { SCORINGS } from "./registry.ts";

const showsNoSecret = (game: "crossword" | "battleship") => (state, views) =>
  expect(SCORINGS[game].scoreboard(state)).toEqual(SCORINGS[game].scoreboard(views.get("spectator")));

test.each([1, 2, 3])("Crossword's best word is the best play that was not challenged off (seed %i)", (seed) => {
  const { state, events } = playRandomGame({
    game: crossword,
    settings: { language: "pl", judging: "challenge", challengePenalty: "five", exchangeLimit: null },
    seats: 2,
    player: randomCrosswordPlayer,
    world: testWorld(seed, (word) => word.length % 2 === 0),
    check: showsNoSecret("crossword"),
  });
  const standing = [];
  for (const event of events) {
    if (event.type === "played") standing.push(event);
    if (event.type === "withdrawn") standing.pop();
  }
  expect(events.some(({ type }) => type === "withdrawn")).toBe(true);
  for (const seat of [0, 1]) {
    const plays = standing.filter((event) => event.seat === seat).map(({ play }) => play);
    const [best] = plays.toSorted((one, other) => other.score - one.score);
    expect(SCORINGS.crossword.performance(state, seat)).toMatchObject({
      score: state.ending?.tallies[seat].score,
      bestWord: { word: best.words[0].word, points: best.score },
    });
  }
});

test("Battleship's figure is the winner's shots", () => {
  const { state, events } = playRandomGame({
    game: battleship,
    settings: { fleet: "classic", openFleets: false },
    seats: 2,
    player: randomBattleshipPlayer,
    world: testWorld(1),
    check: showsNoSecret("battleship"),
  });
  const { winner } = state.ending;
  const shots = events.filter((event) => event.type === "shot" && event.seat === winner).length;
  const figures = [winner, 1 - winner].map((seat) => SCORINGS.battleship.performance(state, seat).figure);
  expect(figures).toEqual([shots, undefined]);
});
