import * as v from "valibot";
import type { PersonId } from "../../table/events.ts";
import { stored } from "../kit/stored.ts";

/** A person keeps their id from table to table, so a mute outlasts a rematch. */
export const muted = stored("muted", v.array(v.string()), []);

export function isMuted(person: PersonId): boolean {
  return muted.value.includes(person);
}

export function toggleMute(person: PersonId): void {
  muted.value = isMuted(person) ? muted.value.filter((other) => other !== person) : [...muted.value, person];
}
