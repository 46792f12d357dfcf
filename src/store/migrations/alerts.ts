import { sql } from "kysely";
import type { Database } from "../schema.ts";

export async function addAlerts(db: Database): Promise<void> {
  const statements = [
    sql`create table push_keys (id integer primary key, public_key text not null, private_key text not null)`,
    sql`create table subscriptions (
      id text primary key, person text not null, device text not null, endpoint text not null, p256dh text not null,
      auth text not null, language text not null, kinds_off text not null, created_at bigint not null,
      not_before bigint not null
    )`,
    sql`create index subscriptions_by_person on subscriptions (person)`,
    sql`create index subscriptions_by_device on subscriptions (device)`,
    sql`create table alert_cursors (
      log_id text not null, subscription text not null, device text not null, kind text not null, seq integer not null,
      noticed text not null, failures integer not null, due_at bigint, holder text not null,
      leased_until bigint not null, primary key (log_id, subscription)
    )`,
    sql`create index alert_cursors_by_device on alert_cursors (device)`,
    sql`create index alert_cursors_due on alert_cursors (due_at) where due_at is not null`,
    sql`create index alert_cursors_held on alert_cursors (holder) where leased_until > 0`,
    sql`alter table nodes add column looks text not null default '[]'`,
  ];
  for (const statement of statements) await statement.execute(db);
}
