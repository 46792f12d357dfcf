import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { PersonId } from "../lib/ids.ts";
import type { Database } from "./schema.ts";

/** Secrets here are long and random, so a fast hash is enough. */
function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

/** Identities. A person is an id with a token for each device; only hashes of tokens and device links are kept. */
export class People {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async create(person: PersonId, token: string, now: number): Promise<void> {
    await this.#db.transaction().execute(async (transaction) => {
      await transaction.insertInto("people").values({ id: person, created_at: now }).execute();
      await transaction
        .insertInto("tokens")
        .values({ hash: hashOf(token), person })
        .execute();
    });
  }

  async identify(token: string): Promise<PersonId | undefined> {
    const row = await this.#db
      .selectFrom("tokens")
      .select("person")
      .where("hash", "=", hashOf(token))
      .executeTakeFirst();
    return row?.person;
  }

  /** Voids the person's earlier offers. */
  async offerDeviceLink(person: PersonId, key: string, expiresAt: number): Promise<void> {
    await this.#db.deleteFrom("device_links").where("person", "=", person).execute();
    await this.#db
      .insertInto("device_links")
      .values({ hash: hashOf(key), person, expires_at: expiresAt })
      .execute();
  }

  /** Uses the key up, and makes `token` one more token of the person who offered it. */
  redeemDeviceLink(key: string, token: string, now: number): Promise<PersonId | undefined> {
    return this.#db.transaction().execute(async (transaction) => {
      const link = await transaction
        .deleteFrom("device_links")
        .where("hash", "=", hashOf(key))
        .where("expires_at", ">=", now)
        .returning("person")
        .executeTakeFirst();
      if (!link) return undefined;
      await transaction
        .insertInto("tokens")
        .values({ hash: hashOf(token), person: link.person })
        .execute();
      return link.person;
    });
  }

  /** Gives `false` if there was no such person. */
  delete(person: PersonId): Promise<boolean> {
    return this.#db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom("tokens").where("person", "=", person).execute();
      await transaction.deleteFrom("device_links").where("person", "=", person).execute();
      const { numDeletedRows } = await transaction.deleteFrom("people").where("id", "=", person).executeTakeFirst();
      return numDeletedRows > 0;
    });
  }

  /** Deletes the guests made before `time` who are at no table, and gives their number. */
  clearUnusedSince(time: number): Promise<number> {
    return this.#db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom("device_links").where("expires_at", "<", time).execute();
      const theirEvents = transaction
        .selectFrom("events")
        .select("seq")
        .where("person", "=", sql.ref<PersonId>("people.id"));
      const unused = transaction
        .selectFrom("people")
        .select("id")
        .where("created_at", "<", time)
        .where(({ not, exists }) => not(exists(theirEvents)));
      await transaction.deleteFrom("tokens").where("person", "in", unused).execute();
      const { numDeletedRows } = await transaction.deleteFrom("people").where("id", "in", unused).executeTakeFirst();
      return Number(numDeletedRows);
    });
  }
}
