import { itemAt } from "../games/list.ts";
import type { Random } from "../games/random.ts";
import { ok, refuse } from "../games/result.ts";
import type { PersonId, TableEvent } from "./events.ts";
import { issueKeys, newId, newKey } from "./keys.ts";
import { isHostOrSeated } from "./limits.ts";
import type { Decision } from "./refusals.ts";
import type { Table } from "./table.ts";

export function offerRematch(table: Table, person: PersonId, random: Random): Decision {
  if (table.status !== "finished") return refuse("gameNotOver");
  if (table.setup.classic || table.match?.imported) return refuse("noRematch");
  if (!isHostOrSeated(table, person)) return refuse("notSeated");
  return ok(table.rematch ? [] : [{ type: "rematchOffered", person, table: newId(random) }]);
}

/**
 * The opening of the next table: the same company and links, with the first move passed on to the next seat.
 * Each person's seat is reserved, and the game starts when the last of them takes it.
 */
export function rematchEvents(old: Table, random: Random): TableEvent[] {
  const company = [...old.members.values()].filter(({ gone }) => !gone);
  const host = company.find(({ id }) => id === old.host)?.id;
  const setup = { ...old.setup, seats: old.seats.length, autoStart: true };
  const keys = old.keys && { ...old.keys, replay: newKey(random) };
  const events: TableEvent[] = [
    { type: "created", setup, options: old.options, host },
    keys ? { type: "keysIssued", keys } : issueKeys(random),
  ];

  for (const { id, name, kind, level, invited } of company) {
    events.push({ type: "joined", person: id, name, kind, level, invited });
  }
  for (const seat of old.seats.keys()) {
    const sitter = itemAt(old.seats, (seat + 1) % old.seats.length);
    const member = company.find(({ id }) => id === sitter);
    if (member) events.push({ type: "sat", person: member.id, seat, reserved: member.kind === "person" });
  }
  return events;
}
