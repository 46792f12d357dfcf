import { setTimeout } from "node:timers/promises";
import * as v from "valibot";
import type { TableProgress } from "../api/tournaments.ts";
import type { GameId } from "../games/game.ts";
import { type GroupId, type TableId, type TournamentId, tournamentIdSchema } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { LogEngine } from "../log/engine.ts";
import type { Decide } from "../log/kind.ts";
import type { LogListener } from "../log/live-log.ts";
import type { LogView } from "../log/stored-log.ts";
import type { TableReport } from "../table/order.ts";
import { waitingOn } from "../table/table.ts";
import type { Entry } from "../tournament/events.ts";
import { pairingJob, roundEvents, type Seeding } from "../tournament/rounds.ts";
import { pairsItselfAt } from "../tournament/schedule.ts";
import { hasTablesBehind, ordersOf, reportEvents } from "../tournament/tables.ts";
import type { Tournament } from "../tournament/tournament.ts";
import type { Services } from "./services.ts";
import type { TableService } from "./table-service.ts";
import { groupOf, TOURNAMENT_KIND, type TournamentTypes } from "./tournament-kind.ts";

/** Tables are made in waves, since their players come at once, and a thousand at once would hold up other tables' moves. */
const TABLES_IN_A_WAVE = 10;
const MILLISECONDS_BETWEEN_WAVES = 30;

export type SeedingSource = (group: GroupId, game: GameId) => Promise<Seeding>;

/** Pairs rounds, has their tables made and stopped, and takes their results. All of it is safe to repeat. */
export class TournamentRounds implements LogListener<TournamentTypes> {
  readonly #engine: LogEngine<TournamentTypes>;
  readonly #tables: TableService;
  readonly #services: Services;
  readonly #followGroup: (id: TournamentId) => Promise<unknown>;
  /** By tournament: the latest pass over what is due, and whether it has yet to begin. */
  readonly #passes = new Map<TournamentId, { readonly done: Promise<void>; isWaiting: boolean }>();
  #seedingOf: SeedingSource | undefined;
  #isStopped = false;

  constructor(
    engine: LogEngine<TournamentTypes>,
    tables: TableService,
    followGroup: (id: TournamentId) => Promise<unknown>,
    services: Services,
  ) {
    this.#engine = engine;
    this.#tables = tables;
    this.#followGroup = followGroup;
    this.#services = services;
    tables.ordered.sendResultsTo(TOURNAMENT_KIND, (runner, results) =>
      this.#record(v.parse(tournamentIdSchema, runner), results),
    );
  }

  /** Where a first round gets its order from. Without it, the order is drawn by lot. */
  seedWith(source: SeedingSource): void {
    this.#seedingOf = source;
  }

  onEntries(log: LogView<TournamentTypes>, _entries: readonly Entry[], isOwn: boolean): void {
    if (isOwn) this.onDue(log);
  }

  onDue({ id, state }: LogView<TournamentTypes>): void {
    const earlier = this.#passes.get(id);
    if (this.#isStopped || earlier?.isWaiting || !(hasTablesBehind(state) || this.#isDueToPair(state))) return;
    const done = Promise.resolve(earlier?.done)
      .then(() => {
        pass.isWaiting = false;
        return this.#doWhatIsDue(id);
      })
      .catch((err: unknown) => this.#services.logger.error({ err, tournament: id }, "a round was not carried on"))
      .finally(() => this.#passes.get(id) === pass && this.#passes.delete(id));
    const pass: { done: Promise<void>; isWaiting: boolean } = { done, isWaiting: true };
    this.#passes.set(id, pass);
  }

  /** Settles once the tables have followed what has been recorded so far. */
  async settled(id: TournamentId): Promise<void> {
    await this.#passes.get(id)?.done;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([...this.#passes.values()].map(({ done }) => done));
  }

  /** Works out the next pairing on another thread. Call it in the tournament's turn, which waits for it. */
  async pairing(tournament: Tournament, address: string): Promise<Decide<TournamentTypes>> {
    const { bots, clock, random } = this.#services;
    const { seq, round, setup } = tournament;
    const seeding = round === 0 ? await this.#seedingOf?.(groupOf(tournament), setup.game) : undefined;
    const job = pairingJob(tournament, seeding ?? new Map(), clock.now(), random);
    const rounds = await bots.run("pair", { address, priority: "foreground" }, async () => job);
    return (latest, context) =>
      rounds && latest.seq === seq ? ok(roundEvents(latest, rounds, context)) : refuse("unavailable");
  }

  /** Those of these tables at which someone has moved, or which are over. */
  async begunAmong(tables: readonly TableId[]): Promise<Result<Set<TableId>>> {
    const begun = new Set<TableId>();
    for (const id of tables) {
      const hasBegun = await this.#tables.engine.get(id).read(async (log) => {
        const hasMoves = (await log.history()).some(({ event }) => event.type === "game" && event.actor !== undefined);
        return ok(hasMoves || log.state.status === "finished");
      });
      if (!hasBegun.ok && hasBegun.refusal.code === "unavailable") return hasBegun;
      if (hasBegun.ok && hasBegun.value) begun.add(id);
    }
    return ok(begun);
  }

  /** Whom each of these tables is waiting for. */
  async progressOf(tables: readonly TableId[]): Promise<TableProgress[]> {
    const readings = tables.map((table) =>
      this.#tables.engine.get(table).read(({ state }): Result<TableProgress> => {
        if (!state.match) return refuse("notStarted");
        const { awaited, turnBeganAt } = state.match;
        return ok({
          table,
          missing: awaited?.seats ?? [],
          waitingOn: waitingOn(state),
          time: awaited?.until ?? turnBeganAt,
        });
      }),
    );
    return (await Promise.all(readings)).flatMap((reading) => (reading.ok ? [reading.value] : []));
  }

  #isDueToPair(tournament: Tournament): boolean {
    const dueAt = pairsItselfAt(tournament);
    return dueAt !== undefined && dueAt <= this.#services.clock.now();
  }

  /** The tournament stays due until this has succeeded. */
  async #doWhatIsDue(id: TournamentId): Promise<void> {
    await this.#followGroup(id);
    await this.#engine
      .get(id)
      .submitAfter(async ({ state }) =>
        this.#isDueToPair(state) ? this.pairing(state, groupOf(state)) : () => ok([]),
      );
    await this.#carryOutOrders(id);
  }

  async #carryOutOrders(id: TournamentId): Promise<void> {
    const orders = await this.#engine.get(id).read(({ state }) => ok(ordersOf(state, id, groupOf(state))));
    if (!orders.ok) return;
    while (orders.value.length > 0) {
      const reports = new Map<TableId, TableReport>();
      const wave = orders.value.splice(0, TABLES_IN_A_WAVE);
      const carrying = wave.map(async (order) => {
        const report = await this.#tables.ordered.carryOut(order);
        if (report.ok) reports.set(order.id, report.value);
      });
      await Promise.all(carrying);
      if (reports.size > 0) await this.#record(id, reports);
      if (orders.value[0]?.mayCreate) await setTimeout(MILLISECONDS_BETWEEN_WAVES);
    }
  }

  #record(id: TournamentId, reports: ReadonlyMap<TableId, TableReport>): Promise<Result<number>> {
    return this.#engine.get(id).submit((tournament, { date }) => ok(reportEvents(tournament, reports, date)));
  }
}
