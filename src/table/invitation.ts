import type { PersonId } from "../lib/ids.ts";
import { ok, refuse } from "../lib/result.ts";
import type { Decision } from "./refusals.ts";
import { unusedName } from "./seating.ts";
import { memberOf, type Table } from "./table.ts";

export interface Invitee {
  readonly person: PersonId;
  readonly name: string;
}

/** Holds the first free seat for someone, which puts the table on their home page. `sit` accepts, and `leave` declines. */
export function invite(table: Table, { person, name }: Invitee): Decision {
  const seat = table.seats.indexOf(undefined);
  if (seat < 0) return refuse("tableFull");
  return ok([
    { type: "joined", person, name: unusedName(table, person, name), kind: "person", invited: true },
    { type: "sat", person, seat, reserved: true },
  ]);
}

/** Who is asking those whose seats are reserved: the host, or else the first person who has agreed to play. */
export function inviterOf(table: Table): PersonId | undefined {
  if (table.reserved.length === 0) return undefined;
  const candidates = table.rematchOf ? table.seats : [table.host, ...table.seats];
  return candidates.find((id) => id && memberOf(table, id)?.kind === "person" && !table.reserved.includes(id));
}

export function namesDeclined({ members }: Table): string[] {
  return [...members.values()].filter(({ gone, declined }) => gone === "left" && declined).map(({ name }) => name);
}
