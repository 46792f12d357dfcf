import type { PersonId } from "../lib/ids.ts";
import type { TableEvent } from "./events.ts";
import { isProposedAgainst, memberAt, runningMatch, seatOf, type Table } from "./table.ts";

/** What a player undoes by showing up: a stand-in, a proposal against them, or their seat in someone else's hands. */
export function takeSeatBack(table: Table, person: PersonId): TableEvent[] {
  const match = runningMatch(table);
  if (!match) return [];
  const held = seatOf(table, person);
  if (held !== undefined) {
    const isMissed = isProposedAgainst(match, held) || match.players[held]?.standIn !== undefined;
    return isMissed ? [{ type: "returned", seat: held }] : [];
  }
  // Only in a game stored in format 1, where a host could hand a seat to someone else.
  const seat = match.players.findIndex(({ owner }) => owner === person);
  if (seat < 0) return [];
  return [
    { type: "joined", person, name: memberAt(table, seat)?.name ?? "", kind: "person", invited: true },
    { type: "seatHandedOver", seat, person },
  ];
}
