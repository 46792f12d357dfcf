import type { PersonId, TableId } from "../lib/ids.ts";
import type { ChatMode } from "../table/group-rules.ts";
import type { ChatLine, GroupMember, GroupOptions, GroupResult, GroupTable, Offer, Round } from "./records.ts";

/** The fold of a group's log. Nothing in it grows with the group's age. */
export interface Group {
  seq: number;
  at: number;
  /** The first entry of the latest checkpoint. */
  start: number;
  title: string;
  options: GroupOptions;
  /** Known to organisers only, as the applicants are. */
  code: string | undefined;
  /** In site time, while the door is open. */
  doorClosesAt: number | undefined;
  /** The names of those who wait for approval. */
  applicants: Map<PersonId, string>;
  members: Map<PersonId, GroupMember>;
  /** Managed people whose cards must stop working, until they are known to have. */
  lapsedCards: Set<PersonId>;
  offers: Map<TableId, Offer>;
  lastRound: Round | undefined;
  tables: Map<TableId, GroupTable>;
  /** The latest few, oldest first, as is the chat. */
  results: GroupResult[];
  chat: ChatLine[];
}

export function isOrganiser(member: GroupMember | undefined): boolean {
  return member !== undefined && member.role !== "member";
}

/** The member who is credited with what a person did: they themselves, or whoever they were attached to. */
export function memberFor({ members }: Group, person: PersonId): GroupMember | undefined {
  return members.get(person) ?? [...members.values()].find(({ formerly }) => formerly.includes(person));
}

export function chatModeOf({ options }: Group, member: GroupMember): ChatMode {
  if (options.chat === "off") return "off";
  if (isOrganiser(member)) return "on";
  return member.managed && !options.managedMayType ? "phrases" : options.chat;
}

export function seesRating({ options }: Group, viewer: GroupMember, rated: GroupMember): boolean {
  if (options.ratings !== "exceptManaged") return options.ratings === "shown";
  return isOrganiser(viewer) || !(viewer.managed || rated.managed);
}

export function peopleAt({ players }: GroupTable): PersonId[] {
  return players.flatMap((player) => ("person" in player ? [player.person] : []));
}

export function playsAt(group: Group, person: PersonId, table: GroupTable): boolean {
  return peopleAt(table).some((player) => memberFor(group, player)?.person === person);
}

/** Those that have not been told to end. */
export function runningTables({ tables }: Group): GroupTable[] {
  return [...tables.values()].filter(({ directive }) => directive !== "end");
}

/** The table that each person has been paired at, among those that exist and are running. */
export function currentTables(group: Group): Map<PersonId, GroupTable> {
  const existing = runningTables(group).filter(({ paired, followed }) => paired && followed > 0);
  return new Map(existing.flatMap((table) => peopleAt(table).map((person) => [person, table] as const)));
}
