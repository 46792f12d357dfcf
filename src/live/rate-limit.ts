import { RateLimiterMemory } from "rate-limiter-flexible";
import { SECOND } from "../lib/duration.ts";

/** Rates are averaged over this long, so that a burst is no offence. */
export const RATE_WINDOW = 10 * SECOND;

/** So many points for each key in a window of real time. Site time would not do: it stands still in an outage. */
export class RateLimit {
  readonly #points: number;
  readonly #counts: RateLimiterMemory;

  constructor(points: number, window: number = RATE_WINDOW) {
    this.#points = points;
    this.#counts = new RateLimiterMemory({ points, duration: window / SECOND, keyPrefix: "" });
  }

  /** Counts whole points, and gives the share of the limit that was used before them: 1 or more is over it. */
  charge(key: string, points = 1): Promise<number> {
    return this.#counts.penalty(key, points).then(({ consumedPoints }) => (consumedPoints - points) / this.#points);
  }

  /** Charges for work that is about to be done. The last piece may overdraw, so none is too large ever to pass. */
  async allows(key: string, points = 1): Promise<boolean> {
    return (await this.charge(key, points)) < 1;
  }

  /** Milliseconds until more is allowed. */
  async waitFor(key: string): Promise<number> {
    const count = await this.#counts.get(key);
    return count && count.consumedPoints >= this.#points ? Math.max(0, count.msBeforeNext) : 0;
  }
}

/** Remembers for a while, and only in memory, that an address has used something. */
export class RecentUses {
  readonly #uses: RateLimiterMemory;

  constructor(lifetime: number) {
    this.#uses = new RateLimiterMemory({ points: 1, duration: lifetime / SECOND, keyPrefix: "" });
  }

  async note(address: string, id: string): Promise<void> {
    await this.#uses.set(`${address} ${id}`, 1, this.#uses.duration);
  }

  async has(address: string, id: string): Promise<boolean> {
    return (await this.#uses.get(`${address} ${id}`)) !== null;
  }
}
