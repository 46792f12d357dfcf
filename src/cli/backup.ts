import { Command } from "commander";
import { backUp } from "../store/backup.ts";
import { addStoreOptions, type StoreOptions, withExistingStore } from "./store-options.ts";

export function backupCommand(): Command {
  const command = new Command("backup").description("Copy the whole site to one file, also while it is being served.");
  return addStoreOptions(command.argument("<file>")).action(async (file: string, options: StoreOptions) => {
    await withExistingStore(options, (store) => backUp(store, file));
    console.log(`Backed up to ${file}.`);
  });
}
