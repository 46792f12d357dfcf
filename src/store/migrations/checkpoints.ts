import { sql } from "kysely";
import type { Backend } from "../backend.ts";
import { isIndexedCommand } from "../logs.ts";
import type { Database } from "../schema.ts";

/** The index leaves out the commands of tables, so that a move does not pay for it. */
export async function addCheckpoints(db: Database, backend: Backend): Promise<void> {
  await sql`create table checkpoints (log_id text primary key, seq integer not null)`.execute(db);
  await sql`create index events_by_command on events (log_id, command) where ${isIndexedCommand(backend)}`.execute(db);
}
