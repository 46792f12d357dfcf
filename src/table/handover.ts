import type { Seat } from "../games/game.ts";
import { ok, refuse } from "../games/result.ts";
import { SEAT_LINK_LIFETIME } from "./access.ts";
import type { Sender } from "./commands.ts";
import type { PersonId, TableEvent } from "./events.ts";
import { newKey } from "./keys.ts";
import type { Decision } from "./refusals.ts";
import { type Circumstances, isProposedAgainst, memberAt, runningMatch, seatOf, type Table } from "./table.ts";

/** Only for a seat whose holder is away: the link is for a lost cookie, and shows the seat's secrets. */
export function issueSeatLink(table: Table, seat: Seat, world: Circumstances): Decision {
  if (table.status !== "playing") return refuse(table.match ? "gameOver" : "notStarted");
  const holder = memberAt(table, seat);
  if (!holder || holder.kind === "bot" || holder.gone === "removed") return refuse("noSuchSeat");
  if (world.presence.has(holder.id)) return refuse("stillConnected");
  return ok([{ type: "seatLinkIssued", seat, key: newKey(world.random) }]);
}

export function claimSeat(table: Table, { person, key }: Sender, world: Circumstances): Decision {
  const link = table.seatLink;
  const isGood = link && key !== undefined && key === link.key && world.now <= link.issuedAt + SEAT_LINK_LIFETIME;
  if (!isGood || world.presence.has(table.seats[link.seat] ?? "")) return refuse("linkExpired");
  if (seatOf(table, person) !== undefined) return refuse("alreadySeated");
  if (table.members.get(person)?.gone === "removed") return refuse("removed");
  return ok(handOver(table, link.seat, person));
}

function handOver(table: Table, seat: Seat, person: PersonId): TableEvent[] {
  return [
    { type: "joined", person, name: memberAt(table, seat)?.name ?? "", kind: "person", invited: true },
    { type: "seatHandedOver", seat, person },
  ];
}

/** What a player undoes by showing up: a stand-in, a proposal against them, or their seat in someone else's hands. */
export function takeSeatBack(table: Table, person: PersonId): TableEvent[] {
  const match = runningMatch(table);
  if (!match) return [];
  const held = seatOf(table, person);
  if (held === undefined) {
    const owned = match.players.findIndex(({ owner }) => owner === person);
    return owned < 0 ? [] : handOver(table, owned, person);
  }
  const isMissed = isProposedAgainst(match, held) || match.players[held]?.standIn !== undefined;
  return isMissed ? [{ type: "returned", seat: held }] : [];
}
