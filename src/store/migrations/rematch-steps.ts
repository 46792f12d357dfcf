import { sql } from "kysely";
import type { Database } from "../schema.ts";

/** A row lasts a few seconds, so there are too few to index. */
export async function addRematchSteps(db: Database): Promise<void> {
  await sql`create table rematch_steps (log_id text primary key, seq integer not null, due_at bigint not null)`.execute(
    db,
  );
}
