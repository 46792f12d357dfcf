import { Socket } from "node:net";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { LogId } from "../lib/ids.ts";
import { type Backend, PAGE_ENTRIES, type Tail, type TailRow, type Write } from "./backend.ts";
import { PostgresSignals } from "./postgres-signals.ts";
import { writeQuery } from "./postgres-writes.ts";
import type { Database, Schema } from "./schema.ts";

const SCHEMA_LOCK = 2003;
const CONNECT_TIMEOUT = 5000;
/** Ends the transaction of a frozen node, which would otherwise hold its locks for good. */
const IDLE_TRANSACTION_TIMEOUT = 10_000;
/** Longer than the pool keeps an idle connection, so only one that awaits an answer reaches it. */
const LONGEST_SILENCE = 15_000;

/** The inner `order by` also keeps the planner to one index look-up for each tail. */
const READ = `
  select position - 1 as tail, event.*
  from unnest($1::text[], $2::text[], $3::integer[]) with ordinality as tail (id, kind, after_seq, position),
    lateral (
      select seq, at, command, body from events
      where log_id = tail.id and seq > after_seq and tail.kind = (select kind from logs where logs.id = tail.id)
      order by seq limit ${PAGE_ENTRIES}
    ) as event
  order by seq`;

/** A database that falls silent without closing would otherwise hold up every append on this node. */
function socketEndedAfter(silence: number): Socket {
  const socket = new Socket();
  return socket.setTimeout(silence, () => socket.destroy(new Error("The database has stopped answering.")));
}

export function openPostgres(
  url: string,
  onError: (error: unknown) => void,
  longestSilence: number = LONGEST_SILENCE,
): Backend {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config: pg.ClientConfig = {
    connectionString: url,
    types,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
  };
  const pool = new pg.Pool({
    ...config,
    stream: () => socketEndedAfter(longestSilence),
    // Not as a start-up parameter, which PgBouncer refuses.
    onConnect: (client) => client.query(`set idle_in_transaction_session_timeout = ${IDLE_TRANSACTION_TIMEOUT}`),
  });
  // The pool replaces a connection that breaks, but an error with no listener would end the process.
  pool.on("connect", (client) => client.on("error", onError));
  pool.on("error", () => {});
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  const signals = new PostgresSignals(pool, config, onError);

  return {
    db,
    isCluster: true,
    wallTime: () => sql`(extract(epoch from now()) * 1000)::bigint`,
    among: (ids) => sql`(select unnest(${ids}::text[]))`,
    isEventOf: (logs) => sql`log_id = any(${logs}::text[])`,

    async lockSchema(transaction: Database): Promise<void> {
      await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
    },

    async write(writes: readonly Write[]): Promise<Set<LogId>> {
      const { rows } = await pool.query<{ id: LogId }>(writeQuery(writes));
      return new Set(rows.map(({ id }) => id));
    },

    async read(tails: readonly Tail[]): Promise<TailRow[]> {
      const values = [tails.map(({ log }) => log), tails.map(({ kind }) => kind), tails.map(({ after }) => after)];
      return (await pool.query<TailRow>({ name: "read", text: READ, values })).rows;
    },

    dataVersion: async () => undefined,
    signal: (signal) => signals.send(signal),
    listen: (listener) => signals.listen(listener),

    async close(): Promise<void> {
      await signals.close();
      await pool.end();
    },
  };
}
