import type { BotLevel, Seat } from "../../games/game.ts";
import type { GomokuSettings } from "../../games/gomoku/settings.ts";
import { type GomokuAction, type GomokuEvent, type GomokuState, hasSwapRule } from "../../games/gomoku/state.ts";
import { itemAt } from "../../lib/list.ts";
import type { Bot, Thinking } from "../bot.ts";
import { Analysis } from "./analysis.ts";
import { PROFILES, type Profile } from "./levels.ts";
import { fairestOpening, strongestOpening } from "./opening.ts";
import { PatternBoard } from "./pattern-board.ts";
import { flatBoardFor, positionOf } from "./position.ts";
import { review } from "./review.ts";

export const gomokuBot: Bot<GomokuSettings, GomokuState, GomokuAction, GomokuEvent> = { choose, review };

function choose(state: GomokuState, _seat: Seat, level: BotLevel, thinking: Thinking): GomokuAction {
  const profile: Profile = PROFILES[level];
  if (state.stoneCount === 0) {
    const position = positionOf(state);
    const cell =
      hasSwapRule(state) && !profile.isNovice
        ? fairestOpening(flatBoardFor(position, profile) ?? new PatternBoard(position), profile, thinking)
        : strongestOpening(position, thinking.random);
    return { type: "place", cell };
  }
  const analysis = new Analysis(state, profile, thinking);
  const candidates = analysis.candidates();
  if (candidates.length === 1 && !state.swapOffered) return { type: "place", cell: itemAt(candidates, 0).cell };
  const { cell, chances } = analysis.advise(candidates);
  if (!state.swapOffered) return { type: "place", cell };
  // A swap gives each side the other's chances.
  const swaps = profile.isNovice ? thinking.random(2) === 0 : itemAt(chances, 0) < itemAt(chances, 1);
  return swaps ? { type: "swap" } : { type: "place", cell };
}
