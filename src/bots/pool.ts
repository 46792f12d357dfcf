import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { MINUTE, SECOND } from "../lib/duration.ts";
import { FairQueue } from "./fair-queue.ts";
import type { Timed } from "./jobs.ts";
import type * as worker from "./worker.ts";

/** From being asked to having answered, queue included. It leaves room to commit the move within two seconds. */
const ANSWER_WITHIN = 1700;
/** Less than the above, so that a crowd that arrives just after a bot has begun still gets its share. */
const LONGEST_THOUGHT = 1200;
const SHORTEST_THOUGHT = 10;
/** For a full search of the largest field, which is rarely needed. */
const LONGEST_PAIRING = MINUTE;
/** Far more than the node budgets need, since a grade that was hurried on a busy server would be kept for good. */
const LONGEST_MOVE_REVIEW = 20 * SECOND;
const LONGEST_PUZZLE_SEARCH = 2 * SECOND;
const LONGEST_ATTEMPT_CHECK = 5 * SECOND;
const MOST_THREADS = 8;

const WORKER = new URL("../../dist/bots/worker.js", import.meta.url).href;

/** A kind of job is a function that the worker exports. */
type JobName = keyof typeof worker;
type Input<Name extends JobName> = Parameters<(typeof worker)[Name]>[0]["job"];
type Output<Name extends JobName> = ReturnType<(typeof worker)[Name]>;

/** `foreground` is for what a person is waiting on. The rest has one thread of its own, and never holds that up. */
export type Priority = "foreground" | "background";

/** On whose behalf a job runs. */
export interface Requester {
  readonly address: string;
  readonly priority: Priority;
}

/**
 * Tells the system that people's moves come before bots' thinking, and that before the background. Linux takes a nice
 * value for the thread, and Windows one of a few thread priorities: here "below normal" and "lowest". Elsewhere a nice
 * value is the whole process's, so none is set.
 */
export function threadPriorities(platform: NodeJS.Platform): Record<Priority, number> {
  if (platform === "linux") return { foreground: 5, background: 15 };
  if (platform === "win32") return { foreground: -1, background: -2 };
  return { foreground: 0, background: 0 };
}

interface Threads {
  readonly count: number;
  readonly workers: Piscina;
  /** Ours rather than Piscina's, which knows nothing of addresses. */
  readonly queue: FairQueue;
  /** How far past its time a worker may run before it is ended. */
  readonly overrun: number;
}

/** How long a bot may think, when `waiting` others must also answer by about the same time. */
export function shareOfTime(timeLeft: number, waiting: number, threads: number): number {
  const rounds = 1 + Math.ceil(waiting / threads);
  return Math.max(SHORTEST_THOUGHT, Math.min(LONGEST_THOUGHT, timeLeft / rounds));
}

const TIME_FOR: Readonly<Record<JobName, typeof shareOfTime>> = {
  choose: shareOfTime,
  hint: shareOfTime,
  review: () => LONGEST_MOVE_REVIEW,
  puzzleFromMistake: () => LONGEST_MOVE_REVIEW,
  puzzleFromBots: () => LONGEST_PUZZLE_SEARCH,
  checkAttempt: () => LONGEST_ATTEMPT_CHECK,
  readRecord: () => LONGEST_THOUGHT,
  pair: () => LONGEST_PAIRING,
  study: shareOfTime,
  anagrams: () => LONGEST_THOUGHT,
};

/** A job took far longer than it was given, as it may on an overloaded machine. */
export class OverrunError extends Error {}

/** The limit leaves out a thread's start. On a busy machine, one that was ended for that would never get to work. */
async function runWithin<Name extends JobName>(
  limit: number,
  workers: Piscina,
  name: Name,
  task: Timed<Input<Name>>,
): Promise<Output<Name>> {
  const overdue = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  function startTimer(): void {
    timer = setTimeout(() => overdue.abort(), limit);
  }
  if (workers.idleThreads > 0) startTimer();
  else workers.once("workerCreate", startTimer);
  try {
    return await workers.run(task, { name, signal: overdue.signal });
  } catch (cause) {
    throw overdue.signal.aborted
      ? new OverrunError(`The job "${name}" was aborted, long after its time.`, { cause })
      : cause;
  } finally {
    workers.off("workerCreate", startTimer);
    clearTimeout(timer);
  }
}

interface PoolOptions {
  /** False leaves the threads at the process's own priority. */
  readonly givesWay?: boolean | undefined;
  readonly filename?: string | undefined;
}

/** Runs bots and other long jobs off the event loop, and shares the threads' time equally among addresses. */
export class BotPool {
  readonly #threads: Readonly<Record<Priority, Threads>>;
  #isClosed = false;

  constructor(onError: (error: unknown) => void, { givesWay = true, filename = WORKER }: PoolOptions = {}) {
    function threads(count: number, niceIncrement: number, overrun: number): Threads {
      const workers = new Piscina({
        filename,
        minThreads: 0,
        maxThreads: count,
        idleTimeout: 5 * MINUTE,
        niceIncrement: givesWay ? niceIncrement : 0,
      });
      workers.on("error", onError);
      return { count, workers, queue: new FairQueue(count), overrun };
    }
    const { foreground, background } = threadPriorities(process.platform);
    this.#threads = {
      foreground: threads(Math.min(availableParallelism(), MOST_THREADS), foreground, 3 * SECOND),
      background: threads(1, background, MINUTE),
    };
  }

  get waiting(): number {
    return this.#threads.foreground.queue.waiting + this.#threads.background.queue.waiting;
  }

  /**
   * `prepare` is called once a thread is free, so a waiting job holds no data and its preparation counts towards its
   * address's share. It gives nothing if the job is no longer wanted. Rejects if the job fails or overruns.
   */
  run<Name extends JobName>(
    name: Name,
    { address, priority }: Requester,
    prepare: () => Promise<Input<Name> | undefined>,
  ): Promise<Output<Name> | undefined> {
    const { count, workers, queue, overrun } = this.#threads[priority];
    const askedAt = Date.now();
    return queue.run(address, async () => {
      const job = this.#isClosed ? undefined : await prepare();
      if (this.#isClosed) throw new Error("The server is stopping.");
      if (job === undefined) return undefined;
      const waited = priority === "foreground" ? Date.now() - askedAt : 0;
      const time = Math.round(TIME_FOR[name](ANSWER_WITHIN - waited, queue.waitingBeside(address), count));
      return runWithin(time + overrun, workers, name, { job, until: Date.now() + time });
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(Object.values(this.#threads).map(({ workers }) => workers.destroy()));
  }
}
