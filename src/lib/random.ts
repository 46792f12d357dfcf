import { itemAt } from "./list.ts";

/** Gives a uniformly random whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const WORD_RANGE = 2 ** 32;

/** A repeatable source (a Weyl sequence through MurmurHash3's finaliser) for bots and tests. Never used to deal. */
export function seededRandom(seed: number): Random {
  let counter = scramble(seed);
  return (bound) => {
    counter = (counter + 0x9e3779b9) | 0;
    return Math.floor((scramble(counter) / WORD_RANGE) * bound);
  };
}

function scramble(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return itemAt(items, random(items.length));
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [itemAt(result, other), itemAt(result, last)];
  }
  return result;
}

const FRACTION_STEPS = 2 ** 24;

/** From 0 up to, but never, 1. */
export function randomFraction(random: Random): number {
  return random(FRACTION_STEPS) / FRACTION_STEPS;
}
