import type { Performance, Scoring } from "../scoring.ts";
import { writeCell } from "./grid.ts";
import { type BattleshipState, targetOf } from "./state.ts";

/** The figure is the number of shots that it took to sink the whole fleet. */
export const battleshipScoring: Scoring<BattleshipState> = {
  bestFigure: "lowest",
  scoreboard: ({ sides, lastShot }) => ({
    scores: sides.map(({ afloat }) => afloat.length),
    lastMove: lastShot && { seat: lastShot.seat, text: writeCell(lastShot.cell), outcome: lastShot.result },
  }),
  performance(state, seat): Performance {
    const { afloat, shotsTaken } = targetOf(state, seat);
    return { figure: afloat.length === 0 ? shotsTaken : undefined };
  },
};
