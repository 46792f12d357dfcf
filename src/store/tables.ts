import { type RawBuilder, type Selectable, sql } from "kysely";
import * as v from "valibot";
import { type Card, cardSchema } from "../table/card.ts";
import type { PersonId, TableId } from "../table/events.ts";
import type { Status } from "../table/table.ts";
import type { Engine } from "./engine.ts";
import type { Flag, Schema } from "./schema.ts";

export interface Summary {
  readonly id: TableId;
  readonly status: Status;
  readonly card: Card;
  readonly waitingOn: readonly PersonId[];
  readonly updatedAt: number;
}

const SUMMARY_COLUMNS = ["id", "status", "card", "waiting", "updated_at"] as const;
const PARTS_OF_A_TABLE = ["events", "attendance", "reviews", "ports", "presence"] as const;
const MOST_CLAIMED_AT_ONCE = 500;

const storedCardSchema = v.pipe(v.string(), v.parseJson(), cardSchema);

/** Questions about many tables, answered from their summaries without reading a log. */
export class Tables {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Tables that a person hosts or plays at and that have not ended. */
  live(person: PersonId, most: number): Promise<Summary[]> {
    return this.#attendedBy(person, 1, most);
  }

  finished(person: PersonId, most: number): Promise<Summary[]> {
    return this.#attendedBy(person, 0, most);
  }

  async #attendedBy(person: PersonId, live: Flag, most: number): Promise<Summary[]> {
    const rows = await this.#engine.db
      .selectFrom("attendance")
      .innerJoin("tables", "tables.id", "attendance.table_id")
      .select(SUMMARY_COLUMNS)
      .where("person", "=", person)
      .where("live", "=", live)
      .orderBy("at", "desc")
      .limit(most)
      .execute();
    return rows.flatMap(toSummary);
  }

  async listed(most: number): Promise<Summary[]> {
    const rows = await this.#engine.db
      .selectFrom("tables")
      .select(SUMMARY_COLUMNS)
      // A literal, so that the planner can see that the partial index applies.
      .where("listed", "=", sql.lit(1))
      .orderBy("updated_at", "desc")
      .limit(most)
      .execute();
    return rows.flatMap(toSummary);
  }

  /** For the operator: this one reads every summary. */
  async latest(most: number): Promise<Summary[]> {
    const query = this.#engine.db.selectFrom("tables").select(SUMMARY_COLUMNS).orderBy("updated_at", "desc");
    return (await query.limit(most).execute()).flatMap(toSummary);
  }

  /** Leases the tables that are overdue, so that the other nodes leave them alone for a while. */
  async claimDue(now: number, leasedUntil: number): Promise<TableId[]> {
    const { db, isCluster } = this.#engine;
    const overdue = db
      .selectFrom("tables")
      .select("id")
      .where("due_at", "<=", now)
      .where("leased_until", "<=", now)
      .orderBy("due_at")
      .limit(MOST_CLAIMED_AT_ONCE)
      .$if(isCluster, (query) => query.forUpdate().skipLocked());
    const claim = db.updateTable("tables").set({ leased_until: leasedUntil }).where("id", "in", overdue);
    return (await claim.returning("id").execute()).map(({ id }) => id);
  }

  async extendLease(table: TableId, until: number): Promise<void> {
    await this.#engine.db.updateTable("tables").set({ leased_until: until }).where("id", "=", table).execute();
  }

  /** Deletes a table and all that belongs to it. Gives `false` if there was none. */
  async delete(table: TableId): Promise<boolean> {
    return (await this.#deleteWhere(sql`id = ${table}`)) > 0;
  }

  /** Deletes the tables that nobody came to, and gives their number. */
  clearIdleSince(time: number): Promise<number> {
    return this.#deleteWhere(sql`clearable = 1 and updated_at < ${time}`);
  }

  #deleteWhere(condition: RawBuilder<boolean>): Promise<number> {
    const { db, among } = this.#engine;
    return db.transaction().execute(async (transaction) => {
      const deleted = await transaction.deleteFrom("tables").where(condition).returning("id").execute();
      const ids = among(deleted.map(({ id }) => id));
      for (const part of PARTS_OF_A_TABLE) await transaction.deleteFrom(part).where("table_id", "in", ids).execute();
      return deleted.length;
    });
  }
}

/** One damaged summary must not take the whole list down with it. */
function toSummary(row: Pick<Selectable<Schema["tables"]>, (typeof SUMMARY_COLUMNS)[number]>): Summary[] {
  const card = v.safeParse(storedCardSchema, row.card);
  if (!card.success) return [];
  const waitingOn = row.waiting.split(" ").filter((person) => person !== "");
  return [{ id: row.id, status: row.status, card: card.output, waitingOn, updatedAt: row.updated_at }];
}
