import { SECOND } from "../lib/duration.ts";
import { type GroupId, type TournamentId, tournamentIdSchema } from "../lib/ids.ts";
import { itemAt } from "../lib/list.ts";
import type { LogKind } from "../log/kind.ts";
import type { SummaryChange } from "../store/backend.ts";
import { belongingChange } from "../store/groups.ts";
import type { Summary } from "../store/logs.ts";
import { tournamentChange, tournamentResultChange } from "../store/tournaments.ts";
import { type Rights, redact, rightsOf, type Visitor } from "../tournament/access.ts";
import type { DecisionContext } from "../tournament/context.ts";
import { automaticEvents } from "../tournament/decide.ts";
import { erase, forget, personIn } from "../tournament/entrants.ts";
import { type Entry, eventSchema, type TournamentEvent } from "../tournament/events.ts";
import { evolve, foldTournament } from "../tournament/evolve.ts";
import { closingTime, pairsItselfAt } from "../tournament/schedule.ts";
import { hasTablesBehind } from "../tournament/tables.ts";
import { participantOf, type Tournament } from "../tournament/tournament.ts";

/** Tables that have not followed their orders by now are taken to have been left by a node that went down. */
const ORDERS_OVERDUE_AFTER = 2 * SECOND;
/** For more games than this, it is cheaper to write all the results than each one's. */
const MOST_GAMES_CHANGED_SINGLY = 16;

const CHANGES_OF_RIGHTS: readonly TournamentEvent["type"][] = ["published", "unpublished", "forgotten"];

export interface TournamentTypes {
  readonly id: TournamentId;
  readonly state: Tournament;
  readonly event: TournamentEvent;
  readonly context: DecisionContext;
  readonly visitor: Visitor;
  readonly rights: Rights;
  readonly progress: Record<never, never>;
  readonly message: never;
}

/** A tournament, as the log engine knows it. */
export const TOURNAMENT_KIND: LogKind<TournamentTypes> = {
  name: "tournament",
  idSchema: tournamentIdSchema,
  eventSchema,
  refusals: { missing: "noSuchTournament", unreadable: "unreadableTournament" },

  initial: (first) => foldTournament([first]),
  evolve,
  summarise,
  deadline: closingTime,
  automaticEvents,

  rightsOf,
  mayChangeRights: (_, entries) => entries.some(({ event }) => CHANGES_OF_RIGHTS.includes(event.type)),
  redact,
  progressOf: () => ({}),

  personIn,
  erase,
  forget,
  erasedAt: (tournament) => tournament.erasedAt,
};

/** Only a published link's copy of a tournament lacks it. */
export function groupOf({ group }: Tournament): GroupId {
  if (!group) throw new Error("A stored tournament names its group.");
  return group;
}

function summarise(tournament: Tournament, entries: readonly Entry[]): Summary {
  const group = groupOf(tournament);
  const changes = [tournamentChange(tournament, group), ...resultChanges(tournament, entries)];
  if (entries[0]?.seq === 1) changes.push(belongingChange(group));
  const ordersDueAt = hasTablesBehind(tournament) ? tournament.at + ORDERS_OVERDUE_AFTER : undefined;
  const times = [ordersDueAt, pairsItselfAt(tournament), closingTime(tournament)].filter((time) => time !== undefined);
  return { waitingOn: [], dueAt: times.length > 0 ? Math.min(...times) : undefined, changes };
}

function resultChanges(tournament: Tournament, entries: readonly Entry[]): SummaryChange[] {
  const group = groupOf(tournament);
  const changed = new Set(
    entries.flatMap(({ event }) => {
      // The games of someone who is named anew may now be another person's.
      if (event.type === "named") return participantOf(tournament, event.player).games;
      return event.type === "decided" ? [event.game] : [];
    }),
  );
  if (changed.size > MOST_GAMES_CHANGED_SINGLY) return [tournamentResultChange(tournament, group)];
  return [...changed].map((game) => tournamentResultChange(tournament, group, itemAt(tournament.games, game)));
}
