import type { Append, Listing } from "../store/logs.ts";
import { cardOf } from "../table/card.ts";
import { nextDeadline } from "../table/clock.ts";
import { SECOND } from "../table/duration.ts";
import type { Entry, PersonId, TableId } from "../table/events.ts";
import { botAt, type Table, waitingOn } from "../table/table.ts";
import { botMayMoveAt, isLeftToBots } from "./bot-turns.ts";

/** A bot that has not moved by now is taken to have gone down with its node. */
const BOT_OVERDUE_AFTER = 2.5 * SECOND;

/** Whether entries do no more than carry on a game or a conversation. */
export function isRoutine(table: Table, entries: readonly Entry[]): boolean {
  return entries.every(({ event }) => event.type === "said" || (event.type === "game" && table.status === "playing"));
}

/** The append for entries that `table` has just been evolved by. */
export function appendOf(id: TableId, table: Table, entries: readonly Entry[], command: string | undefined): Append {
  const waiting: PersonId[] = [...table.reserved];
  let dueAt = nextDeadline(table)?.at;
  for (const seat of waitingOn(table)) {
    const person = table.seats[seat];
    if (!botAt(table, seat)) {
      if (person) waiting.push(person);
    } else if (!isLeftToBots(table)) {
      dueAt = Math.min(dueAt ?? Infinity, botMayMoveAt(table, seat) + BOT_OVERDUE_AFTER);
    }
  }
  const listing = isRoutine(table, entries) ? undefined : listingOf(table);
  return { table: id, entries, command, waitingOn: waiting, dueAt, listing };
}

function listingOf(table: Table): Listing {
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
