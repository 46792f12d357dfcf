import { setImmediate } from "node:timers/promises";
import type { Backend, Write } from "./backend.ts";

interface Waiting {
  readonly write: Write;
  readonly resolve: (isWritten: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Lets the appends of many logs share one flush to disk. */
export class GroupCommit {
  readonly #backend: Backend;
  #waiting: Waiting[] = [];
  #flushing: Promise<void> | undefined;
  /** When the latest batch failed, if it did, in `performance.now()` time. */
  failedAt: number | undefined;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Settles once the write is durable, or with `false` on a conflict. */
  add(write: Write): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ write, resolve, reject });
      this.#flushing ??= this.#flush();
    });
  }

  async drained(): Promise<void> {
    await this.#flushing;
  }

  async #flush(): Promise<void> {
    while (this.#waiting.length > 0) {
      // Whatever else has already arrived on the network joins this batch.
      await setImmediate();
      const batch = this.#takeOnePerLog();
      try {
        const conflicts = await this.#backend.write(batch.map(({ write }) => write));
        this.failedAt = undefined;
        for (const { write, resolve } of batch) {
          const isWritten = !conflicts.has(write.id);
          if (isWritten) this.#backend.signal({ log: write.id, seq: write.seq });
          resolve(isWritten);
        }
      } catch (error) {
        this.failedAt = performance.now();
        for (const { reject } of batch) reject(error);
      }
    }
    this.#flushing = undefined;
  }

  #takeOnePerLog(): Waiting[] {
    const batch = new Map<string, Waiting>();
    const later: Waiting[] = [];
    for (const waiting of this.#waiting) {
      if (batch.has(waiting.write.id)) later.push(waiting);
      else batch.set(waiting.write.id, waiting);
    }
    this.#waiting = later;
    return [...batch.values()];
  }
}
