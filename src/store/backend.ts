import type { Expression, Selectable, SqlBool } from "kysely";
import type { LogId } from "../lib/ids.ts";
import type { Database, Schema, SummarySchema } from "./schema.ts";

/** One append, as rows. It takes effect only if the log still ends at `after_seq`. */
export interface Write extends Omit<Selectable<Schema["logs"]>, "leased_until"> {
  readonly after_seq: number;
  readonly events: Omit<Schema["events"], "log_id">[];
  readonly changes: readonly SummaryChange[];
}

/**
 * Replaces a log's rows in one SQL table: all of them, or those that have the values in `within`. No two changes of
 * an append may reach the same row.
 */
export type SummaryChange = {
  [Name in keyof SummarySchema]: {
    readonly table: Name;
    readonly within?: Partial<SummaryRow<Name>>;
    readonly rows: readonly SummaryRow<Name>[];
  };
}[keyof SummarySchema];

type SummaryRow<Name extends keyof SummarySchema> = Omit<SummarySchema[Name], "log_id">;

/** A long log is read so many entries at a time, and other logs go on in between. */
export const PAGE_ENTRIES = 500;

/** The part of a log that comes after an entry, up to `PAGE_ENTRIES` of it. */
export interface Tail {
  readonly log: LogId;
  readonly kind: string;
  readonly after: number;
}

/** `tail` is the index of the tail that the row belongs to. */
export type TailRow = Pick<Schema["events"], "seq" | "at" | "command" | "body"> & { readonly tail: number };

/** From another node. It may be lost, and carries nothing that the store does not hold. */
export interface ChangeSignal {
  readonly log: LogId;
  /** The log has reached this entry. Without it, who is connected has changed. */
  readonly seq?: number | undefined;
}

/** What differs between SQLite and PostgreSQL. The few statements that do elsewhere ask `isCluster`. */
export interface Backend {
  readonly db: Database;
  /** True of PostgreSQL, which several servers may use at once. */
  readonly isCluster: boolean;
  /** The store's own time, in milliseconds. */
  wallTime(): Expression<number>;
  /** The right-hand side of an `in`, as one parameter however long the list. */
  among<Id extends string>(ids: readonly Id[]): Expression<Id>;
  /** The condition that a row of `events` belongs to one of these logs. On SQLite, `log_id` alone would read every row. */
  isEventOf(logs: readonly LogId[]): Expression<SqlBool>;
  /** Holds off other processes until the transaction ends. */
  lockSchema(transaction: Database): Promise<void>;
  /** Commits writes to distinct logs durably, in one transaction, and gives the ids of those that conflict. */
  write(writes: readonly Write[]): Promise<ReadonlySet<LogId>>;
  /** Reads many tails in one query, each in order. */
  read(tails: readonly Tail[]): Promise<TailRow[]>;
  /** Changes when another process has written. Gives nothing where the backend cannot tell. */
  dataVersion(): Promise<number | undefined>;
  /** Only a server on SQLite has it. Gives `false` if another process is in the way. */
  readonly emptyJournal?: (() => Promise<boolean>) | undefined;
  signal(signal: ChangeSignal): void;
  listen(listener: (signal: ChangeSignal) => void): void;
  close(): Promise<void>;
}
