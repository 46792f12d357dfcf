import { pick } from "../../lib/random.ts";
import type { RandomPlayer } from "../games.testing.ts";
import type { BattleshipAction } from "./action.ts";
import { CELL_COUNT } from "./grid.ts";
import { randomFleet } from "./random-fleet.ts";
import { type BattleshipState, cellsMarked, targetOf } from "./state.ts";

/** One shot in twenty goes anywhere, so some are refused. */
export const randomBattleshipPlayer: RandomPlayer<BattleshipState, BattleshipAction> = (state, seat, random) => {
  if (!state.sides[seat]?.placed) {
    return random(2) ? { type: "place", ships: randomFleet(state.settings.fleet, random) } : { type: "placeAtRandom" };
  }
  if (random(20) === 0) return { type: "shoot", cell: random(CELL_COUNT) };
  return { type: "shoot", cell: pick(cellsMarked(targetOf(state, seat), "unknown"), random) };
};
