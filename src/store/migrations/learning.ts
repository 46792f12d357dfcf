import { sql } from "kysely";
import type { Database } from "../schema.ts";

export async function addLearning(db: Database): Promise<void> {
  const statements = [
    // Format 1's reviews graded moves that cannot be judged. Each is computed again when it is next asked for.
    sql`delete from reviews`,

    sql`create table boards (log_id text primary key, letters text not null, at bigint not null)`,
    sql`create index boards_by_time on boards (at)`,

    sql`create table puzzles (id text primary key, log_id text, owner text, made_at bigint not null, body text not null)`,
    sql`create index puzzles_by_log on puzzles (log_id) where log_id is not null`,
    sql`create index puzzles_by_owner on puzzles (owner, made_at) where owner is not null`,
    sql`create table puzzle_progress (
      person text not null, puzzle text not null, solved integer not null, streak integer not null, due_at bigint,
      primary key (person, puzzle)
    )`,
  ];
  for (const statement of statements) await statement.execute(db);
}
