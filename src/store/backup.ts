import { chmodSync, constants, copyFileSync, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import { DAY } from "../lib/duration.ts";
import type { Backend } from "./backend.ts";
import type { Database, Schema } from "./schema.ts";
import { openSqlite } from "./sqlite.ts";
import { CHAIN_COLUMNS, findLastEvents } from "./sqlite-chain.ts";
import { Store } from "./store.ts";

/** The columns that order an SQL table's rows, or why a backup does without it. */
type Keeping<Row> = readonly (keyof Row & string)[] | "short-lived" | "made anew";

/** What a site consists of. Leaving out an SQL table is a type error. */
export const KEPT: { readonly [Name in keyof Schema]: Keeping<Schema[Name]> } = {
  format: "made anew",
  site: ["id"],
  undated_period: ["first_at"],
  blocks: ["person", "blocked"],
  people: ["id"],
  codes: ["person"],
  devices: ["id"],
  unfinished_erasures: ["id"],
  device_links: "short-lived",
  logs: ["id"],
  events: ["log_id", "seq"],
  outdated_summaries: ["log_id"],
  checkpoints: ["log_id"],
  groups: ["log_id"],
  tournaments: ["log_id"],
  tournament_results: ["log_id", "number", "seat"],
  memberships: ["log_id", "person"],
  group_logs: ["log_id"],
  managed_people: ["person"],
  tables: ["log_id"],
  rematch_steps: ["log_id"],
  boards: ["log_id"],
  attendance: ["log_id", "person"],
  results: ["log_id", "seat"],
  opponents: ["log_id", "person", "opponent"],
  finishes: ["log_id", "person", "opponent"],
  tallies: "made anew",
  reviews: ["log_id"],
  puzzles: ["id"],
  puzzle_progress: ["person", "puzzle"],
  word_lists: ["id"],
  ports: ["port"],
  push_keys: ["id"],
  subscriptions: ["id"],
  alert_cursors: ["log_id", "subscription"],
  nodes: "short-lived",
  presence: "short-lived",
};

const DRAFT_PREFIX = ".stolik-backup-";
const ROWS_AT_ONCE = 200;
const OWNER_ONLY = 0o600;
/** With a node on the roll, a heartbeat this recent means that a server is still up. */
const RECENT_HEARTBEAT = 6000;

type Row = Record<string, unknown>;

/** Writes a consistent copy of a site, on either backend, as one SQLite file. Servers may keep running. */
export async function backUp(store: Store, file: string): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} already exists; choose another name for the backup.`);
  // Built beside its place and then moved there, so that a file of this name is always a whole backup.
  const folder = scratchFolderBeside(file);
  try {
    const draft = join(folder, "backup");
    if (store.backend.isCluster) await exportCluster(store.backend, join(folder, "copy"), draft);
    else await sql`vacuum into ${draft}`.execute(store.backend.db);
    chmodSync(draft, OWNER_ONLY);
    renameSync(draft, file);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function scratchFolderBeside(file: string): string {
  try {
    return mkdtempSync(join(dirname(file), DRAFT_PREFIX));
  } catch (cause) {
    throw new Error(`The folder ${dirname(file)} does not exist or cannot be written to.`, { cause });
  }
}

/** A backup that was killed leaves its draft behind. A recent draft may be of one that is still running. */
export async function removeAbandonedDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    const isAbandoned = name.startsWith(DRAFT_PREFIX) && (await stat(path)).mtimeMs < Date.now() - DAY;
    if (isAbandoned) await rm(path, { recursive: true, force: true });
  }
}

async function exportCluster(cluster: Backend, workFile: string, file: string): Promise<void> {
  const copy = await Store.on(openSqlite(workFile));
  try {
    const snapshot = cluster.db.transaction().setIsolationLevel("repeatable read");
    await snapshot.execute((source) =>
      copy.backend.db.transaction().execute((target) => copySite(source, target, copy.backend)),
    );
    await sql`vacuum into ${file}`.execute(copy.backend.db);
  } finally {
    await copy.close();
  }
}

/** Fills an empty store from a backup, all at once or not at all. The backup itself is not changed. */
export async function restore(file: string, store: Store): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "stolik-restore-"));
  try {
    const backup = await openBackup(file, join(folder, "backup"));
    try {
      // The order in which they are copied, which a store on SQLite has no index for.
      await sql`create index events_in_order on events (log_id, seq)`.execute(backup.backend.db);
      await store.backend.db.transaction().execute(async (target) => {
        await store.backend.lockSchema(target);
        await checkVacant(target, store.backend);
        await copySite(backup.backend.db, target, store.backend);
      });
    } finally {
      await backup.close();
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Opens a copy, since an older backup is migrated first. */
async function openBackup(file: string, copy: string): Promise<Store> {
  let backend: Backend | undefined;
  try {
    copyFileSync(file, copy, constants.COPYFILE_FICLONE);
    chmodSync(copy, OWNER_ONLY);
  } catch (cause) {
    throw new Error(`${file} does not exist or cannot be read.`, { cause });
  }
  try {
    backend = openSqlite(copy);
    await backend.db.selectFrom("format").select("version").executeTakeFirstOrThrow();
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(backend.db);
    if (rows[0]?.quick_check !== "ok") throw new Error("The file is damaged.");
  } catch (cause) {
    await backend?.close();
    throw new Error(`${file} is not a Stolik backup, or is damaged.`, { cause });
  }
  return Store.on(backend).catch((cause: Error) => {
    throw new Error(`${file} cannot be restored: ${cause.message}.`, { cause });
  });
}

async function checkVacant(target: Database, backend: Backend): Promise<void> {
  for (const table of ["people", "logs", "word_lists"] as const) {
    if (await target.selectFrom(table).select("id").limit(1).executeTakeFirst()) {
      throw new Error("The store already holds data; restore into a new folder or an empty database.");
    }
  }
  const isUp = sql<boolean>`beat_at > ${backend.wallTime()} - ${RECENT_HEARTBEAT}`;
  if (
    await target
      .selectFrom("nodes")
      .innerJoin("site", (join) => join.on(isUp))
      .select("nodes.id")
      .executeTakeFirst()
  ) {
    throw new Error("A server is using the database; stop it before restoring.");
  }
}

async function copySite(source: Database, target: Database, { isCluster }: Backend): Promise<void> {
  for (const [table, key] of Object.entries(KEPT)) {
    if (typeof key === "string") continue;
    // A site that nobody has used still has rows of its own, such as its id and its push keys.
    await sql`delete from ${sql.table(table)}`.execute(target);
    let rows = await readPage(source, table, key, undefined);
    while (rows.length > 0) {
      await insertRows(target, table, rows);
      rows = await readPage(source, table, key, rows.at(-1));
    }
  }
  if (!isCluster) await findLastEvents(target);
}

async function readPage(db: Database, table: string, key: readonly string[], after: Row | undefined): Promise<Row[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const onward = after ? sql`where (${columns}) > (${sql.join(key.map((column) => after[column]))})` : sql``;
  const query = sql<Row>`select * from ${sql.table(table)} ${onward} order by ${columns} limit ${sql.lit(ROWS_AT_ONCE)}`;
  return (await query.execute(db)).rows;
}

async function insertRows(db: Database, table: string, rows: readonly Row[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).filter((column) => !CHAIN_COLUMNS.includes(column));
  const bindable = (value: unknown): unknown => (value instanceof ArrayBuffer ? Buffer.from(value) : value);
  const tuples = rows.map((row) => sql`(${sql.join(columns.map((column) => bindable(row[column])))})`);
  const names = sql.join(columns.map((column) => sql.ref(column)));
  await sql`insert into ${sql.table(table)} (${names}) values ${sql.join(tuples)}`.execute(db);
}
