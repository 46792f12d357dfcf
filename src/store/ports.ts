import type { TableId } from "../table/events.ts";
import type { Database } from "./schema.ts";

export interface PortLease {
  /** The name or address at which classic clients reach this node. */
  readonly address: string;
  readonly until: number;
}

export interface PortRange {
  readonly from: number;
  readonly to: number;
}

/** Which table holds each classic port, and which node listens on it. */
export class Ports {
  readonly #db: Database;
  readonly #node: string;

  constructor(db: Database, node: string) {
    this.#db = db;
    this.#node = node;
  }

  /** Gives `false` if another table holds the port. */
  async reserve(port: number, table: TableId, { address, until }: PortLease): Promise<boolean> {
    const reserved = await this.#db
      .insertInto("ports")
      .values({ port, table_id: table, node: this.#node, address, leased_until: until })
      .onConflict((conflict) => conflict.doNothing())
      .returning("port")
      .execute();
    return reserved.length > 0;
  }

  /** Renews this node's leases, takes over those that have lapsed, and gives all that it now holds. */
  lease(range: PortRange, now: number, { address, until }: PortLease): Promise<{ port: number; table: TableId }[]> {
    return this.#db
      .updateTable("ports")
      .set({ node: this.#node, address, leased_until: until })
      .where((row) => row.between("port", range.from, range.to))
      .where((row) => row("node", "=", this.#node).or("leased_until", "<", now))
      .returning(["port", "table_id as table"])
      .execute();
  }

  async release(table: TableId): Promise<void> {
    await this.#db.deleteFrom("ports").where("table_id", "=", table).execute();
  }

  /** As `HOST:PORT`. */
  async addressOf(table: TableId): Promise<string | undefined> {
    const query = this.#db.selectFrom("ports").select(["address", "port"]).where("table_id", "=", table);
    const row = await query.executeTakeFirst();
    return row && `${row.address}:${row.port}`;
  }
}
