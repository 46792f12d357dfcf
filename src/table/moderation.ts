import type { World } from "../games/game.ts";
import type { PersonId } from "../lib/ids.ts";
import { ok, refuse } from "../lib/result.ts";
import { botStandIn } from "./absence.ts";
import { replaceKeys } from "./access.ts";
import type { TableEvent } from "./events.ts";
import type { Decision } from "./refusals.ts";
import { type Member, runningMatch, seatOf, type Table } from "./table.ts";

/** Once the game has started a player keeps their seat, or removing an opponent would be a way to take their game. */
export function remove(table: Table, person: PersonId, world: World): Decision {
  const member = table.members.get(person);
  if (!member || !table.keys || !isRemovable(table, member)) return refuse("noSuchPerson");
  if (member.kind === "bot") return table.match ? refuse("alreadyStarted") : ok([{ type: "left", person }]);

  const events: TableEvent[] = [{ type: "removed", person }, replaceKeys(table.keys, world.random)];
  // The list on the home page would be a way back in.
  if (table.options.listed) events.push({ type: "optionsChanged", options: { ...table.options, listed: false } });
  return ok(events);
}

/** A person who has left can still be removed, since they could come back. */
function isRemovable(table: Table, { id, kind, gone }: Member): boolean {
  if (id === table.host || kind === "recorded") return false;
  return !gone || (gone === "left" && kind !== "bot");
}

export function forget(table: Table, person: PersonId): TableEvent[] {
  const isOrphaned = table.status === "open" && person === table.host;
  const consequences: TableEvent[] = isOrphaned ? [{ type: "closed" }] : lendSeatOf(table, person);
  return [{ type: "forgotten", person }, ...consequences];
}

/** Drops the names of those who have since become someone else in the group. Their seats stay theirs. */
export function forgetFormer({ members }: Table, formers: readonly PersonId[]): TableEvent[] {
  const named = formers.flatMap((person) => members.get(person) ?? []).filter(({ gone }) => !gone);
  return named.map(({ id, kind, invited }) => ({ type: "joined", person: id, name: "", kind, invited }));
}

/** A bot plays on for someone who can never come back. In a group the seat is abandoned instead. */
function lendSeatOf(table: Table, person: PersonId): TableEvent[] {
  if (table.group) return [];
  const seat = seatOf(table, person);
  const player = seat === undefined ? undefined : runningMatch(table)?.players[seat];
  return seat === undefined || !player || player.withdrew
    ? []
    : [{ type: "stoodIn", seat, standIn: botStandIn(table) }];
}

/** Whose name or words an event holds. */
export function personIn(event: TableEvent): PersonId | undefined {
  return event.type === "joined" || event.type === "said" ? event.person : undefined;
}

export function erase(event: TableEvent): TableEvent {
  if (event.type === "joined") return { ...event, name: "" };
  return event.type === "said" ? { ...event, text: "" } : event;
}
