import type { Expression, Selectable } from "kysely";
import type { Database, Schema } from "./schema.ts";

type Summary = Selectable<Schema["tables"]>;

/** One append, as rows. It takes effect only if the table's log still ends at `after_seq`. */
export interface Write extends Pick<Summary, "id" | "seq" | "updated_at" | "waiting" | "due_at"> {
  readonly after_seq: number;
  readonly events: Omit<Schema["events"], "table_id">[];
  readonly listing: (Pick<Summary, "status" | "listed" | "clearable" | "card"> & Attendance) | undefined;
}

interface Attendance {
  readonly people: readonly string[];
  readonly live: Schema["attendance"]["live"];
}

/** A long log is read and folded so many entries at a time, and other tables go on in between. */
export const PAGE_ENTRIES = 500;

/** The part of a table's log that comes after an entry, up to `PAGE_ENTRIES` of it. */
export interface Tail {
  readonly table: string;
  readonly after: number;
}

/** `tail` is the index of the tail that the row belongs to. */
export type TailRow = Pick<Schema["events"], "seq" | "at" | "command" | "body"> & { readonly tail: number };

/** A nudge from another node. It may be lost, and carries nothing that the store does not hold. */
export interface Hint {
  readonly table: string;
  /** The table's log has reached this entry. Without it, who is connected has changed. */
  readonly seq?: number | undefined;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly db: Database;
  /** Whether several servers may use the store at once. */
  readonly isCluster: boolean;
  /** The store's own time, in milliseconds. */
  wallTime(): Expression<number>;
  /** The right-hand side of an `in`, as one parameter however long the list. */
  among(ids: readonly string[]): Expression<string>;
  /** Holds off other processes until the transaction ends. */
  lockSchema(transaction: Database): Promise<void>;
  /** Commits writes to distinct tables durably, in one transaction, and gives the ids of those with no conflict. */
  write(writes: readonly Write[]): Promise<ReadonlySet<string>>;
  /** Reads many tails in one query, each in order. */
  read(tails: readonly Tail[]): Promise<TailRow[]>;
  /** Whether another process may have written since this was last asked. */
  othersMayHaveWritten(): Promise<boolean>;
  hint(hint: Hint): void;
  listen(listener: (hint: Hint) => void): void;
  close(): Promise<void>;
}
