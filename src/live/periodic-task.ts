import { setTimeout } from "node:timers/promises";

export interface PeriodicTask {
  /** Settles once a run that is under way has ended. */
  stop(): Promise<void>;
}

/** Runs a task again and again, with a rest before each run. A failure is reported, and the next run goes ahead. */
export function every(rest: number, task: () => Promise<void>, onError: (error: unknown) => void): PeriodicTask {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function repeat(): Promise<void> {
    while (await setTimeout(rest, true, { signal }).catch(() => false)) await task().catch(onError);
  }

  const repeating = repeat();
  return {
    async stop(): Promise<void> {
      stopping.abort();
      await repeating;
    },
  };
}
