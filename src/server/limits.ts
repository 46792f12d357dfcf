import { RateLimiterMemory } from "rate-limiter-flexible";
import { HOUR, SECOND } from "../table/duration.ts";

export const DEFAULT_RATE_LIMIT = 30;
export const DEFAULT_CONNECTIONS_PER_ADDRESS = 400;

/** Rates are averaged over this long, so that a burst is no offence. */
export const RATE_WINDOW = 10 * SECOND;

/** Sized for a class that loads the page all at once from behind one address. */
const REQUESTS_PER_MESSAGE = 10;
const HOURLY_CREATIONS_PER_MESSAGE = 100;
/** Reading this much of a log costs the server about as much as a request. */
const ENTRIES_PER_REQUEST = 50;

/** What each client address may use. Everything scales with the messages a second allowed on one socket. */
export class Rations {
  readonly messagesPerWindow: number;
  readonly #requests: RateLimiterMemory;
  readonly #creations: RateLimiterMemory;

  constructor(rateLimit: number) {
    this.messagesPerWindow = (rateLimit * RATE_WINDOW) / SECOND;
    const requests = this.messagesPerWindow * REQUESTS_PER_MESSAGE;
    this.#requests = new RateLimiterMemory({ points: requests, duration: RATE_WINDOW / SECOND });
    this.#creations = new RateLimiterMemory({
      points: rateLimit * HOURLY_CREATIONS_PER_MESSAGE,
      duration: HOUR / SECOND,
    });
  }

  /** An HTTP request or a new socket. */
  mayRequest(address: string): Promise<boolean> {
    return take(this.#requests, address);
  }

  /** Something that takes up room for good: a person, a table, a rematch or an imported game. */
  mayCreate(address: string): Promise<boolean> {
    return take(this.#creations, address);
  }

  /** A long log counts against the requests that follow it. */
  chargeForReading(address: string, entries: number): void {
    void this.#requests.penalty(address, Math.floor(entries / ENTRIES_PER_REQUEST));
  }
}

function take(ration: RateLimiterMemory, address: string): Promise<boolean> {
  return ration.consume(address).then(
    () => true,
    () => false,
  );
}
