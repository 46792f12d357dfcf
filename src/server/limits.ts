import type { FastifyRequest } from "fastify";
import { FairQueue } from "../bots/fair-queue.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../lib/duration.ts";
import { countedAddress } from "../live/addresses.ts";
import { RATE_WINDOW, RateLimit, RecentUses } from "../live/rate-limit.ts";
import { httpError } from "./http-error.ts";

export const DEFAULT_RATE_LIMIT = 30;
export const DEFAULT_CONNECTIONS_PER_ADDRESS = 400;
const PACED_PER_TURN = 4;

/**
 * Every rate that the web server limits, scaled by the messages a second allowed on one socket. All but the first two are
 * counted for each address, and sized for a school of 300 browsers behind one.
 */
export class RateLimits {
  /** On one socket. */
  readonly messages: RateLimit;
  /** Of one person. A group's log has no end, and each entry goes to all its members. */
  readonly groupCommands: RateLimit;
  /** Calls of the API, and new sockets. */
  readonly requests: RateLimit;
  /** The page and what it loads. */
  readonly files: RateLimit;
  /** Entries of logs read from the store. */
  readonly entries: RateLimit;
  /** What takes up room for good: a person, a table, a rematch, an imported game or a push subscription. */
  readonly creations: RateLimit;
  /** Hints, and the making and checking of puzzles. */
  readonly coaching: RateLimit;
  /** Bytes of imported files, and of what is stored for them. */
  readonly importedBytes: RateLimit;
  /** Entries in downloads of personal data. They wait their turn, and use up nothing that play needs. */
  readonly downloadedEntries: RateLimit;
  /** Running games that the study board compares a position with. */
  readonly comparedBoards: RateLimit;
  /** Words that the study board shows. An imported list may be under copyright, so it is given out more slowly. */
  readonly builtInWords: RateLimit;
  readonly importedWords: RateLimit;
  /** Of the word judge. They are counted apart, so that looking words up cannot stop a club's games. */
  readonly verdicts: RateLimit;
  /** Codes that opened nothing. It locks nobody out, so it need not scale. */
  readonly wrongGuesses = new RateLimit(30, 10 * MINUTE);
  /** The same for groups' codes. Past it, only those of `groupsInUse` at the address let anyone in. */
  readonly groupGuesses = new RateLimit(60, 10 * MINUTE);
  readonly groupsInUse = new RecentUses(DAY);
  /** Paces requests, and sockets that begin to watch. */
  readonly pacing = new FairQueue(PACED_PER_TURN);

  constructor(rateLimit: number) {
    const messages = (rateLimit * RATE_WINDOW) / SECOND;
    this.messages = new RateLimit(messages);
    this.groupCommands = new RateLimit(Math.ceil(messages / 10));
    this.requests = new RateLimit(messages * 10);
    this.files = new RateLimit(messages * 20);
    this.entries = new RateLimit(messages * 500);
    this.downloadedEntries = new RateLimit(messages * 100);
    this.comparedBoards = new RateLimit(messages * 500);
    this.builtInWords = new RateLimit(rateLimit * 300, HOUR);
    this.importedWords = new RateLimit(rateLimit * 100, DAY);
    this.verdicts = new RateLimit(rateLimit * 20, HOUR);
    this.creations = new RateLimit(rateLimit * 100, HOUR);
    this.coaching = new RateLimit(messages);
    this.importedBytes = new RateLimit(rateLimit * 1024 * 1024, HOUR);
  }
}

export function addressOf({ ip }: FastifyRequest): string {
  // Fastify has none for a client that has already hung up.
  return countedAddress(ip ?? "");
}

/** Charges the request's address before the work is done, or refuses the request. */
export function charge(request: FastifyRequest, limit: RateLimit, points = 1): void {
  if (!limit.allows(addressOf(request), points)) throw httpError("slowDown");
}
