import type { Rights, ServerMessage } from "../api/socket.ts";
import type { Seat } from "../games/game.ts";
import { GAMES, SCORINGS } from "../games/registry.ts";
import { type PersonId, type TableId, tableIdSchema } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { LogKind } from "../log/kind.ts";
import type { SummaryChange } from "../store/backend.ts";
import { belongingChange } from "../store/groups.ts";
import type { Summary } from "../store/logs.ts";
import { rematchStepChange } from "../store/rematch-steps.ts";
import { resultChanges } from "../store/results.ts";
import { listingChanges } from "../store/tables.ts";
import { accessOf, keysFor } from "../table/access.ts";
import { nextDeadline } from "../table/clock.ts";
import type { Visitor } from "../table/commands.ts";
import { type Entry, eventSchema, type TableEvent } from "../table/events.ts";
import { evolve, foldTable } from "../table/evolve.ts";
import type { GroupRules } from "../table/group-rules.ts";
import { erase, forget, personIn } from "../table/moderation.ts";
import { overdueEvents } from "../table/play.ts";
import { redact, viewerOf } from "../table/redact.ts";
import { dateEvents, isRated, resultOf } from "../table/results.ts";
import { writeScoreboard } from "../table/scoreboard.ts";
import { isMoveOrChat, isRematchStep, listingOf, nextSteps, OVERDUE_AFTER } from "../table/summary.ts";
import { type DecisionContext, isPlayer, type Table, waitingOn } from "../table/table.ts";
import type { PresenceRules } from "./presence-tracker.ts";
import { boardChanges } from "./running-boards.ts";

export interface TableContext extends DecisionContext {
  /** `HOST:PORT`, while a port admits classic clients to the table. */
  readonly classicAddress: string | undefined;
}

export interface TableTypes {
  readonly id: TableId;
  readonly state: Table;
  readonly event: TableEvent;
  readonly context: TableContext;
  readonly visitor: Visitor;
  readonly rights: Rights;
  readonly progress: { turn: number | undefined; waitingOn: Seat[] };
  readonly message: Extract<ServerMessage, { type: "presence" }>;
}

/** A table, as the log engine knows it. */
export const TABLE_KIND: LogKind<TableTypes> = {
  name: "table",
  idSchema: tableIdSchema,
  eventSchema,
  refusals: { missing: "noSuchTable", unreadable: "unreadableTable" },

  initial: (first) => foldTable((game) => GAMES[game], [first]),
  evolve,
  summarise,
  deadline: (table) => nextDeadline(table)?.at,
  automaticEvents: overdueEvents,
  dateEvents,

  rightsOf,
  mayChangeRights: (table, entries) => !isMoveOrChat(table, entries),
  redact,
  progressOf: (table) => ({ turn: table.match?.turn, waitingOn: waitingOn(table) }),

  personIn,
  erase,
  forget,
  erasedAt: (table) => table.erasedAt,
};

function summarise(table: Table, entries: readonly Entry[]): Summary {
  const { waitingOn, dueAt } = nextSteps(table);
  const { match, setup } = table;
  const note = match && writeScoreboard(SCORINGS[setup.game].scoreboard(match.state));
  const changes = boardChanges(table, entries);
  if (!isMoveOrChat(table, entries)) changes.push(...summaryRows(table, entries));
  return { waitingOn, note, dueAt, changes };
}

function summaryRows(table: Table, entries: readonly Entry[]): SummaryChange[] {
  const result = resultOf(table);
  const belonging = table.group ? [belongingChange(table.group.id, table.group.runner.id)] : [];
  return [
    ...listingChanges(listingOf(table), table.at),
    ...(result ? resultChanges(result, isRated(table)) : []),
    ...belonging,
    ...(isRematchStep(table, entries) ? [rematchStepChange(table.seq, table.at + OVERDUE_AFTER)] : []),
  ];
}

function rightsOf(table: Table, visitor: Visitor, { classicAddress, group }: TableContext): Result<Rights> {
  const access = accessOf(table, visitor, group);
  if (!access.ok) return access;
  if (visitor.onWall) {
    // Like a replay, a wall can only look, and is not counted among those at the table.
    const viewer = viewerOf(table, undefined, access.value);
    return table.group ? ok({ access: "replay", viewer, keys: {} }) : refuse("noSuchTable");
  }
  return ok({
    access: access.value,
    viewer: viewerOf(table, visitor.person, access.value),
    keys: keysFor(table, visitor, access.value),
    // The port gives a seat, so it is shown only to those who could take one.
    classicAddress: access.value === "invited" ? classicAddress : undefined,
    group: group && visitor.person && rightsInGroup(table, visitor.person, group),
  });
}

function rightsInGroup(table: Table, person: PersonId, group: GroupRules): Rights["group"] {
  const membership = group.membershipOf(person);
  const isPlayingHere = table.status === "playing" && isPlayer(table, person);
  const next = isPlayingHere ? undefined : group.currentTableOf(person);
  return membership && { chat: membership.chat, next };
}

export const TABLE_PRESENCE: PresenceRules<TableTypes> = {
  counts: ({ access }) => access !== "replay",
  isMember: (table, person) => table.members.has(person),
  mayChangeMembers: TABLE_KIND.mayChangeRights,
  messageOf: (table, { people, spectators }, lastSeen) => ({
    type: "presence",
    people: [...people],
    onlookers: spectators,
    lastSeen: table.seats.map((person) => (person ? lastSeen(person) : table.at)),
  }),
};
