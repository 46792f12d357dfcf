import type { PersonId, TableEvent } from "./events.ts";
import { seatOf, type Table } from "./table.ts";

export const LONGEST_NAME = 24;
export const LONGEST_CHAT_LINE = 500;
export const MOST_CHAT_LINES = 2000;
/** Spectators stop here, so that they cannot leave the players with no lines to say. */
export const MOST_CHAT_LINES_FOR_SPECTATORS = 1500;
export const MOST_MEMBERS = 2000;
/** Comings, goings, proposals and the like. A player's are counted apart, so that nobody else can use them up. */
export const MOST_SIDE_EVENTS = { player: 1000, table: 5000 };

export function isHostOrSeated(table: Table, person: PersonId): boolean {
  return person === table.host || seatOf(table, person) !== undefined;
}

export function hasUsedUpSideEvents(table: Table, person: PersonId): boolean {
  if (!isHostOrSeated(table, person)) return table.sideEvents >= MOST_SIDE_EVENTS.table;
  return (table.members.get(person)?.sideEvents ?? 0) >= MOST_SIDE_EVENTS.player;
}

export function countSideEvent(table: Table, event: TableEvent): void {
  const author = authorOf(table, event);
  const member = author === undefined ? undefined : table.members.get(author);
  if (!member) return;
  member.sideEvents++;
  table.sideEvents++;
}

/** Who asked for an event, among the kinds that could be asked for without end. */
function authorOf(table: Table, event: TableEvent): PersonId | undefined {
  switch (event.type) {
    case "joined":
    case "sat":
    case "stood":
      return table.members.get(event.person)?.kind === "bot" ? table.host : event.person;
    case "rematchOffered":
      return event.person;
    case "proposed":
      return table.seats[event.seat];
    case "optionsChanged":
    case "seatLinkIssued":
      return table.host;
    default:
      return undefined;
  }
}
