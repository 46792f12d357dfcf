import { itemAt } from "../../lib/list.ts";
import type { Performance, Scoreboard, Scoring } from "../scoring.ts";
import { geometryOf } from "./geometry.ts";
import { writeCell } from "./notation.ts";
import type { GomokuState } from "./state.ts";

/** The figure is the number of stones that it took to make a row or a path. */
export const gomokuScoring: Scoring<GomokuState> = {
  bestFigure: "lowest",
  scoreboard({ settings, stones, lastMove: cell }): Scoreboard {
    if (cell === undefined) return { scores: [] };
    return { scores: [], lastMove: { seat: itemAt(stones, cell), text: writeCell(geometryOf(settings), cell) } };
  },
  performance({ goals, stones }, seat): Performance {
    const hasWon = goals.some((goal) => goal.seat === seat);
    return { figure: hasWon ? stones.filter((holder) => holder === seat).length : undefined };
  },
};
