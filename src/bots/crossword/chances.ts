import { sum } from "../../lib/list.ts";

/** Squared points: the luck left at the very end, and what each tile still to be played adds to it. */
const LUCK_AT_END = 16;
const LUCK_PER_TILE = 36;

/** In chance of winning. It decides only where the game is as good as won or lost. */
const WORTH_OF_A_POINT = 0.0005;

/** What expert plays for: the chance that a lead holds, and a little for the lead itself. */
export function worthOfLead(lead: number, tilesToPlay: number): number {
  return 1 / (1 + Math.exp(-lead / doubt(tilesToPlay))) + WORTH_OF_A_POINT * lead;
}

/** Each score's rough chance of ending highest. */
export function winChances(scores: readonly number[], tilesToPlay: number): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp((score - top) / doubt(tilesToPlay)));
  return odds.map((one) => one / sum(odds));
}

/** The lead that multiplies the odds of winning by e. */
function doubt(tilesToPlay: number): number {
  return Math.sqrt(LUCK_AT_END + LUCK_PER_TILE * tilesToPlay);
}
