import { sum } from "../../games/list.ts";

/** The lead, in points, that multiplies the odds of winning by e: with no tile left to play, and with each one more. */
const SURE_LEAD_AT_END = 4;
const DOUBT_PER_TILE = 36;

/** A rough chance that a lead holds, given how many tiles are still to be played. Luck grows as their square root. */
export function winChance(lead: number, tilesToPlay: number): number {
  return 1 / (1 + Math.exp(-lead / doubt(tilesToPlay)));
}

/** Each score's chance of ending highest; for two scores, the same as `winChance`. */
export function winChances(scores: readonly number[], tilesToPlay: number): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp((score - top) / doubt(tilesToPlay)));
  return odds.map((one) => one / sum(odds));
}

function doubt(tilesToPlay: number): number {
  return Math.sqrt(SURE_LEAD_AT_END ** 2 + DOUBT_PER_TILE * tilesToPlay);
}
