import type { Backend } from "./backend.ts";
import { createFormat1 } from "./migrations/format-1.ts";
import { migrateToFormat2 } from "./migrations/format-2.ts";
import type { Database } from "./schema.ts";

export type Migration = (db: Database, backend: Backend) => Promise<void>;

/** The format version of a store is the number of these that it has had. A released one is never edited. */
export const MIGRATIONS: readonly Migration[] = [createFormat1, migrateToFormat2];

/** 0 for a database that Stolik has never used. */
async function formatOf(db: Database): Promise<number> {
  const tables = await db.introspection.getTables();
  if (!tables.some(({ name }) => name === "format")) return 0;
  return (await db.selectFrom("format").select("version").executeTakeFirstOrThrow()).version;
}

/** Brings a store up to date in one transaction, so that it is either wholly old or wholly new. */
export async function migrate(backend: Backend, migrations: readonly Migration[] = MIGRATIONS): Promise<void> {
  if ((await formatOf(backend.db)) === migrations.length) return;
  await backend.db.transaction().execute(async (transaction) => {
    await backend.lockSchema(transaction);
    const format = await formatOf(transaction);
    if (format > migrations.length) {
      throw new Error(
        `it is in format ${format}, from a newer Stolik, and this one reads up to format ${migrations.length}`,
      );
    }
    for (const migration of migrations.slice(format)) await migration(transaction, backend);
    await transaction.updateTable("format").set({ version: migrations.length }).execute();
  });
}

/** For work beside a running server, which must neither start a site nor migrate one from under it. */
export async function requireCurrentFormat(backend: Backend): Promise<void> {
  const format = await formatOf(backend.db);
  if (format === 0) throw new Error("it holds no Stolik data");
  if (format === MIGRATIONS.length) return;
  const upgrade = format < MIGRATIONS.length ? ', and upgrades it when "stolik serve" starts' : "";
  throw new Error(
    `it is in format ${format}, so use the Stolik that serves it; this one has format ${MIGRATIONS.length}${upgrade}`,
  );
}

/** The same for work that may start a site. */
export async function startOrRequireCurrentFormat(backend: Backend): Promise<void> {
  await ((await formatOf(backend.db)) === 0 ? migrate(backend) : requireCurrentFormat(backend));
}
