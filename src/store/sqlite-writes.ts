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

  /** `fields` holds the rows end to end. Gives the number of rows changed. */
  run(database: SqliteDatabase, fields: readonly unknown[]): number {
    let changed = 0;
    let start = 0;
    for (const { length, text } of this.#statements) {
      for (; start + length <= fields.length; start += length) {
        changed += Number(database.prepare(text).run(fields.slice(start, start + length)).changes);
      }
    }
    return changed;
  }
}

// `or fail` spares SQLite a journal for each statement; any error rolls the whole transaction back.
const ADVANCE = new Bulk(
  7,
  (values) => `update or fail logs
    set seq = column3, updated_at = column4, waiting = column5, due_at = column6, note = column7, leased_until = 0
    from (values ${values}) where id = column1 and seq = column2`,
);
const ADD_EVENTS = new Bulk(
  6,
  (values) => `insert or fail into events (log_id, seq, at, command, person, body) values ${values}`,
);

const CREATE = "insert or ignore into logs (id, kind, seq, updated_at, waiting) values (?, ?, 0, 0, '')";

/** Gives the ids of the logs written. */
export function commitWrites(
  connection: Libsql.Database,
  database: SqliteDatabase,
  writes: readonly Write[],
): Set<string> {
  connection.exec("begin immediate");
  try {
    let written = writes;
    if (!advance(database, writes)) {
      // Conflicts are rare, so it is only now worth finding out whose they are.
      connection.exec("rollback; begin immediate");
      written = writes.filter((write) => advance(database, [write]));
    }
    addEvents(database, written);
    for (const { id, changes } of written) for (const change of changes) changeSummary(database, id, change);
    connection.exec("commit");
    return new Set(written.map(({ id }) => id));
  } finally {
    // SQLite rolls back by itself after some errors, a full disk among them.
    if (connection.inTransaction) connection.exec("rollback");
  }
}

/** Moves each log's row on, and tells whether every log ended where its write expected. */
function advance(database: SqliteDatabase, writes: readonly Write[]): boolean {
  const fields: unknown[] = [];
  for (const { id, kind, after_seq, seq, updated_at, waiting, due_at, note } of writes) {
    if (after_seq === 0) database.prepare(CREATE).run([id, kind]);
    fields.push(id, after_seq, seq, updated_at, waiting, due_at, note);
  }
  return ADVANCE.run(database, fields) === writes.length;
}

function addEvents(database: SqliteDatabase, writes: readonly Write[]): void {
  const fields: unknown[] = [];
  for (const { id, events } of writes) {
    for (const { seq, at, command, person, body } of events) fields.push(id, seq, at, command, person, body);
  }
  ADD_EVENTS.run(database, fields);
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
