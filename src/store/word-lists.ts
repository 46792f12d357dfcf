import type { Database, Schema } from "./schema.ts";

export type StoredWordList = Schema["word_lists"];

/** Imported lists. An id is a hash of the content, so what a table has chosen never changes under it. */
export class WordLists {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Saving the same words again only renames them. */
  async save(list: StoredWordList): Promise<void> {
    await this.#db
      .insertInto("word_lists")
      .values({ ...list, bytes: Buffer.from(list.bytes) })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ name: list.name }))
      .execute();
  }

  list(): Promise<Omit<StoredWordList, "bytes">[]> {
    return this.#db.selectFrom("word_lists").select(["id", "language", "name", "words"]).orderBy("name").execute();
  }

  async load(id: string): Promise<Uint8Array | undefined> {
    const row = await this.#db.selectFrom("word_lists").select("bytes").where("id", "=", id).executeTakeFirst();
    // libsql gives a bare ArrayBuffer.
    return row && new Uint8Array(row.bytes);
  }
}
