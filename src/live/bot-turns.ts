import { createHash } from "node:crypto";
import type { MoveJob } from "../bots/jobs.ts";
import type { Requester } from "../bots/pool.ts";
import type { BotLevel, Seat } from "../games/game.ts";
import { SECOND } from "../lib/duration.ts";
import type { TableId } from "../lib/ids.ts";
import { ok } from "../lib/result.ts";
import type { LogEngine } from "../log/engine.ts";
import type { LogListener } from "../log/live-log.ts";
import type { LogView } from "../log/stored-log.ts";
import { botMayMoveAt, isLeftToBots, personsPlaying } from "../table/bots.ts";
import { decideForBot } from "../table/decide.ts";
import { type Entry, gameEventsOf } from "../table/events.ts";
import { redact } from "../table/redact.ts";
import { isMoveOrChat } from "../table/summary.ts";
import { botAt, mayAct, type Table, waitingOn } from "../table/table.ts";
import type { Services } from "./services.ts";
import type { TableTypes } from "./table-kind.ts";

/** A script that reads a table over HTTP is watching it for so long. */
const WATCHED_AFTER_READING = 10 * SECOND;

/** The game as one seat may see it, folded up to an entry. */
interface SeatView {
  readonly state: unknown;
  seq: number;
}

/** One bot's go at one turn. It ends unheard if another takes its place. */
interface Attempt {
  readonly seat: Seat;
  readonly turn: number;
  readonly level: BotLevel;
  /** False for a chance to challenge, which the bot may let pass. */
  readonly isWaitedOn: boolean;
  readonly notBefore: number;
  readonly requester: Requester;
  isOver: boolean;
}

interface BotTable {
  log: LogView<TableTypes>;
  /** The last entry known to be on disk. */
  seq: number;
  watchedUntil: number;
  readonly views: Map<Seat, SeatView>;
  readonly attempts: Map<Seat, Attempt>;
}

/** Plays for the bots. Like any client, it folds what each seat may see, and submits moves. */
export class BotTurns implements LogListener<TableTypes> {
  readonly #engine: LogEngine<TableTypes>;
  readonly #services: Services;
  /** Only tables at which a bot has had a seat. */
  readonly #tables = new Map<TableId, BotTable>();
  #isStopped = false;

  constructor(engine: LogEngine<TableTypes>, services: Services) {
    this.#engine = engine;
    this.#services = services;
  }

  onLoad(log: LogView<TableTypes>): void {
    this.#follow(log, []);
    this.#startAttempts(log);
  }

  onEntries(log: LogView<TableTypes>, entries: readonly Entry[], isOwn: boolean): void {
    if (!this.#tables.has(log.id) && isMoveOrChat(log.state, entries)) return;
    this.#follow(log, entries);
    // The node that wrote an entry does the thinking, so that a cluster does not think each thought several times.
    if (isOwn) this.#startAttempts(log);
    else this.onWatch(log);
  }

  onDue(log: LogView<TableTypes>): void {
    this.#startAttempts(log);
  }

  /** No sweep looks after a table that is left to bots: each node on which it is watched does. */
  onWatch(log: LogView<TableTypes>): void {
    if (isLeftToBots(log.state)) this.#startAttempts(log);
  }

  /** For someone who has been shown the table without a connection to it. */
  onRead(log: LogView<TableTypes>): void {
    if (!isLeftToBots(log.state)) return;
    this.#tableOf(log).watchedUntil = this.#services.clock.now() + WATCHED_AFTER_READING;
    this.#startAttempts(log);
  }

  onUnload(id: TableId): void {
    this.#tables.delete(id);
  }

  isUsing(id: TableId): boolean {
    const attempts = this.#tables.get(id)?.attempts.values() ?? [];
    return [...attempts].some(({ isOver }) => !isOver);
  }

  stop(): void {
    this.#isStopped = true;
  }

  #tableOf(log: LogView<TableTypes>): BotTable {
    let bots = this.#tables.get(log.id);
    if (!bots) {
      bots = { log, seq: log.seq, watchedUntil: 0, views: new Map(), attempts: new Map() };
      this.#tables.set(log.id, bots);
    }
    return bots;
  }

  /** Keeps the views up to date, and drops the attempts that the table has moved past. */
  #follow(log: LogView<TableTypes>, entries: readonly Entry[]): void {
    const table = log.state;
    if (!this.#tables.has(log.id) && !table.seats.some((_, seat) => botAt(table, seat))) return;
    const bots = this.#tableOf(log);
    bots.log = log;
    bots.seq = log.seq;
    for (const [seat, view] of bots.views) evolveView(table, seat, view, entries);
    for (const { seat, turn } of bots.attempts.values()) {
      const stillStands = turn === table.match?.turn && botAt(table, seat) && mayAct(table).includes(seat);
      if (!stillStands) bots.attempts.delete(seat);
    }
  }

  #startAttempts(log: LogView<TableTypes>): void {
    const table = log.state;
    for (const seat of mayAct(table)) {
      const level = botAt(table, seat);
      if (!level || !table.match || this.#isStopped) continue;
      const bots = this.#tableOf(log);
      const requester = this.#requesterFor(table);
      if (bots.attempts.has(seat) || !this.#isWanted(bots, requester)) continue;

      const notBefore = Math.max(botMayMoveAt(table, seat), table.at + this.#services.botPace);
      const isWaitedOn = waitingOn(table).includes(seat);
      const attempt = { seat, turn: table.match.turn, level, isWaitedOn, notBefore, requester, isOver: false };
      bots.attempts.set(seat, attempt);
      void this.#play(bots, attempt);
    }
  }

  #requesterFor(table: Table): Requester {
    const { addresses } = this.#services;
    if (isLeftToBots(table)) return { address: addresses.of([table.host]), priority: "background" };
    return { address: addresses.of(personsPlaying(table)), priority: "foreground" };
  }

  #isWanted({ log, watchedUntil }: BotTable, { priority }: Requester): boolean {
    if (priority === "foreground" || this.#services.clock.now() < watchedUntil) return true;
    return this.#engine.get(log.id).watchers.all.size > 0;
  }

  #isCurrent(bots: BotTable, attempt: Attempt): boolean {
    return !this.#isStopped && bots.attempts.get(attempt.seat) === attempt;
  }

  /** The next watcher, or the sweep of overdue tables, starts another. */
  #giveUp(bots: BotTable, attempt: Attempt): void {
    if (this.#isCurrent(bots, attempt)) bots.attempts.delete(attempt.seat);
  }

  async #play(bots: BotTable, attempt: Attempt): Promise<void> {
    const { clock, logger } = this.#services;
    const { seat, requester, notBefore } = attempt;
    const action = await this.#services.bots
      .run("choose", requester, () => this.#botJob(bots, attempt))
      .catch((err: unknown) => {
        if (this.#isCurrent(bots, attempt)) logger.error({ err, table: bots.log.id, seat }, "a bot failed");
      });
    if (this.#isCurrent(bots, attempt) && (action !== undefined || attempt.isWaitedOn)) {
      if (clock.now() < notBefore) await new Promise<void>((resolve) => clock.at(notBefore, resolve));
      await this.#submit(bots, attempt, action);
    }
    attempt.isOver = true;
  }

  /** Called once a thread is free. Gives nothing if the move is no longer wanted. */
  async #botJob(bots: BotTable, attempt: Attempt): Promise<MoveJob | undefined> {
    const { seat, level, requester } = attempt;
    const isWanted = (): boolean => this.#isCurrent(bots, attempt) && this.#isWanted(bots, requester);
    if (isWanted() && bots.views.get(seat)?.seq !== bots.seq) await this.#readView(bots, seat);
    const view = bots.views.get(seat);
    if (!isWanted() || view?.seq !== bots.seq) {
      this.#giveUp(bots, attempt);
      return undefined;
    }
    const { game, setup } = bots.log.state;
    const words = this.#services.words.loadedFor(game, setup.settings).graph;
    return {
      game: game.id,
      settings: setup.settings,
      state: view.state,
      seat,
      level,
      gameSeed: gameSeedOf(bots.log.id, seat),
      words,
    };
  }

  /** Needed for a seat's first turn since the table was loaded, and after entries that this node never heard of. */
  async #readView(bots: BotTable, seat: Seat): Promise<void> {
    await this.#engine.get(bots.log.id).read(async (log) => {
      const { game, setup, seats } = log.state;
      const view = bots.views.get(seat) ?? { state: game.initial(setup.settings, seats.length), seq: 0 };
      evolveView(log.state, seat, view, await log.history(view.seq));
      bots.views.set(seat, view);
      return ok(undefined);
    });
  }

  /** Falls back on the game's plain move if the bot has none that is legal. */
  async #submit(bots: BotTable, attempt: Attempt, action: unknown): Promise<void> {
    if (!this.#isCurrent(bots, attempt)) return;
    const { id } = bots.log;
    const { seat, turn } = attempt;
    const result = await this.#engine
      .get(id)
      .submit((table, context) => decideForBot(table, { seat, turn, action }, context));
    if (result.ok) return;
    const { code } = result.refusal;
    if (code === "unavailable" || action === undefined) return this.#giveUp(bots, attempt);
    this.#services.logger.error({ table: id, seat, code }, "a bot's move was refused");
    await this.#submit(bots, attempt, undefined);
  }
}

/** Does nothing unless the entries come next. */
function evolveView(table: Table, seat: Seat, view: SeatView, entries: readonly Entry[]): void {
  if (entries[0]?.seq !== view.seq + 1) return;
  const seen = entries.map((entry) => redact(table, entry, seat));
  for (const event of gameEventsOf(seen)) table.game.evolve(view.state, event);
  view.seq += entries.length;
}

/** Made from the table's id, so that it is the same on every node and after a restart. */
function gameSeedOf(table: TableId, seat: Seat): number {
  return createHash("sha256").update(`${table} ${seat}`).digest().readUint32BE();
}
