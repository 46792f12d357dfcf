// What organisers do with the group's tables, and what comes back from them.
import { newTableId, type PersonId, type TableId } from "../lib/ids.ts";
import { ok, refuse } from "../lib/result.ts";
import { mayBeRated } from "../table/group-rules.ts";
import type { TableOrder, TableReport } from "../table/order.ts";
import { isSlow } from "../table/setup.ts";
import type { GroupCommandOf, GroupContext } from "./commands.ts";
import type { GroupEvent } from "./events.ts";
import { type Group, isOrganiser, memberFor, peopleAt, playsAt, runningTables } from "./group.ts";
import { MOST_TABLES } from "./limits.ts";
import { dealTables } from "./pairing.ts";
import type { GroupMember, GroupTable } from "./records.ts";
import type { GroupDecision } from "./refusals.ts";

type Sitter = GroupMember | "bot";

export function orderTable(table: Pick<GroupTable, "id" | "terms" | "players" | "paired">): GroupEvent {
  return { type: "tableOrdered", table: { ...table, directive: "play", revision: 1, followed: 0 } };
}

/** Nobody who is playing is paired, so pairing again seats the latecomers, and pairing twice seats nobody twice. */
export function pair(
  group: Group,
  by: PersonId,
  command: GroupCommandOf<"pair">,
  context: GroupContext,
): GroupDecision {
  const { terms, seats, bot, withOrganisers, endRound } = command;
  const ending = new Set(endRound ? endableBy(group, by, pairedTables(group)) : []);
  const playing = new Set(
    runningTables(group).flatMap((table) => (ending.has(table) || !keepsBusy(table) ? [] : peopleAt(table))),
  );
  const wanted = command.people ? new Set(command.people) : context.here();
  const free = [...group.members.values()].filter((member) => {
    const { person } = member;
    const isLeftOut = !command.people && !withOrganisers && isOrganiser(member);
    return wanted.has(person) && !isLeftOut && !playing.has(person) && !context.playingElsewhere?.has(person);
  });
  if (free.length === 0) return refuse("nobodyToPair");

  const sitters: Sitter[] = free.length % seats === 1 ? [...free, "bot"] : free;
  const tables = dealTables(sitters, seats, (one, other) => haveJustMet(group, one, other), context.random);
  if (group.tables.size - ending.size + tables.length > MOST_TABLES) return refuse("groupBusy", { most: MOST_TABLES });
  const orders = tables.map((table) => {
    const players = table.map((sitter) => (sitter === "bot" ? { level: bot } : { person: sitter.person }));
    return orderTable({ id: newTableId(context.random), terms, players, paired: true });
  });
  const chosen: GroupEvent = { type: "roundChosen", round: { terms, seats, bot, withOrganisers } };
  return ok([...endEvents([...ending], by), chosen, ...orders]);
}

/** A slow game of one's own choosing goes on for days beside whatever else. */
export function keepsBusy({ paired, terms }: GroupTable): boolean {
  return paired || !isSlow(terms.clock);
}

function haveJustMet(group: Group, one: Sitter, other: Sitter): boolean {
  const remembers = (sitter: Sitter, opponent: Sitter): boolean =>
    sitter !== "bot" &&
    sitter.lastOpponents.some((last) => (last === "bot" ? last : memberFor(group, last)) === opponent);
  return remembers(one, other) || remembers(other, one);
}

export function pairedTables(group: Group): GroupTable[] {
  return runningTables(group).filter(({ paired }) => paired);
}

/** Whether a table's clock would run out on one of those who have been signed out. */
export function wouldTimeOut(table: GroupTable, isSignedOut: (person: PersonId) => unknown): boolean {
  const { clock } = table.terms;
  return clock.kind !== "none" && !isSlow(clock) && peopleAt(table).some(isSignedOut);
}

export function tablesOfLesson(group: Group): GroupTable[] {
  const isManaged = (person: PersonId): unknown => group.members.get(person)?.managed;
  return runningTables(group).filter((table) => table.paired || wouldTimeOut(table, isManaged));
}

export function direct(tables: readonly GroupTable[], directive: "play" | "pause"): GroupEvent[] {
  const ids = tables.filter((table) => table.directive !== directive).map(({ id }) => id);
  return ids.length > 0 ? [{ type: "tablesDirected", tables: ids, directive }] : [];
}

/** An organiser who could end their own game would do it while ahead. They can resign, or ask another organiser. */
export function endableBy(group: Group, organiser: PersonId, tables: readonly GroupTable[]): GroupTable[] {
  return tables.filter((table) => !playsAt(group, organiser, table));
}

export function endEvents(tables: readonly GroupTable[], by: PersonId): GroupEvent[] {
  return tables.length > 0 ? [{ type: "tablesEnded", tables: tables.map(({ id }) => id), by }] : [];
}

export function tablesBehind({ tables }: Group): GroupTable[] {
  return [...tables.values()].filter(({ revision, followed }) => followed < revision);
}

/** Whether anything outside the log has yet to follow it. */
export function hasOpenOrders(group: Group): boolean {
  return group.lapsedCards.size > 0 || tablesBehind(group).length > 0;
}

export function orderOf(group: Group, table: GroupTable): Omit<TableOrder, "group"> {
  const { id, terms, directive, revision, followed } = table;
  const nameOf = (person: PersonId): string | undefined => group.members.get(person)?.name;
  const players = table.players.map((player) =>
    "person" in player ? { ...player, name: nameOf(player.person) } : player,
  );
  const members = peopleAt(table).flatMap((person) => group.members.get(person) ?? []);
  const roles = members.map((member) => ({ isOrganiser: isOrganiser(member), isManaged: member.managed }));
  const unrated = !mayBeRated(roles) || undefined;
  return { id, terms, players, directive, revision, unrated, mayCreate: followed === 0 };
}

/** Records what has been learnt of some tables. A table leaves the group with its result, so none counts twice. */
export function recordReports(group: Group, reports: ReadonlyMap<TableId, TableReport>): GroupEvent[] {
  const events: GroupEvent[] = [];
  const followed: { id: TableId; revision: number }[] = [];
  for (const [id, report] of reports) {
    const table = group.tables.get(id);
    if (!table) continue;
    if (report.status === "lost") events.push({ type: "tableLost", table: id });
    if (report.status === "playing" && report.revision > table.followed)
      followed.push({ id, revision: report.revision });
    if (report.status !== "finished") continue;
    const { game, endedAt } = report.result;
    // Games against a bot of one's own choosing would be a way to top the table of wins.
    const counts = report.result.counts && (table.paired || peopleAt(table).length > 1);
    const players = report.result.players.map(({ person, level, place, score }) => ({ person, level, place, score }));
    events.push({ type: "gameEnded", result: { table: id, game, endedAt, counts, endedBy: table.endedBy, players } });
  }
  return followed.length > 0 ? [...events, { type: "tablesFollowed", tables: followed }] : events;
}
