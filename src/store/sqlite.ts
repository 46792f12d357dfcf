import { type Expression, Kysely, SqliteDialect, sql } from "kysely";
import { SECOND } from "../lib/duration.ts";
import type { Backend } from "./backend.ts";
import type { Database, Schema } from "./schema.ts";
import { isEventOf, tailsQuery } from "./sqlite-chain.ts";
import { SqliteFile } from "./sqlite-file.ts";
import { commitWrites } from "./sqlite-writes.ts";

const SHARING_INTERVAL = 2 * SECOND;

interface SqliteOptions {
  /** For the process that holds the data folder's lock, and no other. */
  readonly isServer?: boolean;
  readonly wallTime?: () => number;
}

function among<Id extends string>(ids: readonly Id[]): Expression<Id> {
  return sql`(select value from json_each(${JSON.stringify(ids)}))`;
}

export function openSqlite(path: string, { isServer = false, wallTime = Date.now }: SqliteOptions = {}): Backend {
  const file = new SqliteFile(path, isServer);
  // Kysely would close the file only if it had used it, and would not wait for that.
  const database = { prepare: (text: string) => file.prepare(text), close: () => {} };
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });

  /** Borrowing Kysely's only connection keeps a job out of any transaction that it has open. */
  function betweenTransactions<Value>(job: () => Value): Promise<Value> {
    return db.connection().execute(async () => job());
  }

  // A try fails while the disk takes no writes, which the heartbeat reports.
  const tryToShare = (): Promise<void> => betweenTransactions(() => file.shareIfPossible()).catch(() => {});
  const sharing = file.isExclusive ? setInterval(tryToShare, SHARING_INTERVAL).unref() : undefined;

  return {
    db,
    isCluster: false,
    wallTime: () => sql.val(wallTime()),
    among,
    isEventOf: (logs) => isEventOf(among(logs)),

    async lockSchema(transaction: Database): Promise<void> {
      // Any write takes the file's one lock, but only a transaction's first statement will wait for it.
      await sql`pragma user_version = 0`.execute(transaction);
    },

    write: (writes) => betweenTransactions(() => commitWrites(file.connection, file, writes)),

    read: async (tails) => (await tailsQuery(tails).execute(db)).rows,

    async dataVersion(): Promise<number | undefined> {
      const { rows } = await sql<{ data_version: number }>`pragma data_version`.execute(db);
      return rows[0]?.data_version;
    },

    emptyJournal: isServer ? () => betweenTransactions(() => file.emptyJournal()) : undefined,

    // A lone server has nobody to signal.
    signal: () => {},
    listen: () => {},

    async close(): Promise<void> {
      clearInterval(sharing);
      await betweenTransactions(() => file.close());
      await db.destroy();
    },
  };
}
