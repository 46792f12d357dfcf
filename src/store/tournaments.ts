import { sql } from "kysely";
import type { GroupId, TournamentId } from "../lib/ids.ts";
import { pointsOf } from "../tournament/result.ts";
import { isPlayedSlowly } from "../tournament/setup.ts";
import { type PairedGame, participantOf, sideOf, type Tournament } from "../tournament/tournament.ts";
import type { Backend, SummaryChange } from "./backend.ts";
import { deleteLogs } from "./logs.ts";
import { flag, type SummarySchema } from "./schema.ts";

type ResultRow = Omit<SummarySchema["tournament_results"], "log_id">;

export function tournamentChange(tournament: Tournament, group: GroupId): SummaryChange {
  const { title, setup, status, field, createdOn } = tournament;
  const { game, format } = setup;
  const slow = flag(isPlayedSlowly(setup));
  const row = { group_id: group, title, game, format, status, players: field.length, slow, created_on: createdOn };
  return { table: "tournaments", rows: [row] };
}

/** Replaces the rows of one game or, without one, of all. */
export function tournamentResultChange(tournament: Tournament, group: GroupId, game?: PairedGame): SummaryChange {
  const rows = (game ? [game] : tournament.games).flatMap((each) => resultRows(tournament, group, each));
  return { table: "tournament_results", within: game && { number: game.number }, rows };
}

/** A bye and a game against the bot have none. */
function resultRows(tournament: Tournament, group: GroupId, game: PairedGame): ResultRow[] {
  const { number, players, result, date, table = null } = game;
  if (!result || date === undefined || players.length < 2) return [];
  const shared = { number, group_id: group, game: tournament.setup.game, table_id: table, ended_at: date };
  return players.flatMap((player) => {
    const { person } = participantOf(tournament, player);
    const seat = sideOf(game, player);
    const place = pointsOf(result, seat) > 0 ? 1 : 2;
    const score = result.scores?.[seat] ?? null;
    return person ? [{ ...shared, seat, person, place, score, counts: flag(game.counts) }] : [];
  });
}

/** Questions about many tournaments, answered from their summaries. */
export class Tournaments {
  readonly #backend: Backend;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Those that have not finished come first, and then the newest. */
  of(group: GroupId, most: number): Promise<SummarySchema["tournaments"][]> {
    const query = this.#backend.db.selectFrom("tournaments").selectAll().where("group_id", "=", group);
    return query.orderBy(sql`status = 'finished'`).orderBy("created_on", "desc").limit(most).execute();
  }

  /** Gives `false` if its log no longer ends at `seq`. */
  async delete(id: TournamentId, seq: number): Promise<boolean> {
    return (await deleteLogs(this.#backend, sql`id = ${id} and seq = ${seq}`)) > 0;
  }
}
