import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { AlertCursors } from "./alert-cursors.ts";
import type { Backend } from "./backend.ts";
import { Blocks } from "./blocks.ts";
import { Boards } from "./boards.ts";
import { Devices } from "./devices.ts";
import { databaseIn } from "./folder.ts";
import { Groups } from "./groups.ts";
import { History } from "./history.ts";
import { Logs } from "./logs.ts";
import { migrate } from "./migrations.ts";
import { People } from "./people.ts";
import { Ports } from "./ports.ts";
import { openPostgres } from "./postgres.ts";
import { PresenceStore } from "./presence.ts";
import { Puzzles } from "./puzzles.ts";
import { RatedGames } from "./rated-games.ts";
import { RematchSteps } from "./rematch-steps.ts";
import { Results } from "./results.ts";
import { Reviews } from "./reviews.ts";
import { openSqlite } from "./sqlite.ts";
import { Subscriptions } from "./subscriptions.ts";
import { Tables } from "./tables.ts";
import { Tournaments } from "./tournaments.ts";
import { WordLists } from "./word-lists.ts";

export type StoreLocation = { readonly folder: string } | { readonly url: string };

/** Everything that a site keeps, the same on either backend. */
export class Store {
  readonly backend: Backend;
  /** Tells this site from any other, wherever it is moved. */
  readonly siteId: string;
  readonly logs: Logs;
  readonly tables: Tables;
  readonly rematchSteps: RematchSteps;
  readonly boards: Boards;
  readonly groups: Groups;
  readonly tournaments: Tournaments;
  readonly results: Results;
  readonly ratedGames: RatedGames;
  readonly history: History;
  readonly blocks: Blocks;
  readonly people: People;
  readonly devices: Devices;
  readonly wordLists: WordLists;
  readonly reviews: Reviews;
  readonly puzzles: Puzzles;
  readonly subscriptions: Subscriptions;
  readonly alertCursors: AlertCursors;
  readonly ports: Ports;
  /** Only a cluster needs to store it. */
  readonly presence: PresenceStore | undefined;

  private constructor(backend: Backend, siteId: string) {
    // A lone server is the same node after a restart, and need not wait for its own leases to lapse.
    const node = backend.isCluster ? randomUUID() : "only";
    this.backend = backend;
    this.siteId = siteId;
    this.logs = new Logs(backend);
    this.tables = new Tables(backend);
    this.rematchSteps = new RematchSteps(backend);
    this.boards = new Boards(backend.db);
    this.groups = new Groups(backend);
    this.tournaments = new Tournaments(backend);
    this.results = new Results(backend);
    this.ratedGames = new RatedGames(backend.db);
    this.devices = new Devices(backend);
    this.history = new History(backend.db);
    this.blocks = new Blocks(backend.db);
    this.people = new People(backend, this.devices);
    this.wordLists = new WordLists(backend.db);
    this.puzzles = new Puzzles(backend.db);
    this.reviews = new Reviews(backend.db);
    this.subscriptions = new Subscriptions(backend);
    this.alertCursors = new AlertCursors(backend);
    this.ports = new Ports(backend.db, node);
    this.presence = backend.isCluster ? new PresenceStore(backend, node) : undefined;
  }

  /** Closes the backend if the data cannot be prepared. */
  static async on(backend: Backend, prepare: (backend: Backend) => Promise<void> = migrate): Promise<Store> {
    try {
      await prepare(backend);
      const site = await backend.db.selectFrom("site").select("id").executeTakeFirstOrThrow();
      return new Store(backend, site.id);
    } catch (error) {
      await backend.close();
      throw error;
    }
  }

  /** Records that a server is up, and gives site time. A silence of more than `longestGap` counts as an outage. */
  async heartbeat(longestGap: number): Promise<number> {
    const now = this.backend.wallTime();
    // The absolute value also absorbs a system clock that has been set back.
    const outage = sql<number>`outage + case when abs(${now} - beat_at) > ${longestGap} then ${now} - beat_at else 0 end`;
    const site = await this.backend.db
      .updateTable("site")
      .set({ outage, beat_at: now })
      .returning(["beat_at", "outage"])
      .executeTakeFirstOrThrow();
    return site.beat_at - site.outage;
  }

  /** The site time of the latest heartbeat. */
  async lastHeartbeat(): Promise<number> {
    const site = await this.backend.db.selectFrom("site").select(["beat_at", "outage"]).executeTakeFirstOrThrow();
    return site.beat_at - site.outage;
  }

  async close(): Promise<void> {
    await this.logs.drained();
    await this.backend.close();
  }
}

export interface Opening {
  /** By default, creates or migrates the schema. */
  readonly prepare?: (backend: Backend) => Promise<void>;
  /** For the process that holds the data folder's lock, and no other. */
  readonly isServer?: boolean;
  /** Hears of connections that break in the background. */
  readonly onError?: (error: unknown) => void;
}

export async function openStore(
  location: StoreLocation,
  { prepare, isServer, onError = () => {} }: Opening = {},
): Promise<Store> {
  const name = "folder" in location ? databaseIn(location.folder) : "at --database-url";
  try {
    return await Store.on(
      "url" in location ? openPostgres(location.url, onError) : openSqlite(name, { isServer }),
      prepare,
    );
  } catch (cause) {
    // A refused connection to a name with several addresses is an AggregateError with no message of its own.
    const failure: unknown = cause instanceof AggregateError ? cause.errors[0] : cause;
    const reason = failure instanceof Error ? failure.message : String(failure);
    throw new Error(`The database ${name} cannot be opened: ${reason}.`, { cause });
  }
}
