import type { PersonId } from "../lib/ids.ts";
import { forgetPerson } from "../live/erasure.ts";
import { type Context, enginesOf } from "./context.ts";

/** An erasure is written past the engines, which by themselves look only for other processes' writes. */
export async function forgetPersonNow(person: PersonId, context: Context): Promise<void> {
  try {
    await forgetPerson(context.store, person);
  } finally {
    await Promise.all(enginesOf(context).map((engine) => engine.compareWithStore()));
  }
}

/** Signs out borrowed devices whose time is up, and finishes any erasure that was cut short: its person cannot ask again. */
export async function tidyPeople(context: Context): Promise<void> {
  const { store } = context;
  await store.devices.signOutExpired();
  for (const person of await store.people.unfinishedErasures()) await forgetPersonNow(person, context);
}
