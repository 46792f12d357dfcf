import type { Logger } from "pino";
import { numbered } from "../lib/entry.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { UnreadableLog } from "../store/logs.ts";
import type { Store } from "../store/store.ts";
import type { Clock } from "./clock.ts";
import { RulesFailure, runRules } from "./failures.ts";
import type { Decide, EntryOf, LogKind, LogTypes } from "./kind.ts";
import { type LogView, StoredLog } from "./stored-log.ts";
import { type Resume, type Watcher, Watchers } from "./watchers.ts";

/** The log has moved on without us: the job is run again on a fresh state. */
class Conflict extends Error {
  readonly seq: number;

  constructor(seq: number) {
    super(`Entry ${seq} is taken, but is not in the log.`);
    this.seq = seq;
  }
}

/**
 * Hears what happens to a kind's logs on this node. A listener only makes things quick: whatever must happen is also
 * found by a sweep of the store. It is called inside the log's queue, so it must not wait for another job of that log,
 * and whatever it reads of the state later may not be on disk yet.
 */
export interface LogListener<Types extends LogTypes> {
  /** The log has been read afresh. Its first job waits for this, and fails with it. */
  onLoad?(log: LogView<Types>): Promise<void> | void;
  /** The entries are on disk. `isOwn` is true on the one node that wrote them. */
  onEntries?(log: LogView<Types>, entries: readonly EntryOf<Types>[], isOwn: boolean): void;
  /** A deadline has come, or the `dueAt` of the log's summary. */
  onDue?(log: LogView<Types>): void;
  onWatch?(log: LogView<Types>): void;
  onUnwatch?(id: Types["id"]): void;
  onUnload?(id: Types["id"]): void;
  /** Keeps the log in memory. */
  isUsing?(id: Types["id"]): boolean;
}

/** What all the live logs of one kind share. */
export interface Environment<Types extends LogTypes> {
  readonly kind: LogKind<Types>;
  readonly store: Store;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly listeners: readonly LogListener<Types>[];
  contextOf(log: LogView<Types>): Types["context"];
}

export interface Watching<Types extends LogTypes> {
  /** The log as the watcher was first told it. */
  readonly log: LogView<Types>;
  stop(): void;
}

interface Command<Types extends LogTypes> {
  readonly decide: Decide<Types>;
  readonly id: string | undefined;
}

type Job<Types extends LogTypes, Value> = (log: StoredLog<Types>) => Promise<Result<Value>>;

/** One log in memory. Its jobs run one at a time, so nobody sees a state that is not yet on disk. */
export class LiveLog<Types extends LogTypes> {
  readonly id: Types["id"];
  readonly watchers: Watchers<Types>;
  readonly #environment: Environment<Types>;
  #log: StoredLog<Types> | undefined;
  #isBusy = false;
  readonly #waitingJobs: (() => void)[] = [];
  #usedAt = 0;
  #cancelTimer: (() => void) | undefined;
  #isClosed = false;

  constructor(id: Types["id"], environment: Environment<Types>) {
    this.id = id;
    this.#environment = environment;
    this.watchers = new Watchers(environment.kind, environment.clock);
  }

  /** How far this node has read the log. */
  get seq(): number | undefined {
    return this.#log?.seq;
  }

  isIdleSince(time: number): boolean {
    if (this.#isBusy || this.watchers.all.size > 0) return false;
    if (this.#environment.listeners.some((listener) => listener.isUsing?.(this.id))) return false;
    return !this.#log || this.#usedAt < time;
  }

  /** Writes the log's first events, unless it exists. So whoever needs a log may create it, any number of times. */
  create(events: readonly Types["event"][]): Promise<Result<LogView<Types>>> {
    const { store, kind, clock, listeners } = this.#environment;
    const entries = numbered(events, 0, clock.now());
    let isNew = false;
    const open = async (): Promise<StoredLog<Types> | undefined> => {
      const created = await StoredLog.create(store.logs, kind, this.id, entries);
      isNew = created !== undefined;
      return created ?? this.#readStored();
    };
    return this.#run(async (log) => {
      if (isNew) for (const listener of listeners) listener.onEntries?.(log, entries, true);
      return ok(log);
    }, open);
  }

  /** Gives the sequence number that the command reached, once it is on disk. A repeat of an id gives the same again. */
  submit(decide: Decide<Types>, commandId?: string): Promise<Result<number>> {
    return this.#run((log) => this.#execute(log, { decide, id: commandId }));
  }

  /**
   * The same for a decision that needs facts from elsewhere. They are looked up once this log's turn has come, so an
   * earlier reading is never recorded after a later one. No two logs may look each other up in this way.
   */
  submitAfter(lookUp: (log: LogView<Types>) => Promise<Decide<Types>>, commandId?: string): Promise<Result<number>> {
    return this.#runUpToDate(async (log) => this.#execute(log, { decide: await lookUp(log), id: commandId }));
  }

  /** Runs a job that only looks, on a state that is up to date. */
  read<Value>(
    job: (log: LogView<Types>, context: Types["context"]) => Result<Value> | Promise<Result<Value>>,
  ): Promise<Result<Value>> {
    return this.#runUpToDate(async (log) => job(log, this.#environment.contextOf(log)));
  }

  /** Tells the watcher of the log from now on. */
  watch(watcher: Watcher<Types>, resume?: Resume<Types>): Promise<Result<Watching<Types>>> {
    return this.read(async (log, context) => {
      const added = await this.watchers.add(watcher, resume, log, context);
      if (!added.ok) return added;
      for (const listener of this.#environment.listeners) listener.onWatch?.(log);
      return ok({ log, stop: () => this.#unwatch(watcher) });
    });
  }

  /** Acts on whatever is due. */
  wake(): Promise<Result<unknown>> {
    return this.#runUpToDate(async (log) => {
      const automatic = this.#automaticEvents(log, this.#environment.contextOf(log));
      if (automatic.length > 0) await this.#commit(log, automatic);
      for (const listener of this.#environment.listeners) listener.onDue?.(log);
      return ok(undefined);
    });
  }

  /** Takes in what another process has appended, up to at least `seq`. */
  async follow(seq: number): Promise<void> {
    await this.#run(async (log) => ok(log.seq < seq && (await this.#catchUp(log))));
  }

  /** For a log whose watchers' rights depend on something outside it, which has changed. */
  async refreshRights(): Promise<void> {
    // A job would keep an idle log in memory. A busy one may be about to welcome someone on the old rights.
    if (!this.#isBusy && this.watchers.all.size === 0) return;
    await this.#run(async (log) => ok(await this.watchers.refreshRights(log, [], this.#environment.contextOf(log))));
  }

  /** Reads everything anew: for a log that may have been deleted, or whose context has changed. */
  async reload(): Promise<void> {
    await this.#run(async () => {
      this.#log = undefined;
      return (await this.#load(this.#readStored())) ? ok(undefined) : this.#denyAll("missing");
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#cancelTimer?.();
    while (this.#isBusy) await this.#run(async () => ok(undefined));
  }

  #unwatch(watcher: Watcher<Types>): void {
    this.watchers.remove(watcher);
    this.#usedAt = this.#environment.clock.now();
    for (const listener of this.#environment.listeners) listener.onUnwatch?.(this.id);
  }

  #runUpToDate<Value>(job: Job<Types, Value>): Promise<Result<Value>> {
    return this.#run(async (log) => {
      if (this.#environment.store.backend.isCluster) await this.#catchUp(log);
      return job(log);
    });
  }

  /** Waits its turn, and never rejects. After any failure the state is dropped, since it may be ahead of the log. */
  async #run<Value>(
    job: Job<Types, Value>,
    open?: () => Promise<StoredLog<Types> | undefined>,
  ): Promise<Result<Value>> {
    if (this.#isBusy) await new Promise<void>((resolve) => this.#waitingJobs.push(resolve));
    this.#isBusy = true;
    this.#usedAt = this.#environment.clock.now();
    try {
      // A race is lost only to a command that got in, so the job is run again for as long as the log grows.
      let lostAt = 0;
      for (;;) {
        try {
          const log = this.#log ?? (await this.#load(open ? open() : this.#readStored()));
          return log ? await job(log) : this.#denyAll("missing");
        } catch (error) {
          this.#log = undefined;
          if (!(error instanceof Conflict) || error.seq <= lostAt) return this.#fail(error);
          lostAt = error.seq;
        }
      }
    } finally {
      const next = this.#waitingJobs.shift();
      this.#isBusy = next !== undefined;
      next?.();
    }
  }

  #fail(err: unknown): Result<never> {
    const { logger, kind } = this.#environment;
    logger.error({ err, [kind.name]: this.id }, `a ${kind.name} could not do what was asked`);
    if (err instanceof UnreadableLog) return this.#denyAll("unreadable");
    return refuse(err instanceof RulesFailure ? "serverFault" : "unavailable");
  }

  #denyAll(reason: "missing" | "unreadable"): Result<never> {
    const code = this.#environment.kind.refusals[reason];
    this.watchers.denyAll({ code });
    return refuse(code);
  }

  #readStored(): Promise<StoredLog<Types> | undefined> {
    return StoredLog.load(this.#environment.store.logs, this.#environment.kind, this.id);
  }

  async #load(opening: Promise<StoredLog<Types> | undefined>): Promise<StoredLog<Types> | undefined> {
    const log = await opening;
    if (!log) return undefined;
    for (const listener of this.#environment.listeners) await listener.onLoad?.(log);
    await this.watchers.catchUp(log, this.#environment.contextOf(log));
    this.#log = log;
    this.#setTimer(log);
    return log;
  }

  /** No step from here to the commit is `async`: a suspended call adds measurably to the cost of every move. */
  #execute(log: StoredLog<Types>, command: Command<Types>): Promise<Result<number>> {
    if (!command.id || !log.mayHaveApplied(command.id)) return this.#executeNew(log, command);
    return log.seqOf(command.id).then((seq) => (seq === undefined ? this.#executeNew(log, command) : ok(seq)));
  }

  /** A deadline that has passed counts even if a command gets here before the timer does. */
  #executeNew(log: StoredLog<Types>, command: Command<Types>): Promise<Result<number>> {
    const context = this.#environment.contextOf(log);
    const automatic = this.#automaticEvents(log, context);
    if (automatic.length === 0) return this.#decide(log, command, context);
    return this.#commit(log, automatic).then(() => this.#decide(log, command, context));
  }

  #decide(log: StoredLog<Types>, command: Command<Types>, context: Types["context"]): Promise<Result<number>> {
    const decision = runRules(() => command.decide(log.state, context));
    if (decision.ok && decision.value.length > 0) return this.#commit(log, decision.value, command.id);
    const answer = decision.ok ? ok(log.seq) : decision;
    if (!this.#environment.store.backend.isCluster) return Promise.resolve(answer);
    // An append finds out that this node is behind, but a refusal would not.
    return this.#catchUp(log).then((wasBehind) => (wasBehind ? this.#execute(log, command) : answer));
  }

  /** While the clock is stalled by an outage, it is not yet known how much time to give back. */
  #automaticEvents({ state }: LogView<Types>, context: Types["context"]): readonly Types["event"][] {
    const events = runRules(() => this.#environment.kind.automaticEvents(state, context));
    return events.length > 0 && this.#environment.clock.isRunning() ? events : [];
  }

  #commit(log: StoredLog<Types>, events: readonly Types["event"][], commandId?: string): Promise<Result<number>> {
    const next = log.seq + 1;
    const { kind, clock } = this.#environment;
    const entries = log.apply(events, clock.now());
    const dating = runRules(() => kind.dateEvents?.(log.state, entries, clock));
    if (dating) entries.push(...log.apply(dating, 0));
    this.#setTimer(log);
    return log.append(entries, commandId).then((isWritten) => {
      if (!isWritten) throw new Conflict(next);
      return this.#broadcast(log, entries, true)?.then(() => ok(log.seq)) ?? ok(log.seq);
    });
  }

  async #catchUp(log: StoredLog<Types>): Promise<boolean> {
    const entries = await log.catchUp();
    if (entries.length === 0) return false;
    this.#setTimer(log);
    await this.#broadcast(log, entries, false);
    return true;
  }

  /** Gives a promise only for the rare entries that may change what someone is allowed to see. */
  #broadcast(log: LogView<Types>, entries: readonly EntryOf<Types>[], isOwn: boolean): Promise<void> | undefined {
    const { kind, listeners } = this.#environment;
    for (const listener of listeners) listener.onEntries?.(log, entries, isOwn);
    if (kind.mayChangeRights(log.state, entries)) {
      return this.watchers.refreshRights(log, entries, this.#environment.contextOf(log));
    }
    this.watchers.announce(log, entries);
    return undefined;
  }

  #setTimer({ state }: LogView<Types>): void {
    const { kind, clock } = this.#environment;
    this.#cancelTimer?.();
    const deadline = this.#isClosed ? undefined : kind.deadline(state);
    this.#cancelTimer = deadline === undefined ? undefined : clock.at(deadline, () => void this.wake());
  }
}
