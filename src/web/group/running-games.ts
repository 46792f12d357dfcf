// A group's own games and those of its tournaments, which its pages show side by side.
import type { ListedTournament } from "../../api/tournaments.ts";
import type { GameId } from "../../games/game.ts";
import { memberFor, peopleAt, runningTables } from "../../group/group.ts";
import type { GroupTable } from "../../group/records.ts";
import { keepsBusy } from "../../group/rounds.ts";
import type { PersonId, TableId } from "../../lib/ids.ts";
import type { ClientGroup } from "./group-client.ts";

export interface RunningGame {
  readonly id: TableId;
  readonly game: GameId;
  readonly people: readonly PersonId[];
  readonly isPaused: boolean;
  /** It has one of these two. */
  readonly table?: GroupTable;
  readonly tournament?: ListedTournament;
}

/** Those whose tables exist. */
export function runningGames({ group, tournaments }: ClientGroup): RunningGame[] {
  const own = runningTables(group).flatMap((table): RunningGame[] => {
    const { id, terms, directive, followed } = table;
    return followed > 0
      ? [{ id, game: terms.game, people: peopleAt(table), isPaused: directive === "pause", table }]
      : [];
  });
  const inTournaments = tournaments.flatMap((tournament): RunningGame[] => {
    const { game, live } = tournament;
    return (
      live?.tables.map(({ id, players }) => ({ id, game, people: players, isPaused: live.isPaused, tournament })) ?? []
    );
  });
  return [...own, ...inTournaments];
}

/** An organiser cannot end such a game. */
export function isOwnGame({ group, me }: ClientGroup, { people }: RunningGame): boolean {
  return people.some((person) => memberFor(group, person) === me);
}

/** Those whom these games keep from being paired. */
export function busyPeople(games: readonly RunningGame[]): Set<PersonId> {
  return new Set(games.flatMap(({ table, people }) => (!table || keepsBusy(table) ? people : [])));
}
