import type { Selectable } from "kysely";
import type { TableId } from "../lib/ids.ts";
import type { Database, Schema } from "./schema.ts";

const SURRENDERED = 0;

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
      .values({ port, log_id: table, node: this.#node, address, leased_until: until })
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
      .returning(["port", "log_id as table"])
      .execute();
  }

  /** Gives a table of this node's another port, or `false` if that one is held. */
  async move(table: TableId, port: number): Promise<boolean> {
    const moved = await this.#db
      .updateTable("ports")
      .set({ port })
      .where("log_id", "=", table)
      .where("node", "=", this.#node)
      .where(({ not, exists }) => not(exists(this.#db.selectFrom("ports").select("port").where("port", "=", port))))
      .returning("port")
      .execute();
    return moved.length > 0;
  }

  /** Ends this node's leases, so that another need not wait for them to lapse. The tables keep their ports. */
  async surrender(): Promise<void> {
    await this.#db.updateTable("ports").set({ leased_until: SURRENDERED }).where("node", "=", this.#node).execute();
  }

  /** Frees the ports of tables that have finished or been closed. */
  async releaseEnded(): Promise<void> {
    await this.#db
      .deleteFrom("ports")
      .where(({ not, exists, selectFrom }) => {
        const holder = selectFrom("tables").select("status").whereRef("tables.log_id", "=", "ports.log_id");
        return not(exists(holder.where("status", "in", ["open", "playing"])));
      })
      .execute();
  }

  async release(table: TableId): Promise<void> {
    await this.#db.deleteFrom("ports").where("log_id", "=", table).execute();
  }

  async all(): Promise<{ port: number; table: TableId; address: string | undefined }[]> {
    const rows = await this.#db.selectFrom("ports").selectAll().execute();
    return rows.map((row) => ({ port: row.port, table: row.log_id, address: addressIn(row) }));
  }

  async addressOf(table: TableId): Promise<string | undefined> {
    const row = await this.#db.selectFrom("ports").selectAll().where("log_id", "=", table).executeTakeFirst();
    return row && addressIn(row);
  }
}

/** As `HOST:PORT`, unless nobody listens there. */
function addressIn({ address, port, leased_until }: Selectable<Schema["ports"]>): string | undefined {
  return leased_until === SURRENDERED ? undefined : `${address}:${port}`;
}
