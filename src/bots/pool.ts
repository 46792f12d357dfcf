import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { MoveReview } from "../games/review.ts";
import { MINUTE, SECOND } from "../table/duration.ts";
import type { MoveJob, ReviewJob, Timed } from "./jobs.ts";

/** From being asked to having answered, queue included. It leaves room to commit the move within two seconds. */
const ANSWER_WITHIN = 1700;
/** Less than the above, so that a crowd that arrives just after a bot has begun still gets its share. */
const LONGEST_THOUGHT = 1200;
const SHORTEST_THOUGHT = 10;
const LONGEST_MOVE_REVIEW = 2 * SECOND;
/** How far past its time a worker may run before it is ended. Starting one takes some of this. */
const OVERRUN = 3 * SECOND;
const REVIEW_OVERRUN = MINUTE;

export const MOST_WAITING_MOVES = 1000;
const MOST_THREADS = 8;
/** People's moves come before bots' thinking, and that before reviews. */
const PLAYER_NICENESS = 5;
const REVIEW_NICENESS = 15;

const WORKER = new URL("../../dist/bots/worker.js", import.meta.url).href;

interface WaitingMove {
  readonly job: MoveJob;
  readonly answerBy: number;
  readonly resolve: (action: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** How long a bot may think, when `waiting` others must also answer by about the same time. */
export function shareOfTime(timeLeft: number, waiting: number, threads: number): number {
  const rounds = 1 + Math.ceil(waiting / threads);
  return Math.max(SHORTEST_THOUGHT, Math.min(LONGEST_THOUGHT, timeLeft / rounds));
}

/** Runs bots off the event loop. Reviews have a low-priority thread of their own, so they never hold up a move. */
export class BotPool {
  readonly #threads = Math.min(availableParallelism(), MOST_THREADS);
  readonly #players: Piscina<Timed<MoveJob>, unknown>;
  readonly #reviewer: Piscina<Timed<ReviewJob>, MoveReview | undefined>;
  readonly #waiting: WaitingMove[] = [];
  #running = 0;

  constructor(onError: (error: unknown) => void, filename: string = WORKER) {
    const shared = { filename, minThreads: 0, idleTimeout: 5 * MINUTE };
    this.#players = new Piscina({
      ...shared,
      name: "choose",
      maxThreads: this.#threads,
      niceIncrement: PLAYER_NICENESS,
    });
    this.#reviewer = new Piscina({ ...shared, name: "review", maxThreads: 1, niceIncrement: REVIEW_NICENESS });
    this.#players.on("error", onError);
    this.#reviewer.on("error", onError);
  }

  get waiting(): number {
    return this.#waiting.length;
  }

  /** Rejects if the bot fails or overruns, or if too many wait. */
  choose(job: MoveJob): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.length >= MOST_WAITING_MOVES) throw new Error("Too many bots are waiting to move.");
      this.#waiting.push({ job, answerBy: Date.now() + ANSWER_WITHIN, resolve, reject });
      this.#dispatch();
    });
  }

  /** One at a time: the caller queues. */
  review(job: ReviewJob): Promise<MoveReview | undefined> {
    const work = { job, until: Date.now() + LONGEST_MOVE_REVIEW };
    return this.#reviewer.run(work, { signal: AbortSignal.timeout(REVIEW_OVERRUN) });
  }

  // The queue is ours rather than Piscina's, because a bot's share of time depends on the queue when it starts.
  #dispatch(): void {
    const next = this.#running < this.#threads ? this.#waiting.shift() : undefined;
    if (!next) return;
    const share = Math.round(shareOfTime(next.answerBy - Date.now(), this.#waiting.length, this.#threads));
    this.#running++;
    this.#players
      .run({ job: next.job, until: Date.now() + share }, { signal: AbortSignal.timeout(share + OVERRUN) })
      .then(next.resolve, next.reject)
      .finally(() => {
        this.#running--;
        this.#dispatch();
      });
  }

  async close(): Promise<void> {
    for (const { reject } of this.#waiting.splice(0)) reject(new Error("The server is stopping."));
    await Promise.all([this.#players.destroy(), this.#reviewer.destroy()]);
  }
}
