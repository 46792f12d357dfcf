import { Command } from "commander";
import { restore } from "../store/backup.ts";
import { lockFolder } from "../store/folder.ts";
import { addStoreOptions, locationOf, noteDefaultFolder, type StoreOptions, withStore } from "./store-options.ts";

export function restoreCommand(): Command {
  const command = new Command("restore").description("Fill a new data folder or an empty database from a backup.");
  return addStoreOptions(command.argument("<file>")).action(async (file: string, options: StoreOptions) => {
    const location = locationOf(options);
    // A running server would keep its own clock and site id, and not the backup's.
    const unlock = "folder" in location ? lockFolder(location.folder) : undefined;
    await withStore(options, (store) => restore(file, store)).finally(unlock);
    console.log(`Restored from ${file}.`);
    noteDefaultFolder(options);
  });
}
