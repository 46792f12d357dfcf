import { type Command, Option } from "commander";
import envPaths from "env-paths";
import { holdsDatabase } from "../store/folder.ts";
import { requireCurrentFormat } from "../store/migrations.ts";
import { type Opening, openStore, type Store, type StoreLocation } from "../store/store.ts";

export interface StoreOptions {
  readonly data?: string | undefined;
  readonly databaseUrl?: string | undefined;
}

const DEFAULT_FOLDER = envPaths("stolik", { suffix: "" }).data;

/** An option that can also be given in the environment: `--public-url` as `STOLIK_PUBLIC_URL`. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`STOLIK_${option.name().replaceAll("-", "_").toUpperCase()}`);
}

export function addStoreOptions(command: Command): Command {
  return command
    .addOption(setting("--data <dir>", `folder for the SQLite database (default: ${DEFAULT_FOLDER})`))
    .addOption(setting("--database-url <url>", "use this PostgreSQL database instead").conflicts("data"));
}

export function locationOf({ data, databaseUrl }: StoreOptions): StoreLocation {
  return databaseUrl ? { url: databaseUrl } : { folder: data || DEFAULT_FOLDER };
}

export async function withStore<Value>(
  options: StoreOptions,
  use: (store: Store) => Promise<Value>,
  opening?: Opening,
): Promise<Value> {
  const store = await openStore(locationOf(options), opening);
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}

/** For commands that would otherwise find a mistyped folder or database empty, and report success. */
export async function withExistingStore<Value>(
  options: StoreOptions,
  use: (store: Store) => Promise<Value>,
): Promise<Value> {
  const location = locationOf(options);
  if ("folder" in location && !holdsDatabase(location.folder)) {
    throw new Error(`There is no Stolik data in ${location.folder}; name the right folder with --data.`);
  }
  return withStore(options, use, { prepare: requireCurrentFormat });
}
