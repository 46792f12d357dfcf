import { sql } from "kysely";
import type { Database } from "../schema.ts";

export async function addTournaments(db: Database): Promise<void> {
  const statements = [
    sql`create table tournaments (
      log_id text primary key, group_id text not null, title text not null, game text not null, format text not null,
      status text not null, players integer not null, slow integer not null, created_on bigint not null
    )`,
    sql`create index tournaments_by_group on tournaments (group_id, created_on)`,
    sql`create table tournament_results (
      log_id text not null, number integer not null, seat integer not null, person text not null, group_id text not null,
      game text not null, table_id text, place integer not null, score integer, counts integer not null,
      ended_at bigint not null, primary key (log_id, number, seat)
    )`,
    sql`create index tournament_results_by_group on tournament_results (group_id, game, ended_at)`,
  ];
  for (const statement of statements) await statement.execute(db);
}
