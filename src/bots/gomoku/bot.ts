import type { BotLevel, Seat } from "../../games/game.ts";
import type { Cell } from "../../games/gomoku/geometry.ts";
import type { GomokuSettings } from "../../games/gomoku/settings.ts";
import { type GomokuAction, type GomokuEvent, type GomokuState, hasSwapRule } from "../../games/gomoku/state.ts";
import { itemAt } from "../../lib/list.ts";
import { pick, type Random } from "../../lib/random.ts";
import type { Bot, Thinking } from "../bot.ts";
import { Analysis } from "./analysis.ts";
import { boardOf } from "./board.ts";
import { PROFILES } from "./levels.ts";
import { promisingMoves } from "./moves.ts";
import { fairestOpening, strongestOpening } from "./opening.ts";
import { review } from "./review.ts";
import { winsInTurn } from "./urgent.ts";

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

const MOVES_CONSIDERED = 12;
const OVERLOOKS_ONE_THREAT_IN = 3;

/** Plays like a beginner: near the other stones, with no plan, and not always noticing a row about to be made. */
export function easyAction(state: GomokuState, random: Random): GomokuAction {
  return state.swapOffered && random(2) === 0 ? { type: "swap" } : { type: "place", cell: easyCell(state, random) };
}

function easyCell(state: GomokuState, random: Random): Cell {
  const [own = [], ...rivals] = winsInTurn(state);
  if (own.length > 0) return pick(own, random);
  const [threat] = rivals.flat();
  if (threat !== undefined && random(OVERLOOKS_ONE_THREAT_IN) > 0) return threat;
  const board = boardOf(state);
  if (state.stoneCount === 0) return strongestOpening(board, random);
  return pick(promisingMoves(board, 0).take(MOVES_CONSIDERED), random);
}
