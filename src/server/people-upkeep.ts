import { deleteGroup, forgetPerson } from "../live/erasure.ts";
import { type Context, enginesOf } from "./context.ts";

/** An erasure is written past the engines, which by themselves look only for other processes' writes. */
export async function withEnginesUpdated<Value>(erasure: Promise<Value>, context: Context): Promise<Value> {
  try {
    return await erasure;
  } finally {
    await Promise.all(enginesOf(context).map((engine) => engine.compareWithStore()));
  }
}

/** Signs out borrowed devices whose time is up, and finishes any deletion that was cut short: nobody can ask for it again. */
export async function tidyPeople(context: Context): Promise<void> {
  const { store } = context;
  await store.devices.signOutExpired();
  for (const person of await store.people.unfinishedErasures()) {
    await withEnginesUpdated(forgetPerson(store, person), context);
  }
  for (const group of await store.groups.partlyDeleted()) await withEnginesUpdated(deleteGroup(store, group), context);
}
