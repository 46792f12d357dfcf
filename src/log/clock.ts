import { HOUR, SECOND } from "../lib/duration.ts";
import type { Store } from "../store/store.ts";

export interface Clock {
  /** Site time, in whole milliseconds. It goes back only to refund the start of an outage. */
  now(): number;
  /** Unix milliseconds, for dates that people read. Nothing is timed by it. */
  realTime(): number;
  /** False from a missed heartbeat until the next one that the store takes. */
  isRunning(): boolean;
  /** Calls back at a site time or soon after, and gives a function that cancels. */
  at(time: number, callback: () => void): () => void;
}

export const HEARTBEAT_INTERVAL = 2 * SECOND;
export const LONGEST_HEARTBEAT_GAP = 6 * SECOND;

/** Well inside the 24 days that `setTimeout` can count. */
const LONGEST_TIMER = HOUR;
const SHORTEST_TIMER = 5;

/** The store's time less its outages. It stands still while the store cannot be reached, since nobody can move. */
export class SiteClock implements Clock {
  readonly #store: Store;
  readonly #uptime: () => number;
  #beat = { siteTime: 0, uptime: 0 };
  #latest = 0;
  #hasMissedBeat = false;

  private constructor(store: Store, uptime: () => number) {
    this.#store = store;
    this.#uptime = uptime;
  }

  static async start(store: Store, uptime: () => number = () => performance.now()): Promise<SiteClock> {
    const clock = new SiteClock(store, uptime);
    try {
      // A lone server that starts knows that it was down, however briefly.
      await clock.beat(store.backend.isCluster ? LONGEST_HEARTBEAT_GAP : 0);
    } catch {
      // A store that takes no writes can still be read. Time stands at its last heartbeat, and the next ones say why.
      const siteTime = await store.lastHeartbeat();
      clock.#beat = { siteTime: siteTime - LONGEST_HEARTBEAT_GAP, uptime: uptime() - LONGEST_HEARTBEAT_GAP };
    }
    return clock;
  }

  async beat(longestGap: number = LONGEST_HEARTBEAT_GAP): Promise<void> {
    // A nearly full disk may take the heartbeat and yet no move, and that is an outage too.
    if (this.#store.logs.hasFailedWithin(LONGEST_HEARTBEAT_GAP)) {
      this.#hasMissedBeat = true;
      return;
    }
    const siteTime = await this.#store.heartbeat(longestGap).catch((error: unknown) => {
      this.#hasMissedBeat = true;
      throw error;
    });
    // The seconds that ran before the outage was known of are given back.
    if (this.#uptime() - this.#beat.uptime >= LONGEST_HEARTBEAT_GAP) this.#latest = 0;
    this.#hasMissedBeat = false;
    this.#beat = { siteTime, uptime: this.#uptime() };
  }

  now(): number {
    const sinceBeat = Math.min(this.#uptime() - this.#beat.uptime, LONGEST_HEARTBEAT_GAP);
    this.#latest = Math.max(this.#latest, Math.floor(this.#beat.siteTime + sinceBeat));
    return this.#latest;
  }

  realTime(): number {
    return Date.now();
  }

  isRunning(): boolean {
    return !this.#hasMissedBeat && this.#uptime() - this.#beat.uptime < LONGEST_HEARTBEAT_GAP;
  }

  at(time: number, callback: () => void): () => void {
    const wait = (): NodeJS.Timeout =>
      setTimeout(check, Math.min(Math.max(time - this.now(), SHORTEST_TIMER), LONGEST_TIMER)).unref();
    const check = (): void => {
      if (this.now() >= time) callback();
      else timer = wait();
    };
    let timer = wait();
    return () => clearTimeout(timer);
  }
}
