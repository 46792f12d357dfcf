import { setImmediate } from "node:timers/promises";
import DataLoader from "dataloader";
import { type Expression, type SqlBool, sql } from "kysely";
import * as v from "valibot";
import { eventJson, type LogEntry } from "../lib/entry.ts";
import type { LogId, PersonId } from "../lib/ids.ts";
import { itemAt, sum } from "../lib/list.ts";
import { type Backend, PAGE_ENTRIES, type SummaryChange, type Tail, type TailRow } from "./backend.ts";
import { countErasure } from "./erased-text.ts";
import { GroupCommit } from "./group-commit.ts";
import { type Database, PARTS_OF_A_LOG } from "./schema.ts";

const MOST_CLAIMED_AT_ONCE = 500;
/** A command whose id begins so is in an index, and is found at once however long its log. */
export const INDEXED_COMMAND = "@";

/**
 * The condition of that index, which a query must repeat to the letter. Were it a function on SQLite, every append
 * would keep a copy of each page that it changes, in case the function failed. PostgreSQL orders text by its locale.
 */
export function isIndexedCommand({ isCluster }: Backend): Expression<boolean> {
  return isCluster ? sql`substr(command, 1, 1) = '@'` : sql`command >= '@' and command < 'A'`;
}

/** What the store must know of a kind of log. */
export interface LogFormat<Id extends LogId, Event> {
  readonly name: string;
  readonly idSchema: v.GenericSchema<string, Id>;
  readonly eventSchema: v.GenericSchema<unknown, Event>;
  /** Whose name or words an event holds. */
  personIn(event: Event): PersonId | undefined;
  /** The same event without them. */
  erase(event: Event): Event;
}

/** What is written with an append, so that questions about many logs need read none of them. */
export interface Summary {
  readonly waitingOn: readonly PersonId[];
  /** A few bytes of the kind's own, for what lists show and nearly every append changes. */
  readonly note?: string;
  /** When a deadline or a listener will next need the log. */
  readonly dueAt: number | undefined;
  /** To the rows of the kind's own SQL tables. */
  readonly changes: readonly SummaryChange[];
}

export interface StoredEntry<Event> {
  readonly entry: LogEntry<Event>;
  /** The id of the command whose last entry this is. */
  readonly command: string | null;
}

/** Says where and why a log cannot be read, and nothing of its content, which may be secret. */
export class UnreadableLog extends Error {
  constructor(log: LogId, seq: number, reason = "the log is damaged") {
    super(`Log ${log} cannot be read at entry ${seq}: ${reason}.`);
  }
}

const jsonSchema = v.pipe(v.string(), v.parseJson());

/** The append-only logs, of every kind. */
export class Logs {
  readonly #backend: Backend;
  readonly #commits: GroupCommit;
  /** Signals come by the hundred, so the reads that they set off share a query. */
  readonly #reads = new DataLoader((tails: readonly Tail[]) => this.#readTails(tails), { cache: false });

  constructor(backend: Backend) {
    this.#backend = backend;
    this.#commits = new GroupCommit(backend);
  }

  /** Settles once the entries are on disk, or with `false` if the log no longer ends just before the first. */
  append<Id extends LogId, Event>(
    format: LogFormat<Id, Event>,
    id: Id,
    entries: readonly LogEntry<Event>[],
    { waitingOn, note = "", dueAt, changes }: Summary,
    command?: string,
  ): Promise<boolean> {
    const last = itemAt(entries, entries.length - 1);
    return this.#commits.add({
      id,
      kind: format.name,
      after_seq: last.seq - entries.length,
      seq: last.seq,
      updated_at: last.at,
      waiting: waitingOn.join(" "),
      note,
      due_at: dueAt ?? null,
      events: entries.map((entry) => ({
        seq: entry.seq,
        at: entry.at,
        command: entry === last ? (command ?? null) : null,
        person: format.personIn(entry.event) ?? null,
        body: eventJson(entry),
      })),
      changes,
    });
  }

  /** For the summary of a whole log. Gives `false` if the log has grown past these entries. */
  replaceSummary<Id extends LogId, Event>(
    format: LogFormat<Id, Event>,
    id: Id,
    entries: readonly LogEntry<Event>[],
    { waitingOn, note = "", dueAt, changes }: Summary,
  ): Promise<boolean> {
    const { seq, at } = itemAt(entries, entries.length - 1);
    return this.#commits.add({
      id,
      kind: format.name,
      after_seq: seq,
      seq,
      updated_at: at,
      waiting: waitingOn.join(" "),
      note,
      due_at: dueAt ?? null,
      events: [],
      changes: [...changes, { table: "outdated_summaries", rows: [] }],
    });
  }

  async withOutdatedSummaries<Id extends LogId, Event>(format: LogFormat<Id, Event>): Promise<Id[]> {
    const { db } = this.#backend;
    const rows = await db.selectFrom("outdated_summaries").select("log_id").where("kind", "=", format.name).execute();
    return rows.map(({ log_id }) => v.parse(format.idSchema, log_id));
  }

  /** A log of another kind has no entries. */
  async read<Id extends LogId, Event>(
    format: LogFormat<Id, Event>,
    log: Id,
    afterSeq = 0,
  ): Promise<StoredEntry<Event>[]> {
    const entries: StoredEntry<Event>[] = [];
    for (let after = afterSeq; ; after += PAGE_ENTRIES) {
      const page = await this.#readPage(format, log, after);
      entries.push(...page);
      if (page.length < PAGE_ENTRIES) return entries;
      await setImmediate();
    }
  }

  async #readPage<Id extends LogId, Event>(
    { name, eventSchema }: LogFormat<Id, Event>,
    log: Id,
    after: number,
  ): Promise<StoredEntry<Event>[]> {
    const rows = await this.#reads.load({ log, kind: name, after });
    const bodySchema = v.pipe(jsonSchema, eventSchema);
    return rows.map(({ seq, at, command, body }) => {
      const event = v.safeParse(bodySchema, body);
      if (!event.success) throw new UnreadableLog(log, seq);
      return { entry: { seq, at, event: event.output }, command };
    });
  }

  async #readTails(tails: readonly Tail[]): Promise<TailRow[][]> {
    const found = tails.map((): TailRow[] => []);
    for (const row of await this.#backend.read(tails)) itemAt(found, row.tail).push(row);
    return found;
  }

  async seqOf(log: LogId, command: string): Promise<number | undefined> {
    const events = this.#backend.db.selectFrom("events").select("seq").where("command", "=", command);
    const query = command.startsWith(INDEXED_COMMAND)
      ? events.where("log_id", "=", log).where(isIndexedCommand(this.#backend))
      : events.where(this.#backend.isEventOf([log]));
    return (await query.executeTakeFirst())?.seq;
  }

  /** The entry from which a log is read: its first, or that of its latest checkpoint. */
  async startOf(log: LogId): Promise<number> {
    const query = this.#backend.db.selectFrom("checkpoints").select("seq").where("log_id", "=", log);
    return (await query.executeTakeFirst())?.seq ?? 1;
  }

  /** Where each of these logs ends. A deleted one is left out. */
  async heads(logs: readonly LogId[]): Promise<Map<LogId, number>> {
    const { db, among } = this.#backend;
    const rows = await db.selectFrom("logs").select(["id", "seq"]).where("id", "in", among(logs)).execute();
    return new Map(rows.map(({ id, seq }) => [id, seq]));
  }

  /** Leases the logs that are overdue, so that the other nodes leave them alone for a while. */
  async claimDue<Id extends LogId, Event>(format: LogFormat<Id, Event>, now: number, until: number): Promise<Id[]> {
    const { db, isCluster } = this.#backend;
    const overdue = db
      .selectFrom("logs")
      .select("id")
      .where("kind", "=", format.name)
      .where("due_at", "<=", now)
      .where("leased_until", "<=", now)
      .orderBy("due_at")
      .limit(MOST_CLAIMED_AT_ONCE)
      .$if(isCluster, (query) => query.forUpdate().skipLocked());
    const claim = db.updateTable("logs").set({ leased_until: until }).where("id", "in", overdue);
    return (await claim.returning("id").execute()).map(({ id }) => v.parse(format.idSchema, id));
  }

  async extendLease(log: LogId, until: number): Promise<void> {
    await this.#backend.db.updateTable("logs").set({ leased_until: until }).where("id", "=", log).execute();
  }

  /** Blanks a person's name and words in every log of a kind, and gives the logs touched. */
  async erase<Id extends LogId, Event>(format: LogFormat<Id, Event>, person: PersonId): Promise<Id[]> {
    const { db } = this.#backend;
    const rows = await db
      .selectFrom("events")
      .innerJoin("logs", "logs.id", "events.log_id")
      .select(["log_id", "events.seq", "body"])
      .where("person", "=", person)
      .where("kind", "=", format.name)
      .execute();
    const bodySchema = v.pipe(jsonSchema, format.eventSchema);
    await db.transaction().execute(async (transaction) => {
      for (const { log_id, seq, body } of rows) {
        const event = v.safeParse(bodySchema, body);
        await transaction
          .updateTable("events")
          .set({ body: event.success ? JSON.stringify(format.erase(event.output)) : "" })
          .where("person", "=", person)
          .where("log_id", "=", log_id)
          .where("seq", "=", seq)
          .execute();
      }
    });
    return [...new Set(rows.map(({ log_id }) => v.parse(format.idSchema, log_id)))];
  }

  /** Whether the latest append failed, within so many milliseconds. */
  hasFailedWithin(milliseconds: number): boolean {
    return performance.now() - (this.#commits.failedAt ?? Number.NEGATIVE_INFINITY) < milliseconds;
  }

  drained(): Promise<void> {
    return this.#commits.drained();
  }
}

/** Deletes the logs whose rows meet a condition, with all that belongs to them, and gives their number. */
export function deleteLogs({ db, among, isEventOf }: Backend, condition: Expression<SqlBool>): Promise<number> {
  return db.transaction().execute(async (transaction: Database) => {
    // The update holds off appends. The rows go last, since SQLite finds a log's events from its row.
    const locking = transaction.updateTable("logs").set({ due_at: null }).where(condition);
    const locked = await locking.returning(["id", "seq"]).execute();
    const ids = locked.map(({ id }) => id);
    if (ids.length === 0) return 0;
    const { numDeletedRows } = await transaction.deleteFrom("events").where(isEventOf(ids)).executeTakeFirst();
    const isDamaged = numDeletedRows < sum(locked.map(({ seq }) => seq));
    if (isDamaged) await transaction.deleteFrom("events").where("log_id", "in", among(ids)).execute();
    for (const part of Object.values(PARTS_OF_A_LOG)) {
      await transaction.deleteFrom(part).where("log_id", "in", among(ids)).execute();
    }
    await transaction.deleteFrom("logs").where("id", "in", among(ids)).execute();
    await countErasure(transaction);
    return ids.length;
  });
}
