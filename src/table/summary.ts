import { SECOND } from "../lib/duration.ts";
import type { PersonId } from "../lib/ids.ts";
import { botMayMoveAt, isLeftToBots } from "./bots.ts";
import { type Card, cardOf } from "./card.ts";
import { nextDeadline } from "./clock.ts";
import type { Entry, TableEvent } from "./events.ts";
import { botAt, type Status, type Table, waitingOn } from "./table.ts";

/** A bot's move, a report of a result or a rematch's step that has not come by now is taken to have gone down with its node. */
export const OVERDUE_AFTER = 2.5 * SECOND;

/** What the next table follows at the old one, and the old one at the next. */
const FOLLOWED_AT_OLD: readonly TableEvent["type"][] = ["rematchOffered", "removed"];
const FOLLOWED_AT_NEXT: readonly TableEvent["type"][] = ["sat", "stood", "left", "removed", "started", "closed"];

/** Where a table is shown. Moves and chat do not change it. */
export interface Listing {
  readonly status: Status;
  readonly listed: boolean;
  /** May be deleted once it has been idle for long. */
  readonly clearable: boolean;
  readonly people: readonly PersonId[];
  readonly card: Card;
}

/** Whether entries do no more than carry on a game or a conversation. */
export function isMoveOrChat(table: Table, entries: readonly Entry[]): boolean {
  return entries.every(({ event }) => event.type === "said" || (event.type === "game" && table.status === "playing"));
}

/** Whether the log that runs a table has yet to record its result. */
export function awaitsReport({ group, status }: Table): boolean {
  return status === "finished" && group?.isReported === false;
}

/** Whether new entries give the other table of a rematch something to follow. A whole log, as in a rebuild, does not. */
export function isRematchStep({ rematch, rematchOf }: Table, entries: readonly Entry[]): boolean {
  const followed = [...(rematch ? FOLLOWED_AT_OLD : []), ...(rematchOf ? FOLLOWED_AT_NEXT : [])];
  return entries[0]?.seq !== 1 && entries.some(({ event }) => followed.includes(event.type));
}

/** The people whose turn it is, and when a deadline or a bot will next need the table. */
export function nextSteps(table: Table): { waitingOn: PersonId[]; dueAt: number | undefined } {
  const people: PersonId[] = [...table.reserved];
  let dueAt = awaitsReport(table) ? table.at + OVERDUE_AFTER : nextDeadline(table)?.at;
  for (const seat of waitingOn(table)) {
    const person = table.seats[seat];
    if (!botAt(table, seat)) {
      if (person) people.push(person);
    } else if (!isLeftToBots(table)) {
      dueAt = Math.min(dueAt ?? Infinity, botMayMoveAt(table, seat) + OVERDUE_AFTER);
    }
  }
  return { waitingOn: people, dueAt };
}

export function listingOf(table: Table): Listing {
  const { status, host, members, reserved } = table;
  // A player keeps every game that they played, even if they were removed or their seat was handed on.
  const owners = table.match?.players.map(({ owner }) => owner) ?? [];
  const people = [...new Set([host, ...table.seats, ...owners])].flatMap((person) => {
    const member = person === undefined ? undefined : members.get(person);
    return member?.kind === "person" && member.gone !== "forgotten" && status !== "closed" ? [member.id] : [];
  });
  const hasGuests = people.some((person) => person !== host && !reserved.includes(person));
  return {
    status,
    listed: table.options.listed && (status === "open" || (status === "playing" && table.options.spectators)),
    clearable: status === "closed" || (status === "open" && !hasGuests),
    people,
    card: cardOf(table),
  };
}
