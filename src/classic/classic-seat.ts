import { setTimeout } from "node:timers/promises";
import type { Seat } from "../games/game.ts";
import { GAMES } from "../games/registry.ts";
import { SECOND } from "../lib/duration.ts";
import { newId, newPersonId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { comparable, LONGEST_NAME, tidy } from "../lib/text.ts";
import type { TableMessage, TableWatcher } from "../live/table-service.ts";
import type { Command, Sender } from "../table/commands.ts";
import type { Entry, TableEvent } from "../table/events.ts";
import { evolve, foldTable } from "../table/evolve.ts";
import { memberAt, seatOf, type Table } from "../table/table.ts";
import type { Messages } from "./messages/en.ts";
import type { PortContext } from "./port-context.ts";
import { describeRefusal, describeResult } from "./wording.ts";

const RETRY_DELAY = SECOND;

/** What a client needs of its connection. */
interface SeatConnection {
  readonly context: PortContext;
  close(reason: string): void;
  fail(err: unknown): void;
}

/** A gateway, as it hears of the table. Each entry comes once, with the table as that entry leaves it. */
export interface Follower<State = unknown, Event = unknown> {
  onTable(event: TableEvent, classicSeat: ClassicSeat): void;
  /** `isOwn` is true for what follows from this client's own move. */
  onGame(event: Event, state: State, isOwn: boolean): void;
  /** After the last entry of a batch: the time to ask the client for something. */
  afterBatch(classicSeat: ClassicSeat, state: State | undefined): void;
}

/** A classic client as the table knows it: a watcher and a sender like any browser. */
export class ClassicSeat implements TableWatcher {
  readonly visitor: Sender;
  readonly #connection: SeatConnection;
  readonly #follower: Follower;
  #table: Table | undefined;
  #log: Entry[] = [];
  #stopWatching: (() => void) | undefined;
  #hasLeft = false;
  /** The table has taken the place away, so there is nothing left to resign. */
  #isReplaced = false;

  constructor(connection: SeatConnection, follower: Follower) {
    this.visitor = { person: newPersonId(connection.context.random), classic: true };
    this.#connection = connection;
    this.#follower = follower;
  }

  get table(): Table {
    if (!this.#table) throw new Error("The client is not watching the table yet.");
    return this.#table;
  }

  get log(): readonly Entry[] {
    return this.#log;
  }

  get seat(): Seat | undefined {
    return seatOf(this.table, this.visitor.person);
  }

  get hasJoined(): boolean {
    return !this.#hasLeft && this.#table?.members.has(this.visitor.person) === true;
  }

  get #messages(): Messages {
    return this.#connection.context.messages;
  }

  nameAt(seat: Seat): string {
    return memberAt(this.table, seat)?.name || this.#messages.player(seat + 1);
  }

  async watch(): Promise<Result<ClassicSeat>> {
    const { tables, table } = this.#connection.context;
    const watching = await tables.watch(table, this);
    if (!watching.ok) return watching;
    this.#stopWatching = watching.value;
    return ok(this);
  }

  /** Waits out a store that is away, as a browser would. */
  async submit(command: Command): Promise<Result<unknown>> {
    const { tables, table, random, stopping } = this.#connection.context;
    const id = newId(random);
    for (;;) {
      const result = await tables.submit(table, this.visitor, id, command);
      if (result.ok || result.refusal.code !== "unavailable" || stopping.aborted) return result;
      await setTimeout(RETRY_DELAY);
    }
  }

  async move(action: unknown): Promise<Result<unknown>> {
    const { match } = this.table;
    return match ? this.submit({ type: "move", turn: match.turn, action }) : refuse("notStarted");
  }

  /** For a protocol that cannot refuse a name: one that will not do is shortened, or numbered. Gives the name taken. */
  async sitAs(wanted: string, seat: Seat): Promise<Result<string>> {
    const letters = [...(comparable(tidy(wanted)) === "" ? this.#messages.notices.nameless : tidy(wanted))];
    for (let number = 1; ; number++) {
      const suffix = number === 1 ? "" : ` ${number}`;
      const name = tidy(letters.slice(0, LONGEST_NAME - suffix.length).join("") + suffix);
      const joined = await this.submit({ type: "join", name, sit: true, seat });
      if (joined.ok) return ok(name);
      if (joined.refusal.code !== "nameTaken") return joined;
    }
  }

  /** Frees the seat before the start, and resigns after it, unless it is the server that is leaving. */
  async leave(): Promise<void> {
    const { hasJoined } = this;
    this.#hasLeft = true;
    if (hasJoined && !this.#isReplaced && this.table.status !== "finished") {
      const left = await this.submit({ type: "leave" });
      if (!left.ok && !this.#connection.context.stopping.aborted) await this.submit({ type: "resign" });
    }
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  tell({ message }: TableMessage): void {
    if (this.#hasLeft) return;
    try {
      if (message.type === "denied") this.#closeAsReplaced(describeRefusal(message.refusal, this.#messages));
      if (message.type === "reset") this.#startOver(message.entries);
      if (message.type === "entries") this.#follow(message.entries);
    } catch (error) {
      this.#connection.fail(error);
    }
  }

  /** What the wire has already had is folded in silence. */
  #startOver(entries: readonly Entry[]): void {
    const known = this.#table?.seq ?? entries.length;
    this.#log = entries.slice(0, known);
    this.#table = foldTable((game) => GAMES[game], this.#log);
    if (known < entries.length) this.#follow(entries.slice(known));
  }

  #follow(entries: readonly Entry[]): void {
    const { table } = this;
    for (const entry of entries) {
      evolve(table, entry);
      this.#log.push(entry);
      const { event } = entry;
      if (this.#hasLostPlace()) this.#closeAsReplaced(this.#messages.notices.placeLost);
      if (event.type === "game") {
        const isOwn = event.actor !== undefined && event.actor === this.seat;
        this.#follower.onGame(event.event, table.match?.state, isOwn);
      } else {
        this.#follower.onTable(event, this);
      }
    }
    const outcome = table.match && table.game.outcome(table.match.state);
    if (outcome) this.#connection.close(describeResult(outcome.places, (seat) => this.nameAt(seat), this.#messages));
    else this.#follower.afterBatch(this, table.match?.state);
  }

  /** A client cannot follow a stand-in's moves, and a node that takes the port over counts this one's clients as gone. */
  #hasLostPlace(): boolean {
    const { table, seat } = this;
    const hasStandIn = seat !== undefined && table.match?.players[seat]?.standIn !== undefined;
    return hasStandIn || (seat === undefined && table.members.get(this.visitor.person)?.gone !== undefined);
  }

  #closeAsReplaced(reason: string): void {
    this.#isReplaced = true;
    this.#connection.close(reason);
  }
}
