import { statfsSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { SqliteDatabase, SqliteStatement } from "kysely";
import Libsql from "libsql";
import * as v from "valibot";

/** How long to wait, in milliseconds, while another process such as `stolik words import` writes. */
const BUSY_TIMEOUT = 5000;

/** On macOS, only `fullfsync` gets a write past the drive's cache. */
const PRAGMAS = `
  pragma fullfsync = on;
  pragma journal_mode = wal;
  pragma synchronous = full;
  pragma secure_delete = on`;
const PAGES_BETWEEN_CHECKPOINTS = 1000;

/** Ample for the index of a new journal, which takes 32 KB. */
const BYTES_NEEDED_TO_SHARE = 1_000_000;

const finishedCheckpointSchema = v.object({ busy: v.literal(0) });

/** A connection to a database file, which makes up for what libsql lacks. */
export class SqliteFile implements SqliteDatabase {
  readonly connection: Libsql.Database;
  readonly #path: string;
  /** libsql frees a statement only at garbage collection, so each is prepared once. */
  readonly #statements = new Map<string, SqliteStatement>();
  #isExclusive = false;

  /**
   * Before 3.51.3, SQLite can corrupt a file if a checkpoint starts on a journal that is wholly copied back, just as
   * another connection writes. So only the server, of which a file has one, checkpoints, and only after a commit of
   * its own. The last connection to close does too, but it locks all others out first.
   */
  constructor(path: string, isServer: boolean) {
    const pragmas = `${PRAGMAS}; pragma wal_autocheckpoint = ${isServer ? PAGES_BETWEEN_CHECKPOINTS : 0}`;
    this.#path = path;
    try {
      this.connection = connect(path, pragmas);
    } catch (error) {
      if (!(error instanceof Libsql.SqliteError && error.code.startsWith("SQLITE_IOERR_SHM"))) throw error;
      // A full disk has no room for the journal's index. A connection that shares with nobody keeps it in memory.
      this.connection = connect(path, `pragma locking_mode = exclusive; ${pragmas}`);
      this.#isExclusive = true;
    }
  }

  prepare(text: string): SqliteStatement {
    const statement = this.#statements.get(text) ?? this.connection.prepare(text);
    this.#statements.set(text, statement);
    return statement;
  }

  /** For the server, between transactions. Gives `false` rather than wait for another process, such as a backup. */
  emptyJournal(): boolean {
    // The commit of its own that makes a checkpoint safe.
    this.connection.exec("pragma user_version = 0; pragma busy_timeout = 0");
    try {
      const [outcome] = this.prepare("pragma wal_checkpoint(truncate)").all([]);
      return v.is(finishedCheckpointSchema, outcome);
    } finally {
      this.connection.exec(`pragma busy_timeout = ${BUSY_TIMEOUT}`);
    }
  }

  /** Whether it was opened on a full disk, and so keeps other processes out. */
  get isExclusive(): boolean {
    return this.#isExclusive;
  }

  /** Lets other processes in again, if the disk has room. Not for use within a transaction. */
  shareIfPossible(): void {
    if (!this.#isExclusive) return;
    const { bavail, bsize } = statfsSync(this.#path);
    if (bavail * bsize < BYTES_NEEDED_TO_SHARE) return;
    // An index leaves memory only with its journal.
    this.connection.exec("pragma journal_mode = delete; pragma locking_mode = normal; pragma journal_mode = wal");
    this.#isExclusive = false;
  }

  /**
   * libsql keeps a file open until its last statement has been collected. Until then the journal is not folded into
   * it, and Windows will not delete it.
   */
  async close(): Promise<void> {
    this.#statements.clear();
    this.connection.close();
    // The caller's frames may still refer to a statement.
    await setImmediate();
    setFlagsFromString("--expose-gc");
    runInNewContext("gc()");
    // Finalizers run in the next turn of the event loop.
    await setImmediate();
  }
}

function connect(path: string, pragmas: string): Libsql.Database {
  const connection = new Libsql(path, { timeout: BUSY_TIMEOUT });
  try {
    connection.exec(pragmas);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}
