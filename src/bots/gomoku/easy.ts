import type { Cell } from "../../games/gomoku/geometry.ts";
import type { GomokuAction, GomokuState } from "../../games/gomoku/types.ts";
import { pick, type Random } from "../../games/random.ts";
import { promisingMoves } from "./moves.ts";
import { strongestOpening } from "./opening.ts";
import { boardOf } from "./position.ts";
import { winsInTurn } from "./urgent.ts";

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
