import { randomBytes } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import type { Backend } from "../backend.ts";
import type { Database } from "../schema.ts";

export async function createFormat1(db: Database, backend: Backend): Promise<void> {
  const statements: RawBuilder<unknown>[] = [
    sql`create table format (version integer not null)`,
    sql`insert into format values (0)`,
    sql`create table site (id text primary key, beat_at bigint not null, outage bigint not null)`,

    sql`create table people (id text primary key, created_at bigint not null)`,
    sql`create table tokens (hash text primary key, person text not null)`,
    sql`create index tokens_by_person on tokens (person)`,
    sql`create table transfers (hash text primary key, person text not null, expires_at bigint not null)`,

    sql`create table events (
      table_id text not null, seq integer not null, at bigint not null, command text, person text, body text not null,
      primary key (table_id, seq)
    )`,
    sql`create index events_by_person on events (person) where person is not null`,
    sql`create table tables (
      id text primary key, seq integer not null, updated_at bigint not null, waiting text not null,
      due_at bigint, leased_until bigint not null default 0,
      status text not null, listed integer not null, clearable integer not null, card text not null
    )`,
    sql`create index tables_due on tables (due_at) where due_at is not null`,
    sql`create index tables_listed on tables (listed) where listed = 1`,
    sql`create index tables_clearable on tables (clearable) where clearable = 1`,
    sql`create table attendance (
      table_id text not null, person text not null, live integer not null, at bigint not null,
      primary key (table_id, person)
    )`,
    sql`create index attendance_by_person on attendance (person, live, at)`,

    sql`create table reviews (table_id text primary key, body text not null)`,
    sql`create table word_lists (
      id text primary key, language text not null, name text not null, words integer not null, bytes bytea not null
    )`,
    sql`create table ports (
      port integer primary key, table_id text not null unique,
      node text not null, address text not null, leased_until bigint not null
    )`,

    sql`create table nodes (id text primary key, expires_at bigint not null)`,
    sql`create table presence (table_id text not null, node text not null, body text not null, primary key (table_id, node))`,
  ];
  for (const statement of statements) await statement.execute(db);
  const id = randomBytes(4).toString("hex");
  await db.insertInto("site").values({ id, beat_at: backend.wallTime(), outage: 0 }).execute();
}
