import type { Generated, Kysely } from "kysely";
import type { Language } from "../games/game.ts";
import type { Status } from "../table/table.ts";

/** SQLite has no booleans. */
export type Flag = 0 | 1;

/** The SQL tables. Times are site time, in milliseconds, unless they say otherwise. */
export interface Schema {
  format: { version: number };
  /** One row. `beat_at` is the store's own time, and `outage` the sum of all downtime. */
  site: { id: string; beat_at: number; outage: number };

  people: { id: string; created_at: number };
  tokens: { hash: string; person: string };
  transfers: { hash: string; person: string; expires_at: number };

  /** The truth. `person` is set where the body holds someone's name or words, so that these can be erased. */
  events: { table_id: string; seq: number; at: number; command: string | null; person: string | null; body: string };
  /** A summary of each log, written in the same transaction. */
  tables: {
    id: string;
    seq: number;
    updated_at: number;
    waiting: string;
    due_at: number | null;
    leased_until: Generated<number>;
    status: Status;
    listed: Flag;
    clearable: Flag;
    card: string;
  };
  /** Whose home page shows a table. */
  attendance: { table_id: string; person: string; live: Flag; at: number };

  reviews: { table_id: string; body: string };
  word_lists: { id: string; language: Language; name: string; words: number; bytes: Uint8Array };
  ports: { port: number; table_id: string; node: string; address: string; leased_until: number };

  nodes: { id: string; expires_at: number };
  presence: { table_id: string; node: string; body: string };
}

export type Database = Kysely<Schema>;
