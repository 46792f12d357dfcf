import { range } from "../../lib/list.ts";
import { highestBit, Pattern } from "./patterns.ts";

/** What a stone on a free cell would do, in all directions together, weakest first. */
export const Threat = {
  none: 0,
  openThree: 1,
  doubleThree: 2,
  four: 3,
  /** A four that also builds in another direction. */
  fourPlus: 4,
  fourThree: 5,
  /** Makes two cells that win: an open four, or two fours. */
  fork: 6,
  win: 7,
} as const;

export const THREAT_COUNT = 8;

const PATTERN_COUNT = Pattern.win + 1;

/** A combo is the three strongest patterns of a cell, as the digits of one number. */
export const COMBO_COUNT = PATTERN_COUNT ** 3;
export const NO_COMBO = 0;

/** A census counts a cell's patterns, with four bits for each but `none`. This is one pattern's part in it. */
export function censusUnit(pattern: number): number {
  return pattern === Pattern.none ? 0 : 1 << (4 * (pattern - 1));
}

function strongestIn(census: number): number {
  return (highestBit(census) >> 2) + 1;
}

export function comboOf(census: number): number {
  const first = strongestIn(census);
  const others = (census - censusUnit(first)) | 0;
  const second = strongestIn(others);
  const third = strongestIn((others - censusUnit(second)) | 0);
  return (first * PATTERN_COUNT + second) * PATTERN_COUNT + third;
}

export function patternsOf(combo: number): [number, number, number] {
  const digit = (place: number): number => Math.floor(combo / PATTERN_COUNT ** place) % PATTERN_COUNT;
  return [digit(2), digit(1), digit(0)];
}

function threatOf(combo: number): number {
  const [first, second] = patternsOf(combo);
  if (first === Pattern.win) return Threat.win;
  if (first === Pattern.openFour || second === Pattern.four) return Threat.fork;
  if (first === Pattern.openThree) return second === Pattern.openThree ? Threat.doubleThree : Threat.openThree;
  if (first !== Pattern.four) return Threat.none;
  if (second === Pattern.openThree) return Threat.fourThree;
  return second >= Pattern.openTwo ? Threat.fourPlus : Threat.four;
}

export const THREAT_OF_COMBO = Uint8Array.from(range(COMBO_COUNT), threatOf);
