import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from "kysely";
import Libsql from "libsql";
import { type Backend, PAGE_ENTRIES, type Tail, type TailRow } from "./backend.ts";
import type { Database, Schema } from "./schema.ts";
import { commitWrites } from "./sqlite-writes.ts";

/** How long to wait, in milliseconds, while another process such as `stolik words import` writes. */
const BUSY_TIMEOUT = 5000;

/**
 * Every running game keeps rewriting a page of its own. A 16 MB cache holds those pages, and a checkpoint only every
 * 10,000 pages copies each back once for many moves.
 */
const PRAGMAS = `
  pragma journal_mode = wal;
  pragma synchronous = full;
  pragma secure_delete = on;
  pragma cache_size = -16000;
  pragma wal_autocheckpoint = 10000`;

export function openSqlite(file: string, wallTime: () => number = Date.now): Backend {
  const connection = new Libsql(file, { timeout: BUSY_TIMEOUT });
  connection.exec(PRAGMAS);
  const database = withStatementCache(connection);
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });

  return {
    db,
    isCluster: false,
    wallTime: () => sql.val(wallTime()),
    among: (ids) => sql`(select value from json_each(${JSON.stringify(ids)}))`,

    async lockSchema(transaction: Database): Promise<void> {
      // Any write takes the file's one lock, but only a transaction's first statement will wait for it.
      await sql`pragma user_version = 0`.execute(transaction);
    },

    // Borrowing Kysely's only connection keeps these statements out of any transaction that it has open.
    write: (writes) => db.connection().execute(async () => commitWrites(connection, database, writes)),

    async read(tails: readonly Tail[]): Promise<TailRow[]> {
      const query = sql<TailRow>`
        select tail.key as tail, events.seq, at, command, body from json_each(${JSON.stringify(tails)}) as tail
        cross join logs on logs.id = tail.value->>'log' and kind = tail.value->>'kind'
        cross join events on log_id = logs.id and events.seq > tail.value->>'after'
          and events.seq <= (tail.value->>'after') + ${sql.lit(PAGE_ENTRIES)}
        order by events.seq`;
      return (await query.execute(db)).rows;
    },

    async dataVersion(): Promise<number | undefined> {
      const { rows } = await sql<{ data_version: number }>`pragma data_version`.execute(db);
      return rows[0]?.data_version;
    },

    // A lone server has nobody to signal.
    signal: () => {},
    listen: () => {},

    async close(): Promise<void> {
      // libsql lets go of a file only at garbage collection, so fold the journal into it now, unless it is in use.
      await sql`pragma busy_timeout = 0`.execute(db);
      await sql`pragma wal_checkpoint(truncate)`.execute(db).catch(() => {});
      await db.destroy();
    },
  };
}

/** libsql frees a statement only at garbage collection, so each is prepared once. */
function withStatementCache(connection: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => void connection.close(),
    prepare(text: string): SqliteStatement {
      const statement = statements.get(text) ?? connection.prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}
