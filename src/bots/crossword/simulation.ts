import { itemAt } from "../../games/list.ts";
import type { Allowance } from "./allowance.ts";
import type { Move } from "./move.ts";

/** Plays candidate moves against random deals of the unseen tiles. */
export interface Trials {
  /** Tries each of the moves on one new deal. Sharing it cancels most of the luck between them. */
  run(moves: readonly Move[]): void;
  /** How good the trials so far make the move look, compared with others that have had the same ones. */
  merit(move: Move): number;
}

const FINALISTS = 3;

/** Sequential halving: each round has an equal share of the allowance, and drops the worse half of the candidates. */
export function bestBySimulation(candidates: readonly Move[], trials: Trials, allowance: Allowance): Move {
  const rounds = 1 + Math.max(0, Math.ceil(Math.log2(candidates.length / FINALISTS)));
  let moves = candidates;
  for (let round = 1; round <= rounds && moves.length > 1; round++) {
    while (!allowance.hasSpent(round / rounds)) trials.run(moves);
    const merits = new Map(moves.map((move) => [move, trials.merit(move)]));
    const ranked = moves.toSorted((one, other) => (merits.get(other) ?? 0) - (merits.get(one) ?? 0));
    moves = ranked.slice(0, Math.ceil(ranked.length / 2));
  }
  return itemAt(moves, 0);
}
