import { sql } from "kysely";
import type { Database } from "../schema.ts";

/** The rows themselves come when the summaries are rebuilt. */
export async function addResults(db: Database): Promise<void> {
  const statements = [
    sql`create table results (
      log_id text not null, seat integer not null, person text not null, name text not null, kind text not null,
      level text, game text not null, ended_at bigint not null, estimated integer not null, counts integer not null,
      group_id text, place integer not null, withdrew text, score integer, figure integer,
      best_word text, best_word_points integer, rated integer not null default 0,
      primary key (log_id, seat)
    )`,
    sql`create index results_by_person on results (person, ended_at, log_id)`,
    sql`create index results_by_game on results (person, game, ended_at, log_id)`,
    sql`create index results_by_group on results (group_id, ended_at, log_id) where group_id is not null`,
    sql`create index results_rated on results (group_id, ended_at, log_id, seat) where rated = 1`,
    sql`create index results_by_figure on results (person, game, counts, figure) where figure is not null`,
    sql`create index results_by_word on results (person, game, counts, best_word_points)
      where best_word_points is not null`,

    sql`create table opponents (
      log_id text not null, person text not null, opponent text not null, game text not null, ended_at bigint not null,
      primary key (log_id, person, opponent)
    )`,
    sql`create index opponents_by_date on opponents (person, opponent, ended_at, log_id)`,
    sql`create index opponents_by_game on opponents (person, opponent, game, ended_at, log_id)`,

    sql`create table undated_period (first_at bigint primary key, last_at bigint not null, outage bigint not null)`,
    sql`insert into undated_period
      select first_at, beat_at - outage, outage
      from site, (select min(at) as first_at from events where seq = 1) as earliest
      where first_at is not null`,
  ];
  for (const statement of statements) await statement.execute(db);
}
