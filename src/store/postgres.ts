import { Socket } from "node:net";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { type Engine, PAGE_ENTRIES, type Tail, type TailRow, type Write } from "./engine.ts";
import { PostgresHints } from "./postgres-hints.ts";
import type { Database, Schema } from "./schema.ts";

const SCHEMA_LOCK = 2003;
const CONNECT_TIMEOUT = 5000;
/** Ends the transaction of a frozen node, which would otherwise hold its locks for good. */
const IDLE_TRANSACTION_TIMEOUT = 10_000;
/** Longer than the pool keeps an idle connection, so only one that awaits an answer reaches it. */
const LONGEST_SILENCE = 15_000;

/**
 * A whole batch is one statement, so a node that freezes midway holds no lock. Rows are locked in the order of their
 * ids, so that two nodes' batches cannot deadlock.
 */
const WRITE = `
  with wanted as (
    select *, listing->>'status' as status, (listing->>'listed')::integer as listed,
      (listing->>'clearable')::integer as clearable, listing->>'card' as card
    from jsonb_to_recordset($1) as write (
      id text, after_seq integer, seq integer, updated_at bigint, waiting text, due_at bigint, events jsonb, listing jsonb
    )
  ), locked as (
    select id from tables where id = any($2) order by id for update
  ), advanced as (
    update tables set
      seq = wanted.seq, updated_at = wanted.updated_at, waiting = wanted.waiting, due_at = wanted.due_at, leased_until = 0,
      status = coalesce(wanted.status, tables.status), listed = coalesce(wanted.listed, tables.listed),
      clearable = coalesce(wanted.clearable, tables.clearable), card = coalesce(wanted.card, tables.card)
    from locked join wanted using (id)
    where tables.id = any($2) and tables.id = wanted.id and tables.seq = wanted.after_seq
    returning tables.id
  ), created as (
    insert into tables (id, seq, updated_at, waiting, due_at, status, listed, clearable, card)
    select id, seq, updated_at, waiting, due_at, status, listed, clearable, card from wanted where after_seq = 0 order by id
    on conflict do nothing
    returning id
  ), written as (
    select * from wanted where id in (select id from advanced union all select id from created)
  ), logged as (
    insert into events (table_id, seq, at, command, person, body)
    select written.id, event.* from written,
      jsonb_to_recordset(events) as event (seq integer, at bigint, command text, person text, body text)
  ), departed as (
    delete from attendance using written
    where table_id = any($2) and table_id = written.id and not (listing->'people' ? person)
  ), attending as (
    insert into attendance (table_id, person, live, at)
    select id, jsonb_array_elements_text(listing->'people'), (listing->>'live')::integer, updated_at from written
    on conflict (table_id, person) do update set live = excluded.live, at = excluded.at
  )
  select id from written`;

/** The inner `order by` also keeps the planner to one index look-up for each tail. */
const READ = `
  select position - 1 as tail, event.*
  from unnest($1::text[], $2::integer[]) with ordinality as tail (id, after_seq, position),
    lateral (select seq, at, command, body from events where table_id = id and seq > after_seq
      order by seq limit ${PAGE_ENTRIES}) as event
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
): Engine {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config: pg.ClientConfig = {
    connectionString: url,
    types,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_TIMEOUT,
  };
  const pool = new pg.Pool({ ...config, stream: () => socketEndedAfter(longestSilence) });
  // The pool replaces a connection that breaks, but an error with no listener would end the process.
  pool.on("connect", (client) => client.on("error", onError));
  pool.on("error", () => {});
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  const hints = new PostgresHints(pool, config, onError);

  return {
    db,
    isCluster: true,
    wallTime: () => sql`(extract(epoch from now()) * 1000)::bigint`,
    among: (ids) => sql`(select unnest(${ids}::text[]))`,

    async lockSchema(transaction: Database): Promise<void> {
      await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
    },

    async write(writes: readonly Write[]): Promise<Set<string>> {
      const values = [JSON.stringify(writes), writes.map(({ id }) => id)];
      const { rows } = await pool.query<{ id: string }>({ name: "write", text: WRITE, values });
      return new Set(rows.map(({ id }) => id));
    },

    async read(tails: readonly Tail[]): Promise<TailRow[]> {
      const values = [tails.map(({ table }) => table), tails.map(({ after }) => after)];
      return (await pool.query<TailRow>({ name: "read", text: READ, values })).rows;
    },

    othersMayHaveWritten: async () => true,
    hint: (hint) => hints.send(hint),
    listen: (listener) => hints.listen(listener),

    async close(): Promise<void> {
      await hints.close();
      await pool.end();
    },
  };
}
