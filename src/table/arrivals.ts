// A table that is started for its players, in a tournament, waits for them to come.
import { SECOND } from "../lib/duration.ts";
import type { PersonId } from "../lib/ids.ts";
import type { TableEvent } from "./events.ts";
import type { Match, Table } from "./table.ts";

export function awaitedAtStart({ setup, members, at }: Table, players: readonly PersonId[]): Match["awaited"] {
  if (setup.noShowSeconds === undefined) return undefined;
  const seats = players.flatMap((person, seat) => (members.get(person)?.kind === "bot" ? [] : [seat]));
  return { seats, until: at + setup.noShowSeconds * SECOND };
}

/** Call it before the clock hears of the event. */
export function evolveArrivals(table: Table, match: Match, event: TableEvent): void {
  const { awaited } = match;
  if (!awaited) return;
  // So nobody is charged for the time until now.
  match.turnBeganAt = match.pausedAt ?? table.at;
  if (event.type === "withdrew") {
    match.isVoid ||= event.reason === "absent";
    match.awaited = undefined;
  } else if (event.type === "arrived") {
    const seats = awaited.seats.filter((seat) => seat !== event.seat);
    match.awaited = seats.length > 0 ? { ...awaited, seats } : undefined;
  }
}
