import type { PersonId, TableId } from "../table/events.ts";
import type { Engine } from "./engine.ts";

export interface Attendees {
  readonly people: readonly PersonId[];
  readonly onlookers: number;
}

/** Who is connected to each table through each node of a cluster. A node's rows count only while it stays alive. */
export class Presence {
  readonly #engine: Engine;
  readonly #node: string;

  constructor(engine: Engine, node: string) {
    this.#engine = engine;
    this.#node = node;
  }

  /** Gives `true` if this node had lapsed, or is new, and so must publish all its tables again. */
  async stayAlive(now: number, until: number): Promise<boolean> {
    const { db } = this.#engine;
    const renew = db.updateTable("nodes").set({ expires_at: until }).where("id", "=", this.#node);
    const { numUpdatedRows } = await renew.executeTakeFirst();
    if (numUpdatedRows === 0n) await db.insertInto("nodes").values({ id: this.#node, expires_at: until }).execute();

    const lapsed = await db.deleteFrom("nodes").where("expires_at", "<", now).returning("id").execute();
    for (const { id } of lapsed) await db.deleteFrom("presence").where("node", "=", id).execute();
    return numUpdatedRows === 0n;
  }

  async publish(table: TableId, attendees: Attendees): Promise<void> {
    const { db } = this.#engine;
    if (attendees.people.length + attendees.onlookers === 0) {
      await db.deleteFrom("presence").where("table_id", "=", table).where("node", "=", this.#node).execute();
    } else {
      const body = JSON.stringify(attendees);
      await db
        .insertInto("presence")
        .values({ table_id: table, node: this.#node, body })
        .onConflict((conflict) => conflict.columns(["table_id", "node"]).doUpdateSet({ body }))
        .execute();
    }
    this.#engine.hint({ table });
  }

  /** What the other nodes have published about these tables. */
  async elsewhere(tables: readonly TableId[], now: number): Promise<Map<TableId, Attendees[]>> {
    const { db, among } = this.#engine;
    const rows = await db
      .selectFrom("presence")
      .innerJoin("nodes", "nodes.id", "presence.node")
      .select(["table_id", "body"])
      .where("table_id", "in", among(tables))
      .where("node", "!=", this.#node)
      .where("expires_at", ">=", now)
      .orderBy("node")
      .execute();
    const found = new Map<TableId, Attendees[]>();
    for (const { table_id, body } of rows) found.set(table_id, [...(found.get(table_id) ?? []), JSON.parse(body)]);
    return found;
  }
}
