import { sql } from "kysely";
import type { Backend } from "../backend.ts";
import type { Database } from "../schema.ts";
import { findLastEvents, IS_INDEXED_EVENT } from "../sqlite-chain.ts";

export async function reindexEvents(db: Database, { isCluster }: Backend): Promise<void> {
  await sql`drop index events_by_person`.execute(db);
  if (!isCluster) await chainEvents(db);
  await sql`create index events_by_person on events (person, log_id, seq) where person is not null`.execute(db);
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
