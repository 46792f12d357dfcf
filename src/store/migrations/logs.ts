import { sql } from "kysely";
import type { Backend } from "../backend.ts";
import { isIndexedCommand } from "../logs.ts";
import type { Database } from "../schema.ts";
import { findLastEvents, IS_INDEXED_EVENT } from "../sqlite-chain.ts";

export async function splitLogsFromTables(db: Database, backend: Backend): Promise<void> {
  // Every move updates its log's row, which SQLite then finds in one look-up rather than two.
  const layout = backend.isCluster ? sql`` : sql`without rowid`;
  const moved = ["seq", "updated_at", "waiting", "due_at", "leased_until"];
  const parts = ["events", "attendance", "reviews", "ports", "presence"];
  const statements = [
    sql`create table logs (
      id text primary key, kind text not null, seq integer not null, updated_at bigint not null, waiting text not null,
      due_at bigint, leased_until bigint not null default 0, note text not null default ''
    ) ${layout}`,
    sql`insert into logs select id, 'table', seq, updated_at, waiting, due_at, leased_until, '' from tables`,
    sql`create index logs_due on logs (kind, due_at) where due_at is not null`,
    sql`drop index tables_due`,
    ...moved.map((column) => sql`alter table tables drop column ${sql.ref(column)}`),
    sql`alter table tables rename column id to log_id`,
    ...parts.map((part) => sql`alter table ${sql.table(part)} rename column table_id to log_id`),

    sql`create table checkpoints (log_id text primary key, seq integer not null)`,
    // A row lasts a few seconds, so there are too few to index.
    sql`create table rematch_steps (log_id text primary key, seq integer not null, due_at bigint not null)`,
    sql`create table outdated_summaries (log_id text primary key, kind text not null)`,
    // Format 1 had fewer summaries, and left removed players out of a table's.
    sql`insert into outdated_summaries select id, kind from logs`,
  ];
  for (const statement of statements) await statement.execute(db);
  await reindexEvents(db, backend);
}

async function reindexEvents(db: Database, backend: Backend): Promise<void> {
  await sql`drop index events_by_person`.execute(db);
  if (!backend.isCluster) await chainEvents(db);
  await sql`create index events_by_person on events (person, log_id, seq) where person is not null`.execute(db);
  // It leaves out the commands of tables, so that a move does not pay for it.
  await sql`create index events_by_command on events (log_id, command) where ${isIndexedCommand(backend)}`.execute(db);
}

async function chainEvents(db: Database): Promise<void> {
  const columns = sql`log_id, seq, at, command, person, body`;
  const statements = [
    sql`alter table events rename to unchained_events`,
    sql`create table events (
      log_id text not null, seq integer not null, at bigint not null, command text, person text, body text not null,
      event_id integer primary key, previous integer
    )`,
    sql`insert into events (${columns}) select ${columns} from unchained_events order by log_id, seq`,
    sql`drop table unchained_events`,
    sql`create index events_by_seq on events (log_id, seq) where ${IS_INDEXED_EVENT}`,
    sql`alter table logs add column last_event integer`,
  ];
  for (const statement of statements) await statement.execute(db);
  await findLastEvents(db);
}
