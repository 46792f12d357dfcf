import type { Backend } from "../backend.ts";
import type { Database } from "../schema.ts";
import { addAlerts } from "./alerts.ts";
import { addGroupsAndTournaments } from "./groups.ts";
import { addLearning } from "./learning.ts";
import { splitLogsFromTables } from "./logs.ts";
import { extendPeople } from "./people.ts";
import { addResults } from "./results.ts";
import { addTallies } from "./tallies.ts";

export async function migrateToFormat2(db: Database, backend: Backend): Promise<void> {
  await splitLogsFromTables(db, backend);
  await extendPeople(db);
  await addGroupsAndTournaments(db);
  await addResults(db);
  await addTallies(db, backend);
  await addLearning(db);
  await addAlerts(db);
}
