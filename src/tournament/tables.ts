// What passes between a tournament and its tables.
import type { GroupId, TableId, TournamentId } from "../lib/ids.ts";
import { itemAt } from "../lib/list.ts";
import type { TableOrder, TableReport } from "../table/order.ts";
import type { GameResult as TableResult } from "../table/results.ts";
import type { TournamentEvent } from "./events.ts";
import { forfeitWonBy, type GameResult, winnerByAbsence, winnerByScores } from "./result.ts";
import { type TableEnding, tableEvents } from "./results.ts";
import { noShowSecondsOf, usesSpread } from "./setup.ts";
import { type OpenTable, participantOf, type Tournament } from "./tournament.ts";

function isBehind({ revision, followed, mustStop }: OpenTable): boolean {
  return followed < revision || mustStop;
}

export function hasTablesBehind({ openTables }: Tournament): boolean {
  return [...openTables.values()].some(isBehind);
}

/** For the tables that are yet to be made, or to follow a change. */
export function ordersOf(tournament: Tournament, id: TournamentId, group: GroupId): TableOrder[] {
  const { game, settings, clock, odd } = tournament.setup;
  const whileRunning = tournament.pause ? "pause" : "play";
  return [...tournament.openTables].flatMap(([table, open]): TableOrder[] => {
    if (!isBehind(open)) return [];
    const people = open.players.flatMap((player) => {
      const { person, name } = participantOf(tournament, player);
      return person ? [{ person, name }] : [];
    });
    const paired = itemAt(tournament.games, open.game);
    const order: TableOrder = {
      id: table,
      group: { id: group, runner: { kind: "tournament", id } },
      terms: { game, settings, clock },
      players: people.length === 1 && odd !== "bye" ? [...people, { level: odd }] : people,
      noShowSeconds: noShowSecondsOf(tournament.setup),
      directive: open.mustStop ? "end" : whileRunning,
      isVoid: paired.table !== table || paired.result !== undefined,
      revision: open.revision,
      mayCreate: open.followed === 0,
    };
    return [order];
  });
}

/** Records what tables have reported. It is safe to repeat. `date` is for a table that the operator has deleted. */
export function reportEvents(
  tournament: Tournament,
  reports: ReadonlyMap<TableId, TableReport>,
  date: number,
): TournamentEvent[] {
  const followed: { id: TableId; revision: number }[] = [];
  const endings: TableEnding[] = [];
  for (const [table, report] of reports) {
    if (report.status === "finished") endings.push(endingOf(tournament, table, report.result));
    else if (report.status === "lost") endings.push({ table, result: forfeitWonBy("nobody"), counts: false, date });
    else if (report.revision > (tournament.openTables.get(table)?.followed ?? report.revision))
      followed.push({ id: table, revision: report.revision });
  }
  const events = endings.flatMap((ending) => tableEvents(tournament, ending));
  return followed.length > 0 ? [{ type: "tablesFollowed", tables: followed }, ...events] : events;
}

function endingOf(tournament: Tournament, table: TableId, result: TableResult): TableEnding {
  const counts = result.counts && result.players.every(({ kind }) => kind === "person");
  return { table, result: gameResultOf(tournament, result), counts, date: result.endedAt };
}

function gameResultOf({ setup }: Tournament, { players, counts }: TableResult): GameResult {
  const [first, second] = [itemAt(players, 0), itemAt(players, 1)];
  // Someone who came and was later dropped for being away has lost a game that counts.
  const byNoShow = counts ? undefined : winnerByAbsence(first.withdrew === "absent", second.withdrew === "absent");
  if (byNoShow) return forfeitWonBy(byNoShow);
  const winner = winnerByScores([-first.place, -second.place]);
  const ending = first.withdrew || second.withdrew ? "conceded" : "played";
  return usesSpread(setup) ? { winner, ending, scores: [first.score ?? 0, second.score ?? 0] } : { winner, ending };
}
