import { setImmediate } from "node:timers/promises";
import DataLoader from "dataloader";
import * as v from "valibot";
import { itemAt } from "../games/list.ts";
import type { Card } from "../table/card.ts";
import { type Entry, eventSchema, type PersonId, type TableEvent, type TableId } from "../table/events.ts";
import type { Status } from "../table/table.ts";
import { type Engine, PAGE_ENTRIES, type Tail, type TailRow, type Write } from "./engine.ts";
import { GroupCommit } from "./group-commit.ts";
import type { Flag } from "./schema.ts";

export interface Append {
  readonly table: TableId;
  /** At least one. The first names the sequence number that the append expects to be free. */
  readonly entries: readonly Entry[];
  /** The id of the command behind the entries. */
  readonly command: string | undefined;
  readonly waitingOn: readonly PersonId[];
  /** When a deadline or a bot will next need the table. */
  readonly dueAt: number | undefined;
  /** Left out when unchanged. */
  readonly listing: Listing | undefined;
}

export interface Listing {
  readonly status: Status;
  readonly listed: boolean;
  /** May be deleted once it has been idle for long. */
  readonly clearable: boolean;
  readonly people: readonly PersonId[];
  readonly card: Card;
}

export interface StoredEntry {
  readonly entry: Entry;
  readonly command: string | null;
}

/** Says where and why a log cannot be read, and nothing of its content, which may be secret. */
export class UnreadableLog extends Error {
  constructor(table: TableId, seq: number, reason = "the log is damaged") {
    super(`The log of table ${table} cannot be read at entry ${seq}: ${reason}.`);
  }
}

const bodySchema = v.pipe(v.string(), v.parseJson(), eventSchema);

/** Each table's append-only log. */
export class Logs {
  readonly #engine: Engine;
  readonly #commits: GroupCommit;
  /** Hints come by the hundred, so the reads that they set off share a query. */
  readonly #reads = new DataLoader((tails: readonly Tail[]) => this.#readTails(tails), { cache: false });

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#commits = new GroupCommit(engine);
  }

  /** Settles once the entries are on disk, or with `false` if another append came first. */
  append(append: Append): Promise<boolean> {
    return this.#commits.add(toWrite(append));
  }

  async read(table: TableId, afterSeq = 0): Promise<StoredEntry[]> {
    const entries: StoredEntry[] = [];
    for (let after = afterSeq; ; after += PAGE_ENTRIES) {
      const page = await this.#readPage(table, after);
      entries.push(...page);
      if (page.length < PAGE_ENTRIES) return entries;
      await setImmediate();
    }
  }

  async #readPage(table: TableId, after: number): Promise<StoredEntry[]> {
    const rows = await this.#reads.load({ table, after });
    return rows.map(({ seq, at, command, body }) => {
      const event = v.safeParse(bodySchema, body);
      if (!event.success) throw new UnreadableLog(table, seq);
      return { entry: { seq, at, event: event.output }, command };
    });
  }

  async #readTails(tails: readonly Tail[]): Promise<TailRow[][]> {
    const found = tails.map((): TailRow[] => []);
    for (const row of await this.#engine.read(tails)) itemAt(found, row.tail).push(row);
    return found;
  }

  async seqOf(table: TableId, command: string): Promise<number | undefined> {
    const query = this.#engine.db.selectFrom("events").select("seq").where("table_id", "=", table);
    return (await query.where("command", "=", command).executeTakeFirst())?.seq;
  }

  /** Where each of these logs ends. A deleted table is left out. */
  async heads(tables: readonly TableId[]): Promise<Map<TableId, number>> {
    const { db, among } = this.#engine;
    const rows = await db.selectFrom("tables").select(["id", "seq"]).where("id", "in", among(tables)).execute();
    return new Map(rows.map(({ id, seq }) => [id, seq]));
  }

  /** Blanks a person's name and chat lines wherever they stand, and gives the tables touched. */
  async erase(person: PersonId): Promise<TableId[]> {
    const { db } = this.#engine;
    const rows = await db
      .selectFrom("events")
      .select(["table_id", "seq", "body"])
      .where("person", "=", person)
      .execute();
    await db.transaction().execute(async (transaction) => {
      for (const { table_id, seq, body } of rows) {
        const event = v.safeParse(bodySchema, body);
        await transaction
          .updateTable("events")
          .set({ body: event.success ? JSON.stringify(blanked(event.output)) : "" })
          .where("table_id", "=", table_id)
          .where("seq", "=", seq)
          .execute();
      }
    });
    return [...new Set(rows.map(({ table_id }) => table_id))];
  }

  /** Whether the latest append failed, within so many milliseconds. */
  hasFailedWithin(milliseconds: number): boolean {
    return performance.now() - (this.#commits.failedAt ?? Number.NEGATIVE_INFINITY) < milliseconds;
  }

  drained(): Promise<void> {
    return this.#commits.drained();
  }
}

function blanked(event: TableEvent): TableEvent {
  if (event.type === "joined") return { ...event, name: "" };
  return event.type === "said" ? { ...event, text: "" } : event;
}

function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

function toWrite({ table, entries, command, waitingOn, dueAt, listing }: Append): Write {
  const last = itemAt(entries, entries.length - 1);
  return {
    id: table,
    after_seq: last.seq - entries.length,
    seq: last.seq,
    updated_at: last.at,
    waiting: waitingOn.join(" "),
    due_at: dueAt ?? null,
    events: entries.map(({ seq, at, event }) => ({
      seq,
      at,
      command: seq === last.seq ? (command ?? null) : null,
      person: event.type === "joined" || event.type === "said" ? event.person : null,
      body: JSON.stringify(event),
    })),
    listing: listing && {
      status: listing.status,
      listed: flag(listing.listed),
      clearable: flag(listing.clearable),
      card: JSON.stringify(listing.card),
      people: listing.people,
      live: flag(listing.status === "open" || listing.status === "playing"),
    },
  };
}
