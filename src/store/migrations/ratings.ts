import { sql } from "kysely";
import type { Database } from "../schema.ts";

export async function addRatings(db: Database): Promise<void> {
  await sql`alter table results add column rated integer not null default 0`.execute(db);
  await sql`create index results_rated on results (group_id, ended_at, log_id, seat) where rated = 1`.execute(db);
}
