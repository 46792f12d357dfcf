import { sql } from "kysely";
import type { Database } from "../schema.ts";

export async function addGroupsAndTournaments(db: Database): Promise<void> {
  const statements = [
    sql`create table groups (log_id text primary key, title text not null, code text not null)`,
    sql`create index groups_by_code on groups (code)`,
    sql`create table memberships (
      log_id text not null, person text not null, name text not null, role text not null, primary key (log_id, person)
    )`,
    sql`create index memberships_by_person on memberships (person)`,
    sql`create table group_logs (log_id text primary key, group_id text not null, runner_id text not null)`,
    sql`create index group_logs_by_group on group_logs (group_id)`,
    sql`create table managed_people (person text primary key, group_id text not null)`,
    sql`create index managed_people_by_group on managed_people (group_id)`,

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
