import { sql } from "kysely";
import type { Backend } from "../backend.ts";
import type { Database } from "../schema.ts";
import { addAlerts } from "./alerts.ts";
import { addCheckpoints } from "./checkpoints.ts";
import { addCodesAndDevices } from "./codes-and-devices.ts";
import { reindexEvents } from "./events.ts";
import { addGroups } from "./groups.ts";
import { addLearning } from "./learning.ts";
import { addRatings } from "./ratings.ts";
import { addRematchSteps } from "./rematch-steps.ts";
import { addResults } from "./results.ts";
import { addTallies } from "./tallies.ts";
import { addTournaments } from "./tournaments.ts";

const STEPS: readonly ((db: Database, backend: Backend) => Promise<void>)[] = [
  splitLogsFromTables,
  reindexEvents,
  markSummariesOutdated,
  addCheckpoints,
  addGroups,
  addTournaments,
  addResults,
  addTallies,
  addRatings,
  addCodesAndDevices,
  addLearning,
  addAlerts,
  addRematchSteps,
];

export async function migrateToFormat2(db: Database, backend: Backend): Promise<void> {
  for (const step of STEPS) await step(db, backend);
}

async function splitLogsFromTables(db: Database, { isCluster }: Backend): Promise<void> {
  // Every move updates its log's row, which SQLite then finds in one look-up rather than two.
  const layout = isCluster ? sql`` : sql`without rowid`;
  const moved = ["seq", "updated_at", "waiting", "due_at", "leased_until"];
  const parts = ["events", "attendance", "reviews", "ports", "presence"];
  const statements = [
    sql`create table logs (
      id text primary key, kind text not null, seq integer not null, updated_at bigint not null, waiting text not null,
      due_at bigint, leased_until bigint not null default 0
    ) ${layout}`,
    sql`insert into logs select id, 'table', seq, updated_at, waiting, due_at, leased_until from tables`,
    sql`create index logs_due on logs (kind, due_at) where due_at is not null`,
    sql`drop index tables_due`,
    ...moved.map((column) => sql`alter table tables drop column ${sql.ref(column)}`),
    sql`alter table tables rename column id to log_id`,
    ...parts.map((part) => sql`alter table ${sql.table(part)} rename column table_id to log_id`),
    sql`alter table transfers rename to device_links`,
  ];
  for (const statement of statements) await statement.execute(db);
}

/** Format 1 left removed players out of a table's summary, and gave a due time to a table that is left to bots. */
async function markSummariesOutdated(db: Database): Promise<void> {
  await sql`create table outdated_summaries (log_id text primary key, kind text not null)`.execute(db);
  await sql`insert into outdated_summaries select id, kind from logs`.execute(db);
}
