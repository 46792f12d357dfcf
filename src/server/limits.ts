import { HOUR, SECOND } from "../table/duration.ts";
import type { ServerSettings } from "./context.ts";

export const DEFAULT_RATE_LIMIT = 30;
export const DEFAULT_CONNECTIONS_PER_ADDRESS = 400;

export interface Allowance {
  readonly max: number;
  readonly timeWindow: number;
}

export function messagesPerConnection({ rateLimit }: ServerSettings): Allowance {
  return { max: rateLimit * 10, timeWindow: 10 * SECOND };
}

/** Sized for a class that loads the page all at once from behind one address. */
export function requestsPerAddress({ rateLimit }: ServerSettings): Allowance {
  return { max: rateLimit * 100, timeWindow: 10 * SECOND };
}

/** For each of the things that take up room for good: people, tables and imported games. */
export function creationsPerAddress({ rateLimit }: ServerSettings): Allowance {
  return { max: rateLimit * 20, timeWindow: HOUR };
}
