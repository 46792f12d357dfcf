// How an organiser pauses games, or ends them early. None can end a game of their own, or they would do it while ahead.
import type { TableId } from "../lib/ids.ts";
import { itemAt } from "../lib/list.ts";
import { ok, refuse } from "../lib/result.ts";
import type { TournamentEvent } from "./events.ts";
import type { Player } from "./pairing/contender.ts";
import type { Decision } from "./refusals.ts";
import { forfeitWonBy } from "./result.ts";
import { runsByItself } from "./schedule.ts";
import type { PairedGame, Tournament } from "./tournament.ts";

export function pause(tournament: Tournament, by: Player): Decision {
  if (tournament.status === "open") return refuse("tournamentNotStarted");
  return ok(runsByItself(tournament) && !tournament.pause ? [{ type: "paused", by }] : []);
}

/** Those with no result, that have not been told to end. */
export function runningGames({ undecided, games, openTables }: Tournament): PairedGame[] {
  const unfinished = [...undecided].map((number) => itemAt(games, number));
  return unfinished.filter(({ table }) => !table || !openTables.get(table)?.mustStop);
}

/** Tables are decided as they stand. Over the board, one player's word stands, and with none nobody scores. */
export function endRound(tournament: Tournament, by: Player, date: number): Decision {
  if (tournament.status === "open") return refuse("tournamentNotStarted");
  const closes = tournament.setup.format === "nonStop" && !tournament.isPairingClosed;
  const events: TournamentEvent[] = closes ? [{ type: "pairingClosed", by }] : [];
  const running = runningGames(tournament);
  const ending = running.filter(({ players }) => !players.includes(by));
  if (ending.length === 0) return running.length > 0 && !closes ? refuse("ownTournamentGame") : ok(events);

  events.push({ type: "roundEnded", by, games: ending.map(({ number }) => number) });
  for (const { number, table, report } of ending) {
    const result = report?.result ?? forfeitWonBy("nobody");
    if (!table) events.push({ type: "decided", game: number, result, counts: result.ending !== "forfeit", date });
  }
  return ok(events);
}

export function endGames(tournament: Tournament, by: Player, tables: readonly TableId[]): Decision {
  const ending = runningGames(tournament).filter(({ table }) => table && tables.includes(table));
  if (ending.some(({ players }) => players.includes(by))) return refuse("ownTournamentGame");
  return ok(ending.map(({ number }) => ({ type: "gameEnded", by, game: number })));
}
