import { sum } from "../lib/list.ts";

/** The standard deviations on each side of the mean that hold 95% of a normal distribution. */
const DEVIATIONS = 1.96;

/** A figure with its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** Wilson's interval, which stays honest near 0 and 1. It takes no credit for the pairing of games. */
export function estimateShare(points: number, games: number): Estimate {
  const value = points / games;
  const pull = DEVIATIONS ** 2 / games;
  const centre = (value + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * value * (1 - value) + pull ** 2 / 4) / (1 + pull);
  return { value, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** The normal approximation, which needs two samples at least and is sound from a few dozen. */
export function estimateMean(samples: readonly number[]): Estimate {
  const value = sum(samples) / samples.length;
  const variance = sum(samples.map((sample) => (sample - value) ** 2)) / (samples.length - 1);
  const margin = DEVIATIONS * Math.sqrt(variance / samples.length);
  return { value, low: value - margin, high: value + margin };
}

/** The CPU time that this process has used, which a busy machine disturbs far less than the time on the clock. */
export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
