import { execFile } from "node:child_process";
import { accessSync, constants, mkdirSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Logger } from "pino";
import { HOUR } from "../lib/duration.ts";
import { every, type PeriodicTask } from "../live/periodic-task.ts";
import { removeAbandonedDrafts } from "../store/backup.ts";
import type { StoreLocation } from "../store/store.ts";

const DAYS_KEPT = 7;
const OWNER_ONLY = 0o700;
const STOLIK = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

interface BackupSchedule {
  readonly folder: string;
  readonly location: StoreLocation;
  /** Part of each name, so that another site, or a new empty one, never pushes this one's backups out. */
  readonly siteId: string;
  readonly logger: Logger;
}

/** Keeps a backup for each of the last few days on which the server ran. The files are all the state that it has. */
export function scheduleBackups(schedule: BackupSchedule): PeriodicTask {
  const { folder, logger } = schedule;
  try {
    mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    throw new Error(`The folder ${folder} cannot be written to; choose another with --backups.`, { cause });
  }

  const stopping = new AbortController();
  const run = (): Promise<void> => keepDailyBackups(schedule, stopping.signal);
  function report(err: unknown): void {
    if (!stopping.signal.aborted) logger.error({ err }, "the scheduled backup failed");
  }
  const hourly = run()
    .catch(report)
    .then(() => every(HOUR, run, report));
  return {
    async stop(): Promise<void> {
      stopping.abort();
      await (await hourly).stop();
    },
  };
}

async function keepDailyBackups(
  { folder, location, siteId, logger }: BackupSchedule,
  signal: AbortSignal,
): Promise<void> {
  const [date] = new Date().toISOString().split("T");
  const today = `stolik-${siteId}-${date}.sqlite`;
  const pattern = new RegExp(`^stolik-${siteId}-\\d{4}-\\d\\d-\\d\\d\\.sqlite$`);
  const names = await readdir(folder);
  await removeAbandonedDrafts(folder);
  if (!names.includes(today)) {
    await backUpInChild(location, join(folder, today), signal);
    logger.info({ file: join(folder, today) }, "backed up");
  }
  const earlier = names.filter((name) => pattern.test(name) && name !== today).sort();
  for (const name of earlier.slice(0, 1 - DAYS_KEPT)) await rm(join(folder, name), { force: true });
}

/** SQLite copies a database in one call, which in this process would hold up every move. */
function backUpInChild(location: StoreLocation, file: string, signal: AbortSignal): Promise<void> {
  // Not as arguments, which other users of the computer can read.
  const env = {
    ...process.env,
    STOLIK_DATA: "folder" in location ? location.folder : undefined,
    STOLIK_DATABASE_URL: "url" in location ? location.url : undefined,
  };
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [STOLIK, "backup", "--", file], { env, signal, windowsHide: true }, (error) =>
      error ? reject(error) : resolve(),
    );
  });
}
