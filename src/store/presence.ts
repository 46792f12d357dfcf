import { SECOND } from "../lib/duration.ts";
import type { LogId, PersonId } from "../lib/ids.ts";
import type { Backend } from "./backend.ts";

const NODE_LEASE = 5 * SECOND;

export interface Attendees {
  readonly people: readonly PersonId[];
  readonly spectators: number;
}

/** One connection's word that its person has a log's page in front of them. */
export interface Look {
  readonly log: LogId;
  readonly person: PersonId;
  /** The latest site time at which they are known to have been looking. */
  at: number;
  hasEnded: boolean;
}

/** Who is connected to each log through each node of a cluster. A node's rows count only while it stays alive. */
export class PresenceStore {
  readonly #backend: Backend;
  readonly #node: string;
  /** Rises whenever this node is new or had lapsed, and so must publish everything again. */
  leaseCount = 0;

  constructor(backend: Backend, node: string) {
    this.#backend = backend;
    this.#node = node;
  }

  async renewLease(now: number): Promise<void> {
    const until = now + NODE_LEASE;
    const { db } = this.#backend;
    const renew = db.updateTable("nodes").set({ expires_at: until }).where("id", "=", this.#node);
    const { numUpdatedRows } = await renew.executeTakeFirst();
    if (numUpdatedRows === 0n) {
      await db.insertInto("nodes").values({ id: this.#node, expires_at: until }).execute();
      this.leaseCount++;
    }

    const lapsed = await db.deleteFrom("nodes").where("expires_at", "<", now).returning("id").execute();
    for (const { id } of lapsed) await db.deleteFrom("presence").where("node", "=", id).execute();
  }

  async publish(log: LogId, attendees: Attendees): Promise<void> {
    const { db } = this.#backend;
    if (attendees.people.length + attendees.spectators === 0) {
      await db.deleteFrom("presence").where("log_id", "=", log).where("node", "=", this.#node).execute();
    } else {
      const body = JSON.stringify(attendees);
      await db
        .insertInto("presence")
        .values({ log_id: log, node: this.#node, body })
        .onConflict((conflict) => conflict.columns(["log_id", "node"]).doUpdateSet({ body }))
        .execute();
    }
    this.#backend.signal({ log });
  }

  async publishLooks(looks: readonly Look[]): Promise<void> {
    const update = this.#backend.db.updateTable("nodes").set({ looks: JSON.stringify(looks) });
    await update.where("id", "=", this.#node).execute();
  }

  async looksElsewhere(): Promise<Look[]> {
    const rows = await this.#backend.db.selectFrom("nodes").select("looks").where("id", "!=", this.#node).execute();
    return rows.flatMap(({ looks }) => JSON.parse(looks));
  }

  /** What the other nodes have published about these logs. */
  async elsewhere(logs: readonly LogId[], now: number): Promise<Map<LogId, Attendees[]>> {
    const { db, among } = this.#backend;
    const rows = await db
      .selectFrom("presence")
      .innerJoin("nodes", "nodes.id", "presence.node")
      .select(["log_id", "body"])
      .where("log_id", "in", among(logs))
      .where("node", "!=", this.#node)
      .where("expires_at", ">=", now)
      .orderBy("node")
      .execute();
    const found = new Map<LogId, Attendees[]>();
    for (const { log_id, body } of rows) found.set(log_id, [...(found.get(log_id) ?? []), JSON.parse(body)]);
    return found;
  }
}
