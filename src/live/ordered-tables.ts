import * as v from "valibot";
import { FairQueue } from "../bots/fair-queue.ts";
import { GAMES } from "../games/registry.ts";
import { MINUTE } from "../lib/duration.ts";
import type { LogId, TableId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { LogEngine } from "../log/engine.ts";
import type { LogKind, LogTypes } from "../log/kind.ts";
import type { LogListener } from "../log/live-log.ts";
import type { LogView } from "../log/stored-log.ts";
import type { Entry, TableGroup } from "../table/events.ts";
import { planSchema, setupFor } from "../table/opening.ts";
import {
  followOrder,
  orderedOpening,
  reportOf,
  type TableOrder,
  type TableReport,
  type Terms,
} from "../table/order.ts";
import { awaitsReport } from "../table/summary.ts";
import type { Services } from "./services.ts";
import type { TableTypes } from "./table-kind.ts";

/** Records results in the log that runs their tables. It is asked again until that is done, or the log is gone. */
export type ResultRecorder = (runner: LogId, results: ReadonlyMap<TableId, TableReport>) => Promise<Result<unknown>>;

interface ResultBatch {
  readonly results: Map<TableId, TableReport>;
  readonly recorded: Promise<boolean>;
  hasBegun: boolean;
}

/** A round of hundreds of tables is spread over many turns of the event loop. */
const ORDERS_PER_TURN = 8;

/** These may pass, by themselves or with a corrected release, so what they refused is still to be done. */
const FAULTS: readonly string[] = ["unavailable", "serverFault"];

/** A runner that is at fault will not mend by the next sweep. */
const REST_AFTER_FAULT = 5 * MINUTE;

const LOST: Result<TableReport> = ok({ status: "lost" });

/** Carries orders from the logs that run tables to those tables, and results back. All of it is safe to repeat. */
export class OrderedTables implements LogListener<TableTypes> {
  readonly #engine: LogEngine<TableTypes>;
  readonly #services: Services;
  readonly #orders = new FairQueue(ORDERS_PER_TURN);
  readonly #recorders = new Map<string, { readonly missing: string; readonly record: ResultRecorder }>();
  readonly #reporting = new Map<TableId, Promise<void>>();
  /** The latest for each runner. */
  readonly #batches = new Map<LogId, ResultBatch>();

  constructor(engine: LogEngine<TableTypes>, services: Services) {
    this.#engine = engine;
    this.#services = services;
  }

  /** For the tables whose runner is a log of this kind. */
  sendResultsTo({ name, refusals }: Pick<LogKind<LogTypes>, "name" | "refusals">, record: ResultRecorder): void {
    this.#recorders.set(name, { missing: refusals.missing, record });
  }

  /** Gives terms as they are stored, if a table of so many seats can be made on them. */
  async checkTerms(terms: Terms, seats: number): Promise<Result<Terms>> {
    const { words } = this.#services;
    const game = GAMES[terms.game];
    const setup = setupFor(game, v.parse(planSchema, { ...terms, seats }));
    if (!setup.ok) return setup;
    if (!(await words.wordsFor(game, setup.value.settings))) return refuse("noSuchWordList");
    return ok({ ...terms, settings: await words.withStoredName(game, setup.value.settings) });
  }

  /** Makes the table if need be, and has it follow the order. After a refusal, the order is still to be carried out. */
  async carryOut(order: TableOrder): Promise<Result<TableReport>> {
    await this.#orders.waitTurn(order.group.id);
    const made = order.mayCreate ? await this.#create(order) : ok(undefined);
    const followed = made.ok
      ? await this.#engine.get(order.id).submit((table, world) => ok(followOrder(table, order, world)))
      : made;
    const report = followed.ok ? await this.#engine.get(order.id).read(({ state }) => ok(reportOf(state))) : followed;
    return report.ok || FAULTS.includes(report.refusal.code) ? report : LOST;
  }

  onEntries(log: LogView<TableTypes>, _entries: readonly Entry[], isOwn: boolean): void {
    if (isOwn) this.onDue(log);
  }

  /** A finished table stays due until its result has been recorded. */
  onDue({ id, state }: LogView<TableTypes>): void {
    if (!awaitsReport(state) || this.#reporting.has(id)) return;
    const reporting = this.#report(id)
      .catch((err: unknown) => this.#services.logger.error({ err, table: id }, "a result was not reported"))
      .finally(() => this.#reporting.delete(id));
    this.#reporting.set(id, reporting);
  }

  async stop(): Promise<void> {
    this.#recorders.clear();
    await Promise.all(this.#reporting.values());
  }

  async #create(order: TableOrder): Promise<Result<unknown>> {
    const { words, random } = this.#services;
    const game = GAMES[order.terms.game];
    const loaded = await words.wordsFor(game, order.terms.settings);
    if (!loaded) return refuse("noSuchWordList");
    return this.#engine.get(order.id).create(orderedOpening(game, order, { random, words: loaded.list }));
  }

  async #report(id: TableId): Promise<void> {
    const read = await this.#engine
      .get(id)
      .read(({ state }) => ok({ ...reportOf(state), runner: state.group?.runner }));
    if (!read.ok || read.value.status !== "finished" || !read.value.runner) return;
    const { runner, result } = read.value;
    const batch = this.#openBatch(runner);
    batch.results.set(id, { status: "finished", result });
    if (!(await batch.recorded)) return;
    await this.#engine.get(id).submit((table) => ok(awaitsReport(table) ? [{ type: "reported" }] : []));
  }

  /** Results that come while others are being recorded go in together, since every append is sent to every player. */
  #openBatch({ kind, id }: TableGroup["runner"]): ResultBatch {
    const earlier = this.#batches.get(id);
    if (earlier && !earlier.hasBegun) return earlier;
    const record = async (): Promise<boolean> => {
      await earlier?.recorded;
      batch.hasBegun = true;
      const recorder = this.#recorders.get(kind);
      const answer = await recorder?.record(id, batch.results);
      if (this.#batches.get(id) === batch) this.#batches.delete(id);
      if (!answer) return false;
      if (answer.ok || answer.refusal.code === recorder?.missing) return true;
      if (answer.refusal.code !== "unavailable") await this.#putOff([...batch.results.keys()]);
      return false;
    };
    const batch: ResultBatch = { results: new Map(), recorded: record(), hasBegun: false };
    this.#batches.set(id, batch);
    return batch;
  }

  async #putOff(tables: readonly TableId[]): Promise<void> {
    const { store, clock, logger } = this.#services;
    const leases = tables.map((table) => store.logs.extendLease(table, clock.now() + REST_AFTER_FAULT));
    await Promise.all(leases).catch((err: unknown) => logger.warn({ err }, "results were not put off"));
  }
}
