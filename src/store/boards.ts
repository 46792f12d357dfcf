import type { SummaryChange } from "./backend.ts";
import type { Database } from "./schema.ts";

export function boardChange(letters: string | undefined, at: number): SummaryChange {
  return { table: "boards", rows: letters === undefined ? [] : [{ letters, at }] };
}

/** The boards that people are playing on, whether or not their tables are in memory. */
export class Boards {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async changedSince(time: number): Promise<string[]> {
    const rows = await this.#db.selectFrom("boards").select("letters").where("at", ">=", time).execute();
    return rows.map(({ letters }) => letters);
  }
}
