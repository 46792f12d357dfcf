import { sql } from "kysely";
import type { Backend } from "./backend.ts";
import type { Database } from "./schema.ts";

/** For whichever process has erased or deleted people's names and words. */
export async function countErasure(db: Database): Promise<void> {
  await db.updateTable("site").set({ erasures: sql`erasures + 1` }).execute();
}

/** SQLite overwrites what is erased, but its earlier pages last until the journal is emptied. Only a server may do that. */
export class ErasedText {
  readonly #backend: Backend;
  #removedErasures = 0;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  async removeFromDisk(): Promise<void> {
    const { db, emptyJournal } = this.#backend;
    if (!emptyJournal) return;
    const { erasures } = await db.selectFrom("site").select("erasures").executeTakeFirstOrThrow();
    if (erasures !== this.#removedErasures && (await emptyJournal())) this.#removedErasures = erasures;
  }
}
