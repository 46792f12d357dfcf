import type { Logger } from "pino";
import type { BotPool } from "../bots/pool.ts";
import type { Random } from "../lib/random.ts";
import type { Clock } from "../log/clock.ts";
import type { Store } from "../store/store.ts";
import type { RecentAddresses } from "./addresses.ts";
import type { WordLibrary } from "./word-library.ts";

/** What live tables need from the world outside them. */
export interface Services {
  readonly store: Store;
  readonly clock: Clock;
  /** The system's secure source, outside tests. */
  readonly random: Random;
  readonly words: WordLibrary;
  readonly bots: BotPool;
  readonly addresses: RecentAddresses;
  /** The least time that a bot takes over a move, in milliseconds, so that people can follow it. */
  readonly botPace: number;
  readonly logger: Logger;
}
