import * as v from "valibot";
import { describe, expect, it } from "vitest";

import { playRandomGame, testWorld } from "../games.testing.ts";
import { crossword } from "./game.ts";
import { randomCrosswordPlayer } from "./player.testing.ts";
import { JUDGING_MODES } from "./settings.ts";

describe.each(JUDGING_MODES)("random games judged by %s", (judging) => {
  it("end", () => {
    for (let seed = 0; seed < 12; seed++) {
      const settings = v.parse(crossword.settingsSchema, { judging, challengePenalty: "turn" });
      const world = testWorld(seed, (word) => word.length % 4 > 0);
      const { state } = playRandomGame({
        game: crossword,
        settings,
        seats: 2 + (seed % 3),
        player: randomCrosswordPlayer,
        world,
      });
      expect(state.ending).not.toBeNull();
    }
  });
});
