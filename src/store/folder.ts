import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";

/** Racks, fleets and links are in there. */
const OWNER_ONLY = 0o700;

const DATABASE_FILE = "stolik.sqlite";

export function holdsDatabase(folder: string): boolean {
  return existsSync(join(folder, DATABASE_FILE));
}

/** Makes the data folder if need be, and gives the path of the database in it. */
export function databaseIn(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    throw new Error(`The data folder ${folder} cannot be written to; choose another with --data.`, { cause });
  }
  return join(folder, DATABASE_FILE);
}

/** Claims a data folder for one server. It is an SQLite lock, so the system lifts it however the process ends. */
export function lockFolder(folder: string): () => void {
  const lock = new Libsql(`${databaseIn(folder)}.lock`);
  try {
    lock.exec("pragma journal_mode = off; begin exclusive");
  } catch (cause) {
    const isTaken = cause instanceof Libsql.SqliteError && cause.code === "SQLITE_BUSY";
    throw isTaken ? new Error(`Another Stolik server is already using the data folder ${folder}.`, { cause }) : cause;
  }
  return () => {
    lock.exec("rollback");
    lock.close();
  };
}
