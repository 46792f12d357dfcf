import { randomInt } from "node:crypto";
import { Command } from "commander";
import type { PersonId } from "../lib/ids.ts";
import { forgetPerson } from "../live/erasure.ts";
import { addStoreOptions, type StoreOptions, withExistingStore } from "./store-options.ts";

interface CodeOptions extends StoreOptions {
  readonly signOut?: boolean;
}

export function peopleCommand(): Command {
  const people = new Command("people").description("Manage people's data.");
  addStoreOptions(people.command("code"))
    .description("Print a new personal code for someone who has lost theirs. The last one stops working.")
    .argument("<person>", "their id, from `stolik tables show`")
    .option("--sign-out", "also sign out all their devices, as after a theft")
    .action(printCode);
  addStoreOptions(people.command("delete"))
    .description("Erase a person's identity, names and chat lines from every table.")
    .argument("<person>", "their id, from `stolik tables show`")
    .action(remove);
  return people;
}

async function printCode(person: PersonId, options: CodeOptions): Promise<void> {
  const code = await withExistingStore(options, async (store) => {
    const replace = (): Promise<Map<PersonId, string>> =>
      store.people.replaceCodes([person], (bound) => randomInt(bound));
    if (options.signOut) {
      // Twice, so that a thief has neither the old code to return by nor a device to replace the new one from.
      await replace();
      await store.devices.signOutEverywhere([person]);
    }
    return (await replace()).get(person);
  });
  if (code === undefined) throw new Error(`There is no person ${person}.`);
  console.log(code);
}

async function remove(person: PersonId, options: StoreOptions): Promise<void> {
  const tables = await withExistingStore(options, (store) => forgetPerson(store, person));
  if (tables === undefined) throw new Error(`There is no person ${person}.`);
  console.log(`Deleted ${person}, who was at ${tables} ${tables === 1 ? "table" : "tables"}.`);
}
