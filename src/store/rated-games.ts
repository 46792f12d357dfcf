import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import type { RatedGame } from "../group/ratings/history.ts";
import type { GroupId, TableId, TournamentId } from "../lib/ids.ts";
import type { Database } from "./schema.ts";

/** So many rows are read at once, and then other work has its turn. */
const PAGE_ROWS = 500;
/** As a literal, or the partial index would not be used. */
const IS_RATED = sql<boolean>`rated = 1`;

/** The results that ratings are made from. */
export class RatedGames {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** At the group's own tables, from a real time on. */
  async atTables(group: GroupId, from: number): Promise<RatedGame[]> {
    const games = new Map<TableId, RatedGame>();
    const query = this.#db
      .selectFrom("results")
      .select(["log_id", "seat", "person", "game", "ended_at", "place"])
      .where("group_id", "=", group)
      .where(IS_RATED)
      .orderBy("ended_at")
      .orderBy("log_id")
      .orderBy("seat")
      .limit(PAGE_ROWS);
    for (let after = sql`(${from}, '', 0)`; ; await setImmediate()) {
      const rows = await query.where(sql<boolean>`(ended_at, log_id, seat) > ${after}`).execute();
      for (const { log_id: table, person, game, ended_at: endedAt, place } of rows) {
        const players = [...(games.get(table)?.players ?? []), { person, place }];
        games.set(table, { key: table, game, endedAt, table, tournament: undefined, players });
      }
      const last = rows[PAGE_ROWS - 1];
      if (!last) return [...games.values()];
      after = sql`(${last.ended_at}, ${last.log_id}, ${last.seat})`;
    }
  }

  /** How many players the games at the group's own tables had between them, before a real time. */
  async seatsBefore(group: GroupId, time: number): Promise<number> {
    const query = this.#db.selectFrom("results").select(sql<number>`cast(count(*) as integer)`.as("seats"));
    const counted = query.where("group_id", "=", group).where(IS_RATED).where("ended_at", "<", time);
    return (await counted.executeTakeFirstOrThrow()).seats;
  }

  /** With the length of each one's log: while that stays the same, so do its results. */
  tournamentsOf(group: GroupId): Promise<{ id: TournamentId; seq: number }[]> {
    return this.#db
      .selectFrom("tournaments")
      .innerJoin("logs", "logs.id", "tournaments.log_id")
      .select(["tournaments.log_id as id", "seq"])
      .where("group_id", "=", group)
      .execute();
  }

  /** As corrected, and those over the board too. */
  async inTournament(tournament: TournamentId): Promise<RatedGame[]> {
    const games = new Map<number, RatedGame>();
    const query = this.#db
      .selectFrom("tournament_results")
      .select(["number", "seat", "person", "game", "table_id", "place", "ended_at"])
      .where("log_id", "=", tournament)
      .where("counts", "=", 1)
      .orderBy("number")
      .orderBy("seat")
      .limit(PAGE_ROWS);
    for (let after = sql`(-1, 0)`; ; ) {
      await setImmediate();
      const rows = await query.where(sql<boolean>`(number, seat) > ${after}`).execute();
      for (const { number, person, game, table_id: table, place, ended_at: endedAt } of rows) {
        const key = `${tournament} ${String(number).padStart(9, "0")}`;
        const players = [...(games.get(number)?.players ?? []), { person, place }];
        games.set(number, { key, game, endedAt, table: table ?? undefined, tournament, players });
      }
      const last = rows[PAGE_ROWS - 1];
      if (!last) return [...games.values()];
      after = sql`(${last.number}, ${last.seat})`;
    }
  }
}
