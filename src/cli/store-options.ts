import { type Command, Option } from "commander";
import { holdsDatabase } from "../store/folder.ts";
import { requireCurrentFormat, startOrRequireCurrentFormat } from "../store/migrations.ts";
import { type Opening, openStore, type Store, type StoreLocation } from "../store/store.ts";

export interface StoreOptions {
  readonly data?: string | undefined;
  readonly databaseUrl?: string | undefined;
}

/** Loading env-paths throws for a user who has no home folder, as a service may not. */
const DEFAULT_FOLDER = await import("env-paths").then(
  ({ default: envPaths }) => envPaths("stolik", { suffix: "" }).data,
  () => undefined,
);

/** An option that can also be given in the environment: `--public-url` as `STOLIK_PUBLIC_URL`. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`STOLIK_${option.name().replaceAll("-", "_").toUpperCase()}`);
}

export function addStoreOptions(command: Command): Command {
  return command
    .addOption(setting("--data <dir>", `folder for the SQLite database (default: ${DEFAULT_FOLDER ?? "none"})`))
    .addOption(setting("--database-url <url>", "use this PostgreSQL database instead").conflicts("data"));
}

export function locationOf({ data, databaseUrl }: StoreOptions): StoreLocation {
  if (databaseUrl) return { url: databaseUrl };
  const folder = data || DEFAULT_FOLDER;
  if (!folder) throw new Error("This user has no home folder to keep data in; name a folder with --data.");
  return { folder };
}

/** Says which store a command has changed, where the user did not name it. */
export function noteDefaultFolder({ data, databaseUrl }: StoreOptions): void {
  if (!data && !databaseUrl) console.log(`The data folder is ${DEFAULT_FOLDER}.`);
}

export async function withStore<Value>(
  options: StoreOptions,
  use: (store: Store) => Promise<Value>,
  opening: Opening = { prepare: startOrRequireCurrentFormat },
): Promise<Value> {
  const store = await openStore(locationOf(options), opening);
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}

/** For commands that would otherwise find a mistyped folder empty, and report success. */
export function requireData(options: StoreOptions): void {
  const location = locationOf(options);
  if ("folder" in location && !holdsDatabase(location.folder)) {
    throw new Error(`There is no Stolik data in ${location.folder}; name the right folder with --data.`);
  }
}

export async function withExistingStore<Value>(
  options: StoreOptions,
  use: (store: Store) => Promise<Value>,
): Promise<Value> {
  requireData(options);
  return withStore(options, use, { prepare: requireCurrentFormat });
}
