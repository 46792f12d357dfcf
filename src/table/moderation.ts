import type { Seat, World } from "../games/game.ts";
import { ok, refuse } from "../games/result.ts";
import { BOT_STAND_IN } from "./absence.ts";
import { SEAT_LINK_LIFETIME } from "./access.ts";
import type { Sender } from "./commands.ts";
import type { PersonId, TableEvent } from "./events.ts";
import { issueKeys, newKey } from "./keys.ts";
import type { Decision } from "./refusals.ts";
import { memberAt, runningMatch, seatOf, type Table } from "./table.ts";

export function remove(table: Table, person: PersonId, world: World): Decision {
  const member = table.members.get(person);
  if (!member || member.gone === "removed" || person === table.host) return refuse("noSuchPerson");
  if (member.kind === "bot") return table.match ? refuse("alreadyStarted") : ok([{ type: "left", person }]);

  const events: TableEvent[] = [{ type: "removed", person }, ...lendSeatOf(table, person), issueKeys(world.random)];
  // The list on the home page would be a way back in.
  if (table.options.listed) events.push({ type: "optionsChanged", options: { ...table.options, listed: false } });
  return ok(events);
}

export function forget(table: Table, person: PersonId): TableEvent[] {
  const isOrphaned = table.status === "open" && person === table.host;
  const consequences: TableEvent[] = isOrphaned ? [{ type: "closed" }] : lendSeatOf(table, person);
  return [{ type: "forgotten", person }, ...consequences];
}

/** A bot plays on for someone who is sent away, so that removing an opponent is no way to win. */
function lendSeatOf(table: Table, person: PersonId): TableEvent[] {
  const seat = seatOf(table, person);
  const player = seat === undefined ? undefined : runningMatch(table)?.players[seat];
  return seat === undefined || !player || player.withdrew ? [] : [{ type: "stoodIn", seat, standIn: BOT_STAND_IN }];
}

export function issueSeatLink(table: Table, seat: Seat, world: World): Decision {
  if (table.status !== "playing") return refuse(table.match ? "gameOver" : "notStarted");
  const member = memberAt(table, seat);
  if (!member || member.kind === "bot") return refuse("noSuchSeat");
  return ok([{ type: "seatLinkIssued", seat, key: newKey(world.random) }]);
}

export function claimSeat(table: Table, { person, key }: Sender, now: number): Decision {
  const link = table.seatLink;
  if (!link || key === undefined || key !== link.key || now > link.issuedAt + SEAT_LINK_LIFETIME) {
    return refuse("linkExpired");
  }
  if (seatOf(table, person) !== undefined) return refuse("alreadySeated");
  if (table.members.get(person)?.gone === "removed") return refuse("removed");
  const name = memberAt(table, link.seat)?.name ?? "";
  return ok([
    { type: "joined", person, name, kind: "person", invited: true },
    { type: "seatHandedOver", seat: link.seat, person },
  ]);
}
