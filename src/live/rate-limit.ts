import { LRUCache } from "lru-cache";
import { SECOND } from "../lib/duration.ts";

/** Rates are averaged over this long, so that a burst is no offence. */
export const RATE_WINDOW = 10 * SECOND;

/** Forgets each key after so much real time. Site time would not do: it stands still in an outage. */
function expiringMap<Value extends object | boolean>(lifetime: number): LRUCache<string, Value> {
  // The cache keeps a key through the last millisecond of its `ttl`.
  return new LRUCache({ ttl: lifetime - 1, ttlAutopurge: true, ttlResolution: 0, perf: { now: () => Date.now() } });
}

/** So many points for each key in a window. It answers at once, since a promise would add 2% to the cost of a move. */
export class RateLimit {
  readonly #points: number;
  readonly #counts: LRUCache<string, { used: number }>;

  constructor(points: number, window: number = RATE_WINDOW) {
    this.#points = points;
    this.#counts = expiringMap(window);
  }

  /** Gives the share of the limit that was used before these points: 1 or more is over it. */
  charge(key: string, points = 1): number {
    const count = this.#counts.peek(key);
    const before = count?.used ?? 0;
    if (count) count.used += points;
    else this.#counts.set(key, { used: points });
    return before / this.#points;
  }

  /** Charges for work that is about to be done. The last piece may overdraw, so none is too large ever to pass. */
  allows(key: string, points = 1): boolean {
    return this.charge(key, points) < 1;
  }

  /** Milliseconds until more is allowed. */
  waitFor(key: string): number {
    const used = this.#counts.peek(key)?.used ?? 0;
    return used >= this.#points ? this.#counts.getRemainingTTL(key) + 1 : 0;
  }
}

/** Remembers for a while, and only in memory, that an address has used something. */
export class RecentUses {
  readonly #uses: LRUCache<string, true>;

  constructor(lifetime: number) {
    this.#uses = expiringMap(lifetime);
  }

  note(address: string, id: string): void {
    this.#uses.set(`${address} ${id}`, true);
  }

  has(address: string, id: string): boolean {
    return this.#uses.has(`${address} ${id}`);
  }
}
