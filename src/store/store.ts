import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Engine } from "./engine.ts";
import { databaseIn } from "./folder.ts";
import { Logs } from "./logs.ts";
import { migrate } from "./migrations.ts";
import { People } from "./people.ts";
import { Ports } from "./ports.ts";
import { openPostgres } from "./postgres.ts";
import { Presence } from "./presence.ts";
import { Reviews } from "./reviews.ts";
import { openSqlite } from "./sqlite.ts";
import { Tables } from "./tables.ts";
import { WordLists } from "./word-lists.ts";

export type StoreLocation = { readonly folder: string } | { readonly url: string };

/** Everything that a site keeps, the same on either engine. */
export class Store {
  readonly engine: Engine;
  /** Tells this site from any other, wherever it is moved. */
  readonly siteId: string;
  readonly logs: Logs;
  readonly tables: Tables;
  readonly people: People;
  readonly wordLists: WordLists;
  readonly reviews: Reviews;
  readonly ports: Ports;
  /** Only a cluster needs to store it. */
  readonly presence: Presence | undefined;

  private constructor(engine: Engine, siteId: string) {
    // A lone server is the same node after a restart, and need not wait for its own leases to lapse.
    const node = engine.isCluster ? randomUUID() : "only";
    this.engine = engine;
    this.siteId = siteId;
    this.logs = new Logs(engine);
    this.tables = new Tables(engine);
    this.people = new People(engine.db);
    this.wordLists = new WordLists(engine.db);
    this.reviews = new Reviews(engine.db);
    this.ports = new Ports(engine.db, node);
    this.presence = engine.isCluster ? new Presence(engine, node) : undefined;
  }

  /** Closes the engine if the data cannot be prepared. */
  static async on(engine: Engine, prepare: (engine: Engine) => Promise<void> = migrate): Promise<Store> {
    try {
      await prepare(engine);
      const site = await engine.db.selectFrom("site").select("id").executeTakeFirstOrThrow();
      return new Store(engine, site.id);
    } catch (error) {
      await engine.close();
      throw error;
    }
  }

  /** Records that a server is up, and gives site time. A silence of more than `longestGap` counts as an outage. */
  async heartbeat(longestGap: number): Promise<number> {
    const now = this.engine.wallTime();
    // The absolute value also absorbs a system clock that has been set back.
    const outage = sql<number>`outage + case when abs(${now} - beat_at) > ${longestGap} then ${now} - beat_at else 0 end`;
    const site = await this.engine.db
      .updateTable("site")
      .set({ outage, beat_at: now })
      .returning(["beat_at", "outage"])
      .executeTakeFirstOrThrow();
    return site.beat_at - site.outage;
  }

  async close(): Promise<void> {
    await this.logs.drained();
    await this.engine.close();
  }
}

export interface Opening {
  /** By default, creates or migrates the schema. */
  readonly prepare?: (engine: Engine) => Promise<void>;
  /** Hears of connections that break in the background. */
  readonly onError?: (error: unknown) => void;
}

export async function openStore(
  location: StoreLocation,
  { prepare, onError = () => {} }: Opening = {},
): Promise<Store> {
  const name = "folder" in location ? databaseIn(location.folder) : "at --database-url";
  try {
    return await Store.on("url" in location ? openPostgres(location.url, onError) : openSqlite(name), prepare);
  } catch (cause) {
    // A refused connection to a name with several addresses is an AggregateError with no message of its own.
    const failure: unknown = cause instanceof AggregateError ? cause.errors[0] : cause;
    const reason = failure instanceof Error ? failure.message : String(failure);
    throw new Error(`The database ${name} cannot be opened: ${reason}.`, { cause });
  }
}
