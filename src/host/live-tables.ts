import type { Hint } from "../store/engine.ts";
import { DAY, MINUTE, SECOND } from "../table/duration.ts";
import type { TableId } from "../table/events.ts";
import { LiveTable } from "./live-table.ts";
import type { Services } from "./services.ts";

export const PATROL_INTERVAL = SECOND;
/** How long unstarted tables that nobody came to, and guests who never sat down anywhere, are kept. */
export const UNUSED_LIFETIME = 7 * DAY;

const IDLE_LIFETIME = MINUTE;
const SWEEP_LEASE = 2 * SECOND;
const LONG_LEASE = DAY;
const NODE_LEASE = 5 * SECOND;

/** The tables that this node has in memory. They load on demand, and leave when idle. */
export class LiveTables {
  readonly #services: Services;
  readonly #live = new Map<TableId, LiveTable>();

  constructor(services: Services) {
    this.#services = services;
    services.store.engine.listen((hint) => this.#heed(hint));
  }

  get size(): number {
    return this.#live.size;
  }

  /** Use it at once: one that is kept across an `await` may have left memory. */
  get(id: TableId): LiveTable {
    let table = this.#live.get(id);
    if (!table) {
      table = new LiveTable(id, this.#services);
      this.#live.set(id, table);
    }
    return table;
  }

  /** How many entries it takes to show a table's log after `seq`, or none of it, loading the table included. */
  async entriesToRead(id: TableId, seq = Number.POSITIVE_INFINITY): Promise<number> {
    const loaded = this.#live.get(id)?.seq;
    const length = loaded ?? (await this.#services.store.logs.heads([id])).get(id) ?? 0;
    return (loaded === undefined ? length : 0) + Math.max(0, length - seq);
  }

  /** The safety net under timers and hints: whatever they miss is found here. */
  async patrol(): Promise<void> {
    const { store, clock } = this.#services;
    this.#releaseIdle();
    await this.#followOthers();
    await this.#sharePresence();
    const overdue = await store.tables.claimDue(clock.now(), clock.now() + SWEEP_LEASE);
    await Promise.all(overdue.map((id) => this.#wake(id)));
  }

  async #wake(id: TableId): Promise<void> {
    const { store, clock } = this.#services;
    const table = this.get(id);
    const woken = await table.wake();
    const isDamaged = !woken.ok && woken.refusal.code === "unreadableTable";
    // Format 1 gave a due time even to a table that is left to bots.
    if (isDamaged || table.isLeftToBots) await store.tables.extendLease(id, clock.now() + LONG_LEASE);
  }

  async clearUnused(): Promise<void> {
    const { store, clock, log } = this.#services;
    const since = clock.now() - UNUSED_LIFETIME;
    const tables = await store.tables.clearIdleSince(since);
    const guests = await store.people.clearUnusedSince(since);
    if (tables > 0) await this.#compareWithStore();
    if (tables + guests > 0) log.info({ tables, guests }, "cleared what was never used");
  }

  async close(): Promise<void> {
    await Promise.all([...this.#live.values()].map((table) => table.close()));
  }

  #releaseIdle(): void {
    const since = this.#services.clock.now() - IDLE_LIFETIME;
    for (const table of this.#live.values()) {
      if (!table.isIdleSince(since)) continue;
      this.#live.delete(table.id);
      void table.close();
    }
  }

  async #followOthers(): Promise<void> {
    const hasLostTrack = [...this.#live.values()].some((table) => table.seq === undefined);
    if ((await this.#services.store.engine.othersMayHaveWritten()) || hasLostTrack) await this.#compareWithStore();
  }

  async #compareWithStore(): Promise<void> {
    const tables = [...this.#live.values()];
    const heads = await this.#services.store.logs.heads(tables.map(({ id }) => id));
    const updates = tables.map(async (table) => {
      const head = heads.get(table.id);
      if (head === undefined) await table.reload();
      else if (head > (table.seq ?? 0)) await table.follow(head);
    });
    await Promise.all(updates);
  }

  async #sharePresence(): Promise<void> {
    const { store, clock } = this.#services;
    if (!store.presence) return;
    const hadLapsed = await store.presence.stayAlive(clock.now(), clock.now() + NODE_LEASE);
    const tables = [...this.#live.values()];
    for (const { rollCall } of tables) rollCall.ensurePublished(hadLapsed);
    await this.#readPresence(tables);
  }

  async #readPresence(tables: readonly LiveTable[]): Promise<void> {
    const { store, clock } = this.#services;
    const found = await store.presence?.elsewhere(
      tables.map(({ id }) => id),
      clock.now(),
    );
    for (const { id, rollCall } of tables) rollCall.setElsewhere(found?.get(id) ?? []);
  }

  #heed({ table: id, seq }: Hint): void {
    const table = this.#live.get(id);
    if (!table) return;
    const heeding = seq === undefined ? this.#readPresence([table]) : table.follow(seq);
    heeding.catch((err: unknown) => this.#services.log.warn({ err, table: id }, "a hint was not followed"));
  }
}
