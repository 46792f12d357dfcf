import { itemAt } from "../../lib/list.ts";
import type { Move } from "./move.ts";
import type { NodeBudget } from "./node-budget.ts";

/** A way to try moves against the unseen tiles. */
export interface Trials {
  /** How many deals a move's static value counts for. Fewer than that would show mostly luck. */
  readonly weightOfStaticValue: number;
  /** What a move is worth before any trial, on the scale of `run`. */
  staticWorth(move: Move): number;
  /** What each move is worth on one new, random deal. Sharing the deal cancels most of the luck between them. */
  run(moves: readonly Move[]): number[];
}

const FINALISTS = 3;

/** Charged for each move tried, since a trial of one that ends the game never calls the generator. */
const NODES_PER_TRIAL = 100;

/** Sequential halving: each round has an equal share of the budget, and drops the worse half of the candidates. */
export function bestBySimulation(candidates: readonly Move[], trials: Trials, nodeBudget: NodeBudget): Move {
  const rounds = 1 + Math.max(0, Math.ceil(Math.log2(candidates.length / FINALISTS)));
  let field = candidates.map((move) => ({ move, total: trials.weightOfStaticValue * trials.staticWorth(move) }));
  for (let round = 1; round <= rounds && field.length > 1; round++) {
    const moves = field.map(({ move }) => move);
    while (!nodeBudget.hasSpent(round / rounds)) {
      for (const [index, worth] of trials.run(moves).entries()) itemAt(field, index).total += worth;
      nodeBudget.charge(NODES_PER_TRIAL * moves.length);
    }
    field = field.sort((one, other) => other.total - one.total).slice(0, Math.ceil(field.length / 2));
  }
  return itemAt(field, 0).move;
}
