import type { BotLevel, Seat } from "../../games/game.ts";
import { hasSwapRule } from "../../games/gomoku/game.ts";
import type { GomokuSettings } from "../../games/gomoku/settings.ts";
import type { GomokuAction, GomokuEvent, GomokuState } from "../../games/gomoku/types.ts";
import { itemAt } from "../../games/list.ts";
import type { Bot, Thinking } from "../bot.ts";
import { Analysis } from "./analysis.ts";
import { easyAction } from "./easy.ts";
import { PROFILES } from "./levels.ts";
import { fairestOpening, strongestOpening } from "./opening.ts";
import { boardOf } from "./position.ts";
import { review } from "./review.ts";

export const gomokuBot: Bot<GomokuSettings, GomokuState, GomokuAction, GomokuEvent> = { choose, review };

function choose(state: GomokuState, _seat: Seat, level: BotLevel, thinking: Thinking): GomokuAction {
  if (level === "easy") return easyAction(state, thinking.random);
  const profile = PROFILES[level];
  if (state.stoneCount === 0) {
    const board = boardOf(state);
    const cell = hasSwapRule(state)
      ? fairestOpening(board, profile, thinking)
      : strongestOpening(board, thinking.random);
    return { type: "place", cell };
  }
  const analysis = new Analysis(state, profile, thinking);
  const candidates = analysis.candidates();
  if (candidates.length === 1 && !state.swapOffered) return { type: "place", cell: itemAt(candidates, 0).cell };
  const { cell, chances } = analysis.advise(candidates);
  // A swap gives each side the other's chances.
  return state.swapOffered && itemAt(chances, 0) < itemAt(chances, 1) ? { type: "swap" } : { type: "place", cell };
}
