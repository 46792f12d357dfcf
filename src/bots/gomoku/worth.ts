import { range, sum } from "../../lib/list.ts";
import { COMBO_COUNT, patternsOf } from "./combos.ts";
import { Pattern } from "./patterns.ts";
import { WEIGHTS } from "./weights.ts";

/** What a free cell is worth to one player. */
export interface Worth {
  readonly ofCombo: Int32Array;
  readonly ofPotential: number;
}

/** Weights are listed by pair of patterns, as a triangle. A win needs no weight of its own: it is never weighed. */
export function pairsOf(combo: number): number[] {
  const [first, second, third] = patternsOf(combo);
  const pairIndex = (stronger: number, weaker: number): number => {
    const row = Math.min(stronger, Pattern.openFour);
    return (row * (row + 1)) / 2 + Math.min(weaker, row);
  };
  return [pairIndex(first, second), pairIndex(first, third), pairIndex(second, third)];
}

function worthFrom({ pairs, potential }: { pairs: readonly number[]; potential: number }): Worth {
  const worthOfCombo = (combo: number): number => sum(pairsOf(combo).map((pair) => pairs[pair] ?? 0));
  return { ofCombo: Int32Array.from(range(COMBO_COUNT), worthOfCombo), ofPotential: potential };
}

/** For judging a position: the worth of a cell to the player who is to move, and to one who waits. */
export const MOVER = worthFrom(WEIGHTS.mover);
export const WAITER = worthFrom(WEIGHTS.waiter);

/** For ordering moves: the worth of taking a cell for what it makes, and for what it spoils. */
export const ATTACK = worthFrom(WEIGHTS.attack);
export const DEFENCE = worthFrom(WEIGHTS.defence);
