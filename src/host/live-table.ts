import type { ServerRefusalCode } from "../api/refusals.ts";
import type { MoveJob } from "../bots/jobs.ts";
import type { Seat } from "../games/game.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { UnreadableLog } from "../store/logs.ts";
import type { BotMove, Command, Sender } from "../table/commands.ts";
import { decide, decideForBot } from "../table/decide.ts";
import { SECOND } from "../table/duration.ts";
import type { Entry, TableEvent, TableId } from "../table/events.ts";
import { takeSeatBack } from "../table/handover.ts";
import { overdueEvents } from "../table/play.ts";
import { botAt, type Circumstances, type Table } from "../table/table.ts";
import { Audience } from "./audience.ts";
import { isLeftToBots } from "./bot-turns.ts";
import { MissingWordList, RulesFailure, runRules } from "./failures.ts";
import { House, type HouseDoor } from "./house.ts";
import { Ledger } from "./ledger.ts";
import { RollCall } from "./roll-call.ts";
import type { Services } from "./services.ts";
import { isRoutine } from "./summary.ts";
import type { Resume, Watcher } from "./watcher.ts";
import { NO_WORDS, type TableWords } from "./word-library.ts";

/** A script that reads a table over HTTP is watching it for so long. */
const WATCHED_AFTER_READING = 10 * SECOND;

/** The log has moved on without us: the job is run again on a fresh ledger. */
class Conflict extends Error {
  readonly seq: number;

  constructor(seq: number) {
    super(`Entry ${seq} is taken, but is not in the log.`);
    this.seq = seq;
  }
}

type Job<Value> = (ledger: Ledger) => Promise<Result<Value>>;
type Decider = (table: Table, world: Circumstances) => Result<TableEvent[]>;

/** One table in memory. Its jobs run one at a time, so nobody sees a state that is not yet on disk. */
export class LiveTable implements HouseDoor {
  readonly id: TableId;
  readonly audience: Audience;
  readonly rollCall: RollCall;
  readonly #services: Services;
  readonly #house: House;
  #ledger: Ledger | undefined;
  #words: TableWords = NO_WORDS;
  #isBusy = false;
  readonly #waitingJobs: (() => void)[] = [];
  #usedAt = 0;
  #watchedUntil = 0;

  constructor(id: TableId, services: Services) {
    this.id = id;
    this.#services = services;
    this.audience = new Audience(services.clock);
    this.rollCall = new RollCall(id, this.audience, services);
    this.#house = new House(this, services);
  }

  /** How far this node has read the log. */
  get seq(): number | undefined {
    return this.#ledger?.table.seq;
  }

  get isLeftToBots(): boolean {
    return this.#ledger !== undefined && isLeftToBots(this.#ledger.table);
  }

  isWatched(): boolean {
    return this.audience.size > 0 || this.#services.clock.now() < this.#watchedUntil;
  }

  /** For someone who has been shown the table without a connection to it. */
  noteReader(table: Table): void {
    this.#watchedUntil = this.#services.clock.now() + WATCHED_AFTER_READING;
    this.#resumeBots(table);
  }

  /** No sweep looks after a table that is left to bots: each node on which it is watched does. */
  #resumeBots(table: Table): void {
    if (isLeftToBots(table)) this.#house.wakeBots(table);
  }

  isIdleSince(time: number): boolean {
    const isInUse = this.#isBusy || this.audience.size > 0 || this.#house.isBusy;
    return !isInUse && (!this.#ledger || this.#usedAt < time);
  }

  /** Gives the sequence number that the command reached, once it is on disk. A repeat gives the same again. */
  submit(sender: Sender, id: string, command: Command): Promise<Result<number>> {
    const commandId = [sender.person, id].join(":");
    return this.#run((ledger) =>
      this.#obey(ledger, (table, world) => decide(table, sender, command, world), commandId),
    );
  }

  /** Commits what follows from another table's log. */
  apply(decider: Decider, commandId?: string): Promise<Result<number>> {
    return this.#run((ledger) => this.#obey(ledger, decider, commandId));
  }

  /** As `apply`, with something that is looked up once this table's turn has come. */
  applyWith<Fact>(
    lookUp: () => Promise<Fact>,
    decider: (table: Table, fact: Fact) => Result<TableEvent[]>,
    commandId?: string,
  ): Promise<Result<number>> {
    return this.read(async (ledger) => {
      const fact = await lookUp();
      return this.#obey(ledger, (table) => decider(table, fact), commandId);
    });
  }

  submitForBot(move: BotMove): Promise<Result<number>> {
    return this.#run((ledger) => this.#obey(ledger, (table, world) => decideForBot(table, move, world)));
  }

  /** Gives the function that stops watching. A player who has been missed takes their seat back by arriving. */
  async watch(watcher: Watcher, resume: Resume | undefined): Promise<Result<() => void>> {
    const { person } = watcher.visitor;
    const arrival = await this.read(async (ledger) => {
      const added = await this.audience.add(watcher, ledger, resume);
      this.#resumeBots(ledger.table);
      return added.ok ? ok(person !== undefined && takeSeatBack(ledger.table, person).length > 0) : added;
    });
    if (!arrival.ok) return arrival;
    this.rollCall.update();
    if (arrival.value && person) {
      await this.#run((ledger) =>
        this.#obey(ledger, (table, world) => decide(table, { person }, { type: "return" }, world)),
      );
    }
    return ok(() => {
      this.audience.remove(watcher);
      this.rollCall.update();
      this.#usedAt = this.#services.clock.now();
    });
  }

  /** Runs a job that only looks, on a ledger that is up to date. */
  read<Value>(job: Job<Value>): Promise<Result<Value>> {
    return this.#run(async (ledger) => {
      if (this.#services.store.engine.isCluster) await this.#catchUp(ledger);
      return job(ledger);
    });
  }

  briefBot(seat: Seat, turn: number): Promise<Result<MoveJob | undefined>> {
    return this.#run(async (ledger) => {
      const { table } = ledger;
      const level = botAt(table, seat);
      if (!level || table.match?.turn !== turn) return ok(undefined);
      const events = await ledger.gameAsSeenBy(seat);
      const { game, settings } = table.setup;
      return ok({ game, settings, seats: table.seats.length, events, seat, level, words: this.#words.graph });
    });
  }

  /** Acts on an overdue deadline, and has any bot whose turn it is start thinking. */
  wake(): Promise<Result<unknown>> {
    return this.read(async (ledger) => {
      const overdue = this.#overdueEvents(ledger.table, this.#circumstances());
      if (overdue.length > 0) await this.#commit(ledger, overdue);
      this.#house.wakeBots(ledger.table);
      return ok(undefined);
    });
  }

  /** Takes in what another process has appended, up to at least `seq`. */
  async follow(seq: number): Promise<void> {
    await this.#run(async (ledger) => ok(ledger.table.seq < seq && (await this.#catchUp(ledger))));
  }

  /** Reads everything anew: for a table that may have been deleted, or moved to another classic port. */
  async reload(): Promise<void> {
    await this.#run(async () => {
      this.#ledger = undefined;
      return (await this.#load()) ? ok(undefined) : this.#turnAway("noSuchTable");
    });
  }

  async close(): Promise<void> {
    this.#house.stop();
    while (this.#isBusy) await this.#run(async () => ok(undefined));
    await this.rollCall.stop();
  }

  /** Waits its turn, and never rejects. After any failure the ledger is dropped, since it may be ahead of the log. */
  async #run<Value>(job: Job<Value>): Promise<Result<Value>> {
    if (this.#isBusy) await new Promise<void>((resolve) => this.#waitingJobs.push(resolve));
    this.#isBusy = true;
    this.#usedAt = this.#services.clock.now();
    try {
      // A race is lost only to a command that got in, so the job is run again for as long as the log grows.
      let lostAt = 0;
      for (;;) {
        try {
          const ledger = this.#ledger ?? (await this.#load());
          return ledger ? await job(ledger) : this.#turnAway("noSuchTable");
        } catch (error) {
          this.#ledger = undefined;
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
    this.#services.log.error({ err, table: this.id }, "a table could not do what was asked");
    if (err instanceof UnreadableLog) return this.#turnAway("unreadableTable");
    return refuse<ServerRefusalCode>(err instanceof RulesFailure ? "serverFault" : "unavailable");
  }

  #turnAway(code: "noSuchTable" | "unreadableTable"): Result<never> {
    this.audience.dismiss({ code });
    return refuse(code);
  }

  async #load(): Promise<Ledger | undefined> {
    const { store, words } = this.#services;
    const ledger = await Ledger.load(store.logs, this.id);
    if (!ledger) return undefined;
    const { table } = ledger;
    if (table.status !== "finished") {
      const found = await words.wordsFor(table.game, table.setup.settings);
      if (!found) throw new MissingWordList(this.id, table.game.wordListId?.(table.setup.settings));
      this.#words = found;
    }
    if (table.setup.classic) this.audience.classicAddress = await store.ports.addressOf(this.id);
    await this.audience.rejoin(ledger);
    this.#ledger = ledger;
    this.rollCall.update(table);
    this.#house.watchClock(table);
    this.#house.wakeBots(table);
    return ledger;
  }

  async #obey(ledger: Ledger, decider: Decider, commandId?: string): Promise<Result<number>> {
    const alreadyAt = commandId && ledger.mayHaveApplied(commandId) ? await ledger.seqOf(commandId) : undefined;
    if (alreadyAt !== undefined) return ok(alreadyAt);
    const world = this.#circumstances();
    // A flag that has fallen counts even if a move gets here before the timer does.
    const overdue = this.#overdueEvents(ledger.table, world);
    if (overdue.length > 0) await this.#commit(ledger, overdue);

    const decision = runRules(() => decider(ledger.table, world));
    if (decision.ok && decision.value.length > 0) {
      await this.#commit(ledger, decision.value, commandId);
    } else if (this.#services.store.engine.isCluster && (await this.#catchUp(ledger))) {
      // An append finds out that this node is behind, but a refusal would not.
      return this.#obey(ledger, decider, commandId);
    }
    return decision.ok ? ok(ledger.table.seq) : decision;
  }

  /** While the clock is stalled by an outage, it is not yet known how much time to give back. */
  #overdueEvents(table: Table, world: Circumstances): TableEvent[] {
    const events = runRules(() => overdueEvents(table, world));
    return events.length > 0 && this.#services.clock.isRunning() ? events : [];
  }

  #circumstances(): Circumstances {
    const { clock, random } = this.#services;
    return { now: clock.now(), random, words: this.#words.list, presence: this.rollCall };
  }

  async #commit(ledger: Ledger, events: readonly TableEvent[], commandId?: string): Promise<void> {
    const next = ledger.table.seq + 1;
    const entries = await ledger.append(events, this.#services.clock.now(), commandId);
    if (!entries) throw new Conflict(next);
    await this.#spread(ledger, entries);
    // Only the node that wrote an entry wakes bots, so that a cluster does not think each thought several times.
    this.#house.wakeBots(ledger.table);
  }

  async #catchUp(ledger: Ledger): Promise<boolean> {
    const entries = await ledger.catchUp();
    if (entries.length > 0) await this.#spread(ledger, entries);
    if (entries.length > 0) this.#resumeBots(ledger.table);
    return entries.length > 0;
  }

  /** Gives a promise only for the rare entries that may change what someone is allowed to see. */
  #spread(ledger: Ledger, entries: readonly Entry[]): Promise<void> | void {
    this.#house.watchClock(ledger.table);
    if (isRoutine(ledger.table, entries)) return this.audience.announce(ledger.table, entries);
    this.rollCall.update();
    return this.audience.reconsider(ledger, entries);
  }
}
