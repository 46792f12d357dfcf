import type { Created, TableView } from "../api/http.ts";
import type { ServerRefusalCode } from "../api/refusals.ts";
import type { GameId, GameRecord, Seat } from "../games/game.ts";
import { GAMES } from "../games/registry.ts";
import { DAY } from "../lib/duration.ts";
import { newTableId, type PersonId, type TableId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { LogEngine } from "../log/engine.ts";
import type { Decide } from "../log/kind.ts";
import type { LogView } from "../log/stored-log.ts";
import type { LogMessage, OutgoingMessage, Resume, Watcher } from "../log/watchers.ts";
import { MOST_LIVE_TABLES_READ } from "../store/tables.ts";
import { takeSeatBack } from "../table/absence.ts";
import { accessOf, keysFor } from "../table/access.ts";
import { isReservedFor } from "../table/card.ts";
import type { Command, Sender, Visitor } from "../table/commands.ts";
import { decide } from "../table/decide.ts";
import { gameEventsOf, type TableEvent } from "../table/events.ts";
import { type Creator, importEvents, openingEvents, type Plan, planForManaged, setupFor } from "../table/opening.ts";
import { redact } from "../table/redact.ts";
import { isRematchCommand } from "../table/rematch.ts";
import type { Setup } from "../table/setup.ts";
import { memberAt, memberOf, type Status, type Table, waitingOn } from "../table/table.ts";
import { BotTurns } from "./bot-turns.ts";
import { ClassicAddresses, type ClassicPorts } from "./classic-ports.ts";
import type { LoadedGroups } from "./loaded-groups.ts";
import { OrderedTables } from "./ordered-tables.ts";
import { PresenceTracker } from "./presence-tracker.ts";
import { mayAffectRematch, Rematches } from "./rematches.ts";
import type { Services } from "./services.ts";
import { TABLE_KIND, TABLE_PRESENCE, type TableContext, type TableTypes } from "./table-kind.ts";

export const MOST_LIVE_TABLES_HOSTED = 100;
/** How long unstarted tables that nobody came to, and people who never sat down anywhere, are kept. */
export const UNUSED_LIFETIME = 7 * DAY;

/** The ways to meet other people at a table, which a managed member has only in their group. */
const WAYS_TO_MEET_PEOPLE: readonly Command["type"][] = ["join", "sit", "setOptions"];

/** A table's game, as far as one visitor may see it. */
export interface SeenGame extends GameRecord<unknown, unknown> {
  readonly game: GameId;
  readonly isImported: boolean;
  /** True of an imported record too, even one that stops early. */
  readonly isFinished: boolean;
  /** By seat: who gets puzzles from its mistakes. All of a record's go to whoever opened it. */
  readonly learners: readonly (PersonId | undefined)[];
}

/** What a classic port needs to know of its table before anyone has joined. It holds nothing secret. */
export interface Outline {
  readonly setup: Setup;
  readonly status: Status;
  readonly freeSeats: readonly Seat[];
  readonly classicMembers: readonly PersonId[];
  /** The site time of the latest entry. */
  readonly updatedAt: number;
}

export type TableWatcher = Watcher<TableTypes>;
export type TableMessage = OutgoingMessage<LogMessage<TableTypes>>;

/** The way in to every table, for the web server and the TCP gateways alike. */
export class TableService {
  readonly engine: LogEngine<TableTypes>;
  readonly ordered: OrderedTables;
  readonly #groups: LoadedGroups;
  readonly #services: Services;
  readonly #classicAddresses: ClassicAddresses;
  readonly #presence: PresenceTracker<TableTypes>;
  readonly #botTurns: BotTurns;
  readonly #rematches: Rematches;

  constructor(services: Services, groups: LoadedGroups) {
    const { store, clock, logger, words } = services;
    this.#services = services;
    this.#groups = groups;
    this.engine = new LogEngine({ kind: TABLE_KIND, store, clock, logger, contextOf: (log) => this.#contextOf(log) });
    this.#classicAddresses = new ClassicAddresses(store.ports);
    this.#presence = new PresenceTracker(this.engine, TABLE_PRESENCE, services);
    this.#botTurns = new BotTurns(this.engine, services);
    this.#rematches = new Rematches(this.engine, services);
    this.ordered = new OrderedTables(this.engine, services);
    groups.tie(this.engine, (table) => table.group?.id);
    for (const listener of [words, this.#classicAddresses, this.#presence, this.#botTurns, this.ordered]) {
      this.engine.addListener(listener);
    }
  }

  /** With no creator, the table's first guest becomes its host. */
  async create(wanted: Plan, creator: Creator | undefined, classic?: ClassicPorts): Promise<Result<Created>> {
    const { clock, random } = this.#services;
    const game = GAMES[wanted.game];
    const allowed = creator && (await this.#isManaged(creator.person)) ? planForManaged(game, wanted) : ok(wanted);
    if (!allowed.ok) return allowed;
    const plan = allowed.value;
    const setup = this.#setupFor(plan, classic);
    if (!setup.ok) return setup;
    const words = await this.#services.words.wordsFor(game, setup.value.settings);
    if (!words) return refuse<ServerRefusalCode>("noSuchWordList");
    if (creator && (await this.#hasTooManyTables(creator.person))) {
      return refuse<ServerRefusalCode>("tooManyTables", { most: MOST_LIVE_TABLES_HOSTED });
    }

    const settings = await this.#services.words.withStoredName(game, setup.value.settings);
    const world = { now: clock.now(), random, words: words.list };
    const events = openingEvents(game, { ...setup.value, settings }, plan, creator, world);
    if (!events.ok) return events;
    const created = await this.#createLog(events.value, creator?.person);
    return created.ok && plan.classic && classic ? this.#openPort(created.value, classic) : created;
  }

  import(game: GameId, record: GameRecord<unknown, unknown>, owner: PersonId): Promise<Result<Created>> {
    return this.#createLog(importEvents(GAMES[game], record, owner, this.#services.random), owner);
  }

  /** Gives the sequence number that the command reached, once it is on disk. `id` makes it safe to repeat. */
  submit(table: TableId, sender: Sender, id: string, command: Command): Promise<Result<number>> {
    if (isRematchCommand(command)) return this.#rematches.answer(table, sender, id, command);
    const decideIt: Decide<TableTypes> = (state, context) => decide(state, sender, command, context);
    const log = this.engine.get(table);
    const commandId = `${sender.person}:${id}`;
    const submitted = WAYS_TO_MEET_PEOPLE.includes(command.type)
      ? log.submitAfter(({ state }) => this.#unlessBarredAsManaged(state, sender, decideIt), commandId)
      : log.submit(decideIt, commandId);
    return mayAffectRematch(command) ? this.#rematches.follow(table, submitted) : submitted;
  }

  /** Tells the watcher of the table from now on, and gives the function that stops. */
  async watch(id: TableId, watcher: TableWatcher, resume?: Resume<TableTypes>): Promise<Result<() => void>> {
    const watching = await this.engine.get(id).watch(watcher, resume);
    if (!watching.ok) return watching;
    const { log, stop } = watching.value;
    const { person } = watcher.visitor;
    // A player who has been missed takes their seat back by arriving.
    if (person && takeSeatBack(log.state, person).length > 0) {
      await this.engine.get(id).submit((table, context) => decide(table, { person }, { type: "return" }, context));
    }
    if (log.state.rematch) await this.#rematches.update(id);
    return ok(stop);
  }

  view(id: TableId, visitor: Visitor, after = 0): Promise<Result<TableView>> {
    return this.engine.get(id).read(async (log, context) => {
      const table = log.state;
      const rights = TABLE_KIND.rightsOf(table, visitor, context);
      if (!rights.ok) return rights;
      this.#botTurns.onRead(log);
      const entries = (await log.history(after)).map((entry) => redact(table, entry, rights.value.viewer));
      return ok({
        now: this.#services.clock.now(),
        rights: rights.value,
        status: table.status,
        turn: table.match?.turn,
        waitingOn: waitingOn(table),
        entries,
      });
    });
  }

  outline(id: TableId): Promise<Result<Outline>> {
    return this.engine.get(id).read(({ state: { setup, status, seats, members, at } }): Result<Outline> => {
      if (status === "closed") return refuse("noSuchTable");
      const freeSeats = seats.flatMap((person, seat) => (person === undefined ? [seat] : []));
      const classics = [...members.values()].filter(({ kind, gone }) => kind === "classic" && !gone);
      return ok({ setup, status, freeSeats, classicMembers: classics.map((member) => member.id), updatedAt: at });
    });
  }

  game(id: TableId, visitor: Visitor): Promise<Result<SeenGame>> {
    return this.engine.get(id).read(async (log, context) => {
      const table = log.state;
      const rights = TABLE_KIND.rightsOf(table, visitor, context);
      if (!rights.ok) return rights;
      if (!table.match) return refuse("notStarted");
      const entries = (await log.history()).map((entry) => redact(table, entry, rights.value.viewer));
      return ok({
        game: table.setup.game,
        settings: table.setup.settings,
        learners: table.match.players.map(({ owner }) => {
          const member = memberOf(table, table.match?.imported ? table.host : owner);
          return member?.kind === "person" ? member.id : undefined;
        }),
        isImported: table.match.imported,
        isFinished: table.status === "finished",
        names: table.seats.map((_, seat) => memberAt(table, seat)?.name ?? ""),
        events: gameEventsOf(entries),
        forfeits: table.match.players.map(({ withdrew }) => (withdrew === "resigned" ? undefined : withdrew)),
      });
    });
  }

  /** For a table whose classic port has changed. */
  reload(id: TableId): Promise<void> {
    return this.engine.get(id).reload();
  }

  async sweep(): Promise<void> {
    await this.#presence.sweep();
    await this.engine.sweep();
    await this.#rematches.sweep();
  }

  async clearUnused(): Promise<void> {
    const { store, clock, logger } = this.#services;
    const since = clock.now() - UNUSED_LIFETIME;
    const tables = await store.tables.clearIdleSince(since);
    const people = await store.people.clearUnusedSince(since);
    if (tables > 0) await this.engine.compareWithStore();
    if (tables + people > 0) logger.info({ tables, people }, "cleared what was never used");
  }

  async close(): Promise<void> {
    this.#botTurns.stop();
    await this.ordered.stop();
    await this.engine.close();
    await this.#presence.stop();
  }

  #contextOf(log: LogView<TableTypes>): TableContext {
    const { clock, random, words } = this.#services;
    return {
      now: clock.now(),
      random,
      words: words.loadedFor(log.state.game, log.state.setup.settings).list,
      presence: this.#presence.at(log),
      classicAddress: this.#classicAddresses.of(log.id),
      group: log.state.group && this.#groups.get(log.state.group.id),
    };
  }

  #setupFor(plan: Plan, classic: ClassicPorts | undefined): Result<Setup> {
    if (!plan.classic) return setupFor(GAMES[plan.game], plan);
    return classic ? classic.setupFor(plan) : refuse<ServerRefusalCode>("noClassicPort");
  }

  /** Outside their group, a managed member neither goes to another's table nor has a guest at their own. */
  async #unlessBarredAsManaged(
    { group, host }: Table,
    sender: Sender,
    decideIt: Decide<TableTypes>,
  ): Promise<Decide<TableTypes>> {
    if (group) return decideIt;
    const managed = await this.#services.store.groups.managedAmong(host ? [sender.person, host] : [sender.person]);
    if (managed.size === 0) return decideIt;
    if (managed.has(sender.person)) return () => refuse("managedMember");
    return (table) => {
      // Someone with no link must not learn that the table exists.
      const access = accessOf(table, sender);
      return access.ok ? refuse("notInvited") : access;
    };
  }

  async #isManaged(person: PersonId): Promise<boolean> {
    return (await this.#services.store.groups.managerOf(person)) !== undefined;
  }

  async #hasTooManyTables(person: PersonId): Promise<boolean> {
    const live = await this.#services.store.tables.live(person, MOST_LIVE_TABLES_READ);
    // Or others could use up a person's tables by inviting them.
    return live.filter(({ card }) => !isReservedFor(card, person)).length >= MOST_LIVE_TABLES_HOSTED;
  }

  async #createLog(events: readonly TableEvent[], owner: PersonId | undefined): Promise<Result<Created>> {
    const id = newTableId(this.#services.random);
    const created = await this.engine.get(id).create(events);
    if (!created.ok) return created;
    const table = created.value.state;
    return ok({ id, keys: keysFor(table, { person: owner, key: table.keys?.invite }, "invited") });
  }

  async #openPort(created: Created, classic: ClassicPorts): Promise<Result<Created>> {
    const opened = await classic.open(created.id);
    if (!opened.ok) await this.#services.store.tables.delete(created.id);
    await this.reload(created.id);
    return opened.ok ? ok(created) : opened;
  }
}
