import type { MoveReview } from "../games/review.ts";
import type { TableId } from "../lib/ids.ts";
import type { Database } from "./schema.ts";

/** Finished reviews, kept so that each is computed once. */
export class Reviews {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Does nothing if the table has been deleted while it was being reviewed. */
  async save(table: TableId, moves: readonly MoveReview[]): Promise<void> {
    const reviewed = this.#db.selectFrom("tables").where("log_id", "=", table);
    await this.#db
      .insertInto("reviews")
      .columns(["log_id", "body"])
      .expression(reviewed.select(({ val }) => ["log_id", val(JSON.stringify(moves)).as("body")]))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async load(table: TableId): Promise<MoveReview[] | undefined> {
    const row = await this.#db.selectFrom("reviews").select("body").where("log_id", "=", table).executeTakeFirst();
    return row && JSON.parse(row.body);
  }
}
