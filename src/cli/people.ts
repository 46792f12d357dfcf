import { Command } from "commander";
import type { PersonId } from "../lib/ids.ts";
import { forgetPerson } from "../live/erasure.ts";
import { addStoreOptions, type StoreOptions, withExistingStore } from "./store-options.ts";

export function peopleCommand(): Command {
  const people = new Command("people").description("Manage people's data.");
  addStoreOptions(people.command("delete"))
    .description("Erase a person's identity, names and chat lines from every table.")
    .argument("<person>", "their id, from `stolik tables show`")
    .action(remove);
  return people;
}

async function remove(person: PersonId, options: StoreOptions): Promise<void> {
  const tables = await withExistingStore(options, (store) => forgetPerson(store, person));
  if (tables === undefined) throw new Error(`There is no person ${person}.`);
  console.log(`Deleted ${person}, who was at ${tables} ${tables === 1 ? "table" : "tables"}.`);
}
