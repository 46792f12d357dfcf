import { sql } from "kysely";
import type { Database } from "../schema.ts";

/** Every token of format 1 becomes a device, whose label and dates are unknown until it is next used. */
export async function extendPeople(db: Database): Promise<void> {
  const statements = [
    sql`alter table people add column name text`,
    sql`create table codes (person text primary key, hash text not null unique, made_at bigint not null)`,
    sql`create table unfinished_erasures (id text primary key)`,
    sql`alter table site add column erasures bigint not null default 0`,

    sql`create table devices (
      id text primary key, person text not null, label text not null,
      signed_in_at bigint, seen_at bigint, expires_at bigint
    )`,
    sql`insert into devices (id, person, label) select hash, person, '' from tokens`,
    sql`drop table tokens`,
    sql`create index devices_by_person on devices (person)`,
    sql`create index devices_expiring on devices (expires_at) where expires_at is not null`,
    sql`alter table site add column sign_outs bigint not null default 0`,

    sql`alter table transfers rename to device_links`,
    sql`alter table device_links add column device text not null default ''`,

    sql`create table blocks (person text not null, blocked text not null, primary key (person, blocked))`,
    sql`create index blocks_by_blocked on blocks (blocked)`,
  ];
  for (const statement of statements) await statement.execute(db);
}
