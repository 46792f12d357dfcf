import type { PersonId } from "../lib/ids.ts";
import type { Database } from "./schema.ts";

/** Whose invitations each person has asked not to get. */
export class Blocks {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async madeBy(person: PersonId): Promise<Set<PersonId>> {
    const rows = await this.#db.selectFrom("blocks").select("blocked").where("person", "=", person).execute();
    return new Set(rows.map(({ blocked }) => blocked));
  }

  async add(person: PersonId, blocked: PersonId): Promise<void> {
    const insert = this.#db.insertInto("blocks").values({ person, blocked });
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
  }

  async remove(person: PersonId, blocked: PersonId): Promise<void> {
    await this.#db.deleteFrom("blocks").where("person", "=", person).where("blocked", "=", blocked).execute();
  }
}
