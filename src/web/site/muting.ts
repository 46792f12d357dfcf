import * as v from "valibot";
import { type PersonId, personIdSchema } from "../../lib/ids.ts";
import type { Member } from "../../table/table.ts";
import { storedForPerson } from "../kit/stored.ts";
import { t } from "../messages/shell.ts";

/** A person keeps their id from table to table, so a mute outlasts a rematch. */
export const muted = storedForPerson("muted", v.array(personIdSchema), []);
const namesWhenMuted = storedForPerson("namesWhenMuted", v.record(v.string(), v.string()), {});

export function isMuted(person: PersonId): boolean {
  return muted.value.includes(person);
}

export function toggleMute({ id, name }: Member): void {
  const { [id]: _, ...others } = namesWhenMuted.value;
  namesWhenMuted.value = isMuted(id) ? others : { ...others, [id]: name };
  muted.value = isMuted(id) ? muted.value.filter((other) => other !== id) : [...muted.value, id];
}

/** A muted person keeps the name that they had, or a new one would be a way to go on talking. */
export function shownName(person: PersonId, name: string): string {
  const known = name !== "" && isMuted(person) ? namesWhenMuted.value[person] : name;
  return known || t().someone;
}
