import { signal } from "@preact/signals";
import { type ClientMessage, type Rights, type ServerMessage, serverMessageSchema } from "../../api/socket.ts";
import type { GameId } from "../../games/game.ts";
import type { PersonId, TableId } from "../../lib/ids.ts";
import type { Refusal } from "../../lib/result.ts";
import type { Command } from "../../table/commands.ts";
import type { Entry } from "../../table/events.ts";
import { evolve, foldTable } from "../../table/evolve.ts";
import { memberOf, seatOf, type Table } from "../../table/table.ts";
import type { GameUi } from "../game-ui.ts";
import { toast } from "../kit/notices.tsx";
import { explain } from "../messages/explain.ts";
import { Connection } from "../net/connection.ts";
import { identify, newCommandId } from "../net/http.ts";
import { loadUi } from "../registry.ts";
import type { ClientTable } from "./client-table.ts";
import { forgetUnsent, keepUnsent, unsentAt } from "./unsent-commands.ts";

/** Folds what the connection brings into a `ClientTable`. */
export class TableClient {
  readonly client = signal<ClientTable>();
  readonly connection: Connection<ServerMessage, Command>;

  readonly #id: TableId;
  readonly #key: string | undefined;
  #entries: Entry[] = [];
  #person: PersonId | undefined;
  #rights: Rights | undefined;
  /** Whom the entries were redacted for. It differs from the rights' viewer between a `welcome` and its `reset`. */
  #viewer: Rights["viewer"] | undefined;
  #present: ReadonlySet<PersonId> = new Set();
  #lastSeen: readonly number[] = [];
  #spectators = 0;
  #ui: GameUi | undefined;
  #table: Table | undefined;

  constructor(id: TableId, key: string | undefined) {
    this.#id = id;
    this.#key = key;
    this.connection = new Connection({
      schema: serverMessageSchema,
      greeting: () => this.#greeting(),
      receive: (message) => this.#receive(message),
    });
  }

  #greeting(): ClientMessage {
    const resume = this.#viewer === undefined ? undefined : { after: this.#entries.length, viewer: this.#viewer };
    return { type: "watch", table: this.#id, key: this.#key, resume };
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.#person = message.person;
        this.#rights = message.rights;
        break;
      case "reset":
        this.#entries = message.entries;
        this.#viewer = this.#rights?.viewer;
        this.#table = undefined;
        break;
      case "entries":
        this.#append(message.entries);
        break;
      case "presence":
        this.#present = new Set(message.people);
        this.#lastSeen = message.lastSeen;
        this.#spectators = message.onlookers;
        break;
      default:
        return;
    }
    this.#publish();
  }

  /** Drops repeats, and asks again after a gap. */
  #append(entries: readonly Entry[]): void {
    this.#viewer ??= this.#rights?.viewer;
    for (const entry of entries) {
      if (entry.seq > this.#entries.length + 1) {
        this.connection.reconnect();
        return;
      }
      if (entry.seq > this.#entries.length) this.#entries.push(entry);
    }
  }

  #publish(): void {
    const opening = this.#entries[0]?.event;
    const rights = this.#rights;
    const ui = this.#ui;
    if (opening?.type !== "created" || !rights || rights.viewer !== this.#viewer) return;
    if (!ui) {
      void this.#loadGame(opening.setup.game);
      return;
    }
    const table = this.#fold(ui);
    if (!table) return;

    if (!this.client.peek()) this.#sendLeftovers();
    const member = rights.access === "replay" ? undefined : memberOf(table, this.#person);
    // A player who has been removed plays on.
    const me = member?.gone && seatOf(table, member.id) === undefined ? undefined : member;
    this.client.value = {
      id: this.#id,
      key: this.#key,
      ui,
      table,
      entries: this.#entries,
      rights,
      me,
      mySeat: seatOf(table, me?.id),
      isHost: me !== undefined && me.id === table.host,
      present: this.#present,
      lastSeen: this.#lastSeen,
      spectators: this.#spectators,
      isCutOff: this.connection.isLost,
      now: () => this.connection.now(),
      send: (command) => this.#send(command),
    };
  }

  #fold(ui: GameUi): Table | undefined {
    try {
      this.#table ??= foldTable(() => ui.rules, this.#entries);
      for (const entry of this.#entries.slice(this.#table.seq)) evolve(this.#table, entry);
    } catch (error) {
      console.error(error);
      // It may hold half of an entry.
      this.#table = undefined;
      this.connection.reportOutdated();
    }
    return this.#table;
  }

  async #loadGame(game: GameId): Promise<void> {
    this.#ui = await loadUi(game);
    if (this.#ui) this.#publish();
    else this.connection.giveUp({ code: "unreachable" });
  }

  /** What an earlier visit left unanswered. */
  #sendLeftovers(): void {
    for (const { id, command } of unsentAt(this.#id)) {
      void this.#deliver(id, command).then((refusal) => refusal && toast(explain(refusal, this.#ui)));
    }
  }

  async #send(command: Command): Promise<Refusal | undefined> {
    if (this.#person === undefined) {
      const identity = await identify();
      if (!identity.ok) return identity.refusal;
      // A socket keeps the cookie that it opened with.
      this.connection.reconnect();
    }
    const id = newCommandId();
    keepUnsent(this.#id, id, command);
    return this.#deliver(id, command);
  }

  async #deliver(id: string, command: Command): Promise<Refusal | undefined> {
    const refusal = await this.connection.send(id, command);
    forgetUnsent(id);
    return refusal;
  }
}
