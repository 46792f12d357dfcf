import type { Created, TableView } from "../api/http.ts";
import type { ServerRefusalCode } from "../api/refusals.ts";
import type { GameId, GameRecord, Seat } from "../games/game.ts";
import { GAMES } from "../games/registry.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import type { Command, Sender, Visitor } from "../table/commands.ts";
import type { PersonId, TableEvent, TableId } from "../table/events.ts";
import { newId } from "../table/keys.ts";
import { type Founder, importEvents, openingEvents, type Plan, setupFor } from "../table/opening.ts";
import { keysFor, redact } from "../table/redact.ts";
import type { Setup } from "../table/setup.ts";
import { memberAt, type Status, waitingOn } from "../table/table.ts";
import { rightsOf } from "./audience.ts";
import type { ClassicDoor } from "./classic-door.ts";
import { Ledger } from "./ledger.ts";
import { LiveTables } from "./live-tables.ts";
import { Rematches } from "./rematches.ts";
import type { Services } from "./services.ts";
import type { Resume, Watcher } from "./watcher.ts";

export const MOST_LIVE_TABLES_HOSTED = 100;

/** A table's game, as far as one visitor may see it. */
export interface SeenGame extends GameRecord<unknown, unknown> {
  readonly game: GameId;
  readonly hasOutcome: boolean;
}

/** What a classic port needs to know of its table before anyone has joined. It holds nothing secret. */
export interface Outline {
  readonly setup: Setup;
  readonly status: Status;
  readonly freeSeats: readonly Seat[];
  readonly classicMembers: readonly PersonId[];
}

/** The way in to every table, for the web server and the TCP gateways alike. */
export class Host {
  readonly tables: LiveTables;
  readonly #services: Services;
  readonly #rematches: Rematches;

  constructor(services: Services) {
    this.#services = services;
    this.tables = new LiveTables(services);
    this.#rematches = new Rematches(this.tables, services);
  }

  /** With no founder, the table's first guest becomes its host. */
  async create(plan: Plan, founder: Founder | undefined, classic?: ClassicDoor): Promise<Result<Created>> {
    const { store, clock, random } = this.#services;
    const game = GAMES[plan.game];
    const setup = this.#setupFor(plan, classic);
    if (!setup.ok) return setup;
    const words = await this.#services.words.wordsFor(game, setup.value.settings);
    if (!words) return refuse<ServerRefusalCode>("noSuchWordList");
    if (
      founder &&
      (await store.tables.live(founder.person, MOST_LIVE_TABLES_HOSTED)).length >= MOST_LIVE_TABLES_HOSTED
    ) {
      return refuse<ServerRefusalCode>("tooManyTables", { most: MOST_LIVE_TABLES_HOSTED });
    }

    const settings = await this.#services.words.withStoredName(game, setup.value.settings);
    const world = { now: clock.now(), random, words: words.list };
    const events = openingEvents(game, { ...setup.value, settings }, plan, founder, world);
    if (!events.ok) return events;
    const created = await this.#found(events.value, founder?.person);
    return created.ok && plan.classic && classic ? this.#openPort(created.value, classic) : created;
  }

  #setupFor(plan: Plan, classic: ClassicDoor | undefined): Result<Setup> {
    if (!plan.classic) return setupFor(GAMES[plan.game], plan);
    return classic ? classic.setupFor(plan) : refuse<ServerRefusalCode>("noClassicPort");
  }

  async #openPort(created: Created, classic: ClassicDoor): Promise<Result<Created>> {
    const opened = await classic.open(created.id);
    if (!opened.ok) await this.#services.store.tables.delete(created.id);
    await this.tables.get(created.id).reload();
    return opened.ok ? ok(created) : opened;
  }

  import(game: GameId, record: GameRecord<unknown, unknown>, owner: PersonId): Promise<Result<Created>> {
    return this.#found(importEvents(GAMES[game], record, owner, this.#services.random), owner);
  }

  async #found(events: readonly TableEvent[], owner: PersonId | undefined): Promise<Result<Created>> {
    const { store, clock, random } = this.#services;
    const id = newId(random);
    if (!(await Ledger.found(store.logs, id, events, clock.now()))) return refuse<ServerRefusalCode>("unavailable");
    return this.tables
      .get(id)
      .read(async ({ table }) =>
        ok({ id, keys: keysFor(table, { person: owner, key: table.keys?.invite }, "invited") }),
      );
  }

  /** Gives the sequence number that the command reached, once it is on disk. `id` makes it safe to repeat. */
  submit(table: TableId, sender: Sender, id: string, command: Command): Promise<Result<number>> {
    return this.#rematches.submit(table, sender, id, command);
  }

  /** Tells the watcher of the table from now on, and gives the function that stops. */
  async watch(table: TableId, watcher: Watcher, resume?: Resume): Promise<Result<() => void>> {
    const watching = await this.tables.get(table).watch(watcher, resume);
    if (watching.ok) await this.#rematches.update(table);
    return watching;
  }

  view(id: TableId, visitor: Visitor, after = 0): Promise<Result<TableView>> {
    const live = this.tables.get(id);
    return live.read(async (ledger) => {
      const { table } = ledger;
      const rights = rightsOf(table, visitor, live.audience.classicAddress);
      if (!rights.ok) return rights;
      live.noteReader(table);
      const entries = (await ledger.history(after)).map((entry) => redact(table, entry, rights.value.viewer));
      const now = this.#services.clock.now();
      return ok({
        now,
        rights: rights.value,
        status: table.status,
        turn: table.match?.turn,
        waitingOn: waitingOn(table),
        entries,
      });
    });
  }

  outline(id: TableId): Promise<Result<Outline>> {
    return this.tables.get(id).read(async ({ table: { setup, status, seats, members } }) => {
      if (status === "closed") return refuse("noSuchTable");
      const freeSeats = seats.flatMap((person, seat) => (person === undefined ? [seat] : []));
      const classics = [...members.values()].filter(({ kind, gone }) => kind === "classic" && !gone);
      return ok({ setup, status, freeSeats, classicMembers: classics.map((member) => member.id) });
    });
  }

  game(id: TableId, visitor: Visitor): Promise<Result<SeenGame>> {
    return this.tables.get(id).read(async (ledger) => {
      const { table } = ledger;
      const rights = rightsOf(table, visitor, undefined);
      if (!rights.ok) return rights;
      if (!table.match) return refuse("notStarted");
      return ok({
        game: table.setup.game,
        settings: table.setup.settings,
        hasOutcome: table.game.outcome(table.match.state) !== undefined,
        names: table.seats.map((_, seat) => memberAt(table, seat)?.name ?? ""),
        events: await ledger.gameAsSeenBy(rights.value.viewer),
      });
    });
  }
}
