// Every move takes this path, so it uses prepared statements, many rows at a time, and no query builder.
import type { SqliteDatabase } from "kysely";
import type Libsql from "libsql";
import type { LogId } from "../lib/ids.ts";
import type { SummaryChange, Write } from "./backend.ts";

/** A call into libsql costs more than the row that it writes. A few fixed sizes keep the statements few. */
const ROWS_AT_ONCE = [64, 8, 1];

/** A statement over a list of rows. */
class Bulk {
  readonly #statements: readonly { readonly length: number; readonly text: string }[];

  constructor(width: number, around: (values: string) => string) {
    const row = `(${Array(width).fill("?").join(", ")})`;
    this.#statements = ROWS_AT_ONCE.map((rows) => ({
      length: rows * width,
      text: around(Array(rows).fill(row).join(", ")),
    }));
  }

  /** `fields` holds the rows end to end. Gives the number of rows changed, and the id of the last one inserted. */
  run(database: SqliteDatabase, fields: readonly unknown[]): { changed: number; lastRow: number } {
    const outcome = { changed: 0, lastRow: 0 };
    let start = 0;
    for (const { length, text } of this.#statements) {
      for (; start + length <= fields.length; start += length) {
        const { changes, lastInsertRowid } = database.prepare(text).run(fields.slice(start, start + length));
        outcome.changed += Number(changes);
        outcome.lastRow = Number(lastInsertRowid);
      }
    }
    return outcome;
  }
}

// `or fail` spares SQLite a journal for each statement; any error rolls the whole transaction back.
const ADD_EVENTS = new Bulk(
  6,
  (values) => `insert or fail into events (log_id, seq, at, command, person, body, previous)
    select *, (select last_event from logs where id = column1 and seq = column2 - 1) from (values ${values})`,
);
const ADVANCE = new Bulk(
  8,
  (values) => `update or fail logs
    set seq = column3, updated_at = column4, waiting = column5, due_at = column6, note = column7,
      last_event = coalesce(column8, last_event), leased_until = 0
    from (values ${values}) where id = column1 and seq = column2`,
);

const CREATE = "insert or ignore into logs (id, kind, seq, updated_at, waiting) values (?, ?, 0, 0, '')";
const ENDS_AT = "select 1 where ? = coalesce((select seq from logs where id = ?), 0)";

/** Gives the ids of the logs that did not end where their writes expected. */
export function commitWrites(
  connection: Libsql.Database,
  database: SqliteDatabase,
  writes: readonly Write[],
): Set<LogId> {
  connection.exec("begin immediate");
  try {
    const conflicts = new Set<LogId>();
    let written = writes;
    if (!append(database, writes)) {
      // Conflicts are rare, so it is only now worth finding out whose they are.
      connection.exec("rollback; begin immediate");
      for (const { id, after_seq } of writes) {
        if (database.prepare(ENDS_AT).all([after_seq, id]).length === 0) conflicts.add(id);
      }
      written = writes.filter(({ id }) => !conflicts.has(id));
      append(database, written);
    }
    for (const { id, changes } of written) for (const change of changes) changeSummary(database, id, change);
    connection.exec("commit");
    return conflicts;
  } finally {
    // SQLite rolls back by itself after some errors, a full disk among them.
    if (connection.inTransaction) connection.exec("rollback");
  }
}

/** Adds the events to their chains, and tells whether every log ended where its write expected. */
function append(database: SqliteDatabase, writes: readonly Write[]): boolean {
  const eventFields: unknown[] = [];
  let eventCount = 0;
  for (const { id, kind, after_seq, events } of writes) {
    if (after_seq === 0) database.prepare(CREATE).run([id, kind]);
    for (const { seq, at, command, person, body } of events) eventFields.push(id, seq, at, command, person, body);
    eventCount += events.length;
  }
  // SQLite numbers new rows one after another.
  let lastEvent = ADD_EVENTS.run(database, eventFields).lastRow - eventCount;
  const logFields: unknown[] = [];
  for (const { id, after_seq, seq, updated_at, waiting, due_at, note, events } of writes) {
    lastEvent += events.length;
    logFields.push(id, after_seq, seq, updated_at, waiting, due_at, note, events.length > 0 ? lastEvent : null);
  }
  return ADVANCE.run(database, logFields).changed === writes.length;
}

function changeSummary(database: SqliteDatabase, log: LogId, { table, within = {}, rows }: SummaryChange): void {
  const conditions = ["log_id", ...Object.keys(within)].map((column) => `"${column}" = ?`);
  database.prepare(`delete from ${table} where ${conditions.join(" and ")}`).run([log, ...Object.values(within)]);
  for (const row of rows) {
    const columns = ["log_id", ...Object.keys(row)].map((column) => `"${column}"`);
    const insert = `insert into ${table} (${columns.join(", ")}) values (${columns.map(() => "?").join(", ")})`;
    database.prepare(insert).run([log, ...Object.values(row)]);
  }
}
