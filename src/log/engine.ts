import { DAY, MINUTE, SECOND } from "../lib/duration.ts";
import type { LogId } from "../lib/ids.ts";
import type { ChangeSignal } from "../store/backend.ts";
import type { LogTypes } from "./kind.ts";
import { type Environment, LiveLog, type LogListener } from "./live-log.ts";

export const SWEEP_INTERVAL = SECOND;

const IDLE_LIFETIME = MINUTE;
const SWEEP_LEASE = 2 * SECOND;
const UNREADABLE_LOG_REST = DAY;

/** Runs the logs of one kind on this node. They load on demand, and leave memory when idle. */
export class LogEngine<Types extends LogTypes> {
  readonly #environment: Environment<Types>;
  readonly #listeners: LogListener<Types>[] = [];
  readonly #live = new Map<LogId, LiveLog<Types>>();
  #dataVersion: number | undefined;

  constructor(environment: Omit<Environment<Types>, "listeners">) {
    this.#environment = { ...environment, listeners: this.#listeners };
    environment.store.backend.listen((signal) => this.#onSignal(signal));
  }

  /** The number of logs in memory. */
  get size(): number {
    return this.#live.size;
  }

  addListener(listener: LogListener<Types>): void {
    this.#listeners.push(listener);
  }

  /** Use it at once: one that is kept across an `await` may have left memory. */
  get(id: Types["id"]): LiveLog<Types> {
    let log = this.#live.get(id);
    if (!log) {
      log = new LiveLog(id, this.#environment);
      this.#live.set(id, log);
    }
    return log;
  }

  /** Without bringing it into memory. */
  peek(id: Types["id"]): LiveLog<Types> | undefined {
    return this.#live.get(id);
  }

  /** How many entries it takes to show a log after `seq`, or none of it, loading it included. */
  async entriesToRead(id: Types["id"], seq = Number.POSITIVE_INFINITY): Promise<number> {
    const { store, kind } = this.#environment;
    const loaded = this.#live.get(id)?.seq;
    const head = loaded ?? (await store.logs.heads([id])).get(id) ?? 0;
    const skipped = kind.beginsCheckpoint ? (await store.logs.startOf(id)) - 1 : 0;
    return (loaded === undefined ? head - skipped : 0) + Math.max(0, head - Math.max(seq, skipped));
  }

  /** Finds whatever timers, signals and listeners have missed. */
  async sweep(): Promise<void> {
    const { store, clock, kind } = this.#environment;
    this.#releaseIdle();
    if (await this.#mayBeBehind()) await this.compareWithStore();
    const overdue = await store.logs.claimDue(kind, clock.now(), clock.now() + SWEEP_LEASE);
    await Promise.all(overdue.map((id) => this.#wake(id)));
  }

  /** Catches up with what others have appended, and lets go of what has been deleted. */
  async compareWithStore(): Promise<void> {
    const logs = [...this.#live.values()];
    const heads = await this.#environment.store.logs.heads(logs.map(({ id }) => id));
    const updates = logs.map(async (log) => {
      const head = heads.get(log.id);
      if (head === undefined) await log.reload();
      else if (head > (log.seq ?? 0)) await log.follow(head);
    });
    await Promise.all(updates);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#live.values()].map((log) => log.close()));
  }

  async #wake(id: Types["id"]): Promise<void> {
    const { store, clock, kind } = this.#environment;
    const woken = await this.get(id).wake();
    const isUnreadable = !woken.ok && woken.refusal.code === kind.refusals.unreadable;
    if (isUnreadable) await store.logs.extendLease(id, clock.now() + UNREADABLE_LOG_REST);
  }

  #releaseIdle(): void {
    const since = this.#environment.clock.now() - IDLE_LIFETIME;
    for (const log of this.#live.values()) {
      if (!log.isIdleSince(since)) continue;
      this.#live.delete(log.id);
      void log.close();
      for (const listener of this.#listeners) listener.onUnload?.(log.id);
    }
  }

  async #mayBeBehind(): Promise<boolean> {
    if (this.#live.size === 0) return false;
    const before = this.#dataVersion;
    this.#dataVersion = await this.#environment.store.backend.dataVersion();
    const othersMayHaveWritten = before === undefined || before !== this.#dataVersion;
    return othersMayHaveWritten || [...this.#live.values()].some((log) => log.seq === undefined);
  }

  #onSignal({ log, seq }: ChangeSignal): void {
    if (seq !== undefined) void this.#live.get(log)?.follow(seq);
  }
}
