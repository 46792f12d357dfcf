import type { MoveReview } from "../games/review.ts";
import type { TableId } from "../lib/ids.ts";
import type { Database } from "./schema.ts";

/** Finished reviews, kept so that each is computed once. */
export class Reviews {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async save(table: TableId, moves: readonly MoveReview[]): Promise<void> {
    await this.#db
      .insertInto("reviews")
      .values({ log_id: table, body: JSON.stringify(moves) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async load(table: TableId): Promise<MoveReview[] | undefined> {
    const row = await this.#db.selectFrom("reviews").select("body").where("log_id", "=", table).executeTakeFirst();
    return row && JSON.parse(row.body);
  }
}
