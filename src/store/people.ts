import { sql } from "kysely";
import * as v from "valibot";
import { newCode, PERSONAL_CODE_LENGTH, readCode, writeCode } from "../lib/code.ts";
import type { LogId, PersonId } from "../lib/ids.ts";
import type { Random } from "../lib/random.ts";
import type { Backend } from "./backend.ts";
import { type Devices, deviceRow } from "./devices.ts";
import { countErasure } from "./erased-text.ts";
import { type Database, type Flag, PARTS_OF_A_PERSON } from "./schema.ts";
import { hashOf } from "./secrets.ts";

export interface Profile {
  /** The one that they chose, or else the one at their latest table or in a group. It may be empty. */
  readonly name: string;
  /** Real time. Nothing if they have no code. */
  readonly codeMadeAt: number | undefined;
}

const jsonSchema = v.pipe(v.string(), v.parseJson());
const namedSchema = v.pipe(jsonSchema, v.object({ name: v.string() }));

/** A person is an id, with devices and perhaps a personal code. Only a hash of the code is kept. */
export class People {
  readonly #backend: Backend;
  readonly #db: Database;
  readonly #devices: Devices;

  constructor(backend: Backend, devices: Devices) {
    this.#backend = backend;
    this.#db = backend.db;
    this.#devices = devices;
  }

  /** With their first device. */
  async create(person: PersonId, token: string, now: number, label = ""): Promise<void> {
    await this.#db.transaction().execute(async (transaction) => {
      await transaction.insertInto("people").values({ id: person, created_at: now }).execute();
      await transaction.insertInto("devices").values(deviceRow({ person, token, label })).execute();
    });
  }

  /** People with no device, who will come by a code. Any that exist already are left as they are. */
  async createMany(people: readonly { readonly id: PersonId; readonly name?: string }[], now: number): Promise<void> {
    if (people.length === 0) return;
    await this.#db
      .insertInto("people")
      .values(people.map(({ id, name = null }) => ({ id, name, created_at: now })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Voids these people's codes, and gives their new ones as they are shown. Whoever does not exist is left out. */
  async replaceCodes(people: readonly PersonId[], random: Random): Promise<Map<PersonId, string>> {
    const known = await this.#db
      .selectFrom("people")
      .select("id")
      .where("id", "in", this.#backend.among(people))
      .execute();
    if (known.length === 0) return new Map();
    const codes = known.map(({ id }) => ({ person: id, code: newCode(PERSONAL_CODE_LENGTH, random) }));
    const made_at = Date.now();
    await this.#db
      .insertInto("codes")
      .values(codes.map(({ person, code }) => ({ person, hash: hashOf(code), made_at })))
      .onConflict((conflict) => conflict.column("person").doUpdateSet({ hash: sql`excluded.hash`, made_at }))
      .execute();
    return new Map(codes.map(({ person, code }) => [person, writeCode(code)]));
  }

  async voidCodes(people: readonly PersonId[]): Promise<void> {
    await this.#db.deleteFrom("codes").where("person", "in", this.#backend.among(people)).execute();
  }

  async withCode(typed: string): Promise<PersonId | undefined> {
    const query = this.#db.selectFrom("codes").innerJoin("people", "people.id", "codes.person").select("person");
    return (await query.where("hash", "=", hashOf(readCode(typed))).executeTakeFirst())?.person;
  }

  async rename(person: PersonId, name: string): Promise<void> {
    await this.#db.updateTable("people").set({ name }).where("id", "=", person).execute();
  }

  async profileOf(person: PersonId): Promise<Profile> {
    const query = this.#db.selectFrom("people").leftJoin("codes", "codes.person", "people.id");
    const row = await query.select(["name", "made_at"]).where("id", "=", person).executeTakeFirst();
    const name =
      row?.name ??
      (await this.#nameAtLatestTable(person, 1)) ??
      (await this.#nameAtLatestTable(person, 0)) ??
      (await this.#nameInAGroup(person));
    return { name: name ?? "", codeMadeAt: row?.made_at ?? undefined };
  }

  async #nameInAGroup(person: PersonId): Promise<string | undefined> {
    const query = this.#db.selectFrom("memberships").select("name").where("person", "=", person);
    return (await query.orderBy("log_id").limit(1).executeTakeFirst())?.name;
  }

  async #nameAtLatestTable(person: PersonId, live: Flag): Promise<string | undefined> {
    const tables = this.#db.selectFrom("attendance").select("log_id").where("person", "=", person);
    const latest = tables.where("live", "=", live).orderBy("at", "desc").limit(1);
    const theirs = this.#db.selectFrom("events").select("body").where("person", "=", person);
    const joining = await theirs.where("log_id", "=", latest).orderBy("seq").limit(1).executeTakeFirst();
    const named = v.safeParse(namedSchema, joining?.body);
    return (named.success && named.output.name) || undefined;
  }

  /** Whether any log of any kind knows the person, so that they have something to come back to. */
  async isInAnyLog(person: PersonId): Promise<boolean> {
    const query = this.#db.selectFrom("events").select("seq").where("person", "=", person).limit(1);
    return (await query.executeTakeFirst()) !== undefined;
  }

  /** The logs of every kind that hold the person's name or words. */
  logsOf(person: PersonId): Promise<{ id: LogId; kind: string }[]> {
    const theirs = this.#db.selectFrom("events").select("log_id").where("person", "=", person);
    return this.#db.selectFrom("logs").select(["id", "kind"]).where("id", "in", theirs).orderBy("updated_at").execute();
  }

  /** The events of one log that hold the person's name or words, as they are stored. */
  async eventsOf(person: PersonId, log: LogId): Promise<unknown[]> {
    const query = this.#db.selectFrom("events").select("body").where("log_id", "=", log);
    const rows = await query.where("person", "=", person).orderBy("seq").execute();
    return rows.flatMap(({ body }) => {
      const event = v.safeParse(jsonSchema, body);
      return event.success ? [event.output] : [];
    });
  }

  /** Until `finishErasure`, the person is among `unfinishedErasures`. Gives `false` if there was no such person. */
  async delete(person: PersonId): Promise<boolean> {
    const wasKnown = await this.#db.transaction().execute(async (transaction) => {
      const erasure = transaction.insertInto("unfinished_erasures").values({ id: person });
      await erasure.onConflict((conflict) => conflict.doNothing()).execute();
      for (const part of Object.values(PARTS_OF_A_PERSON)) {
        await transaction.deleteFrom(part).where("person", "=", person).execute();
      }
      await transaction.deleteFrom("puzzles").where("owner", "=", person).execute();
      await transaction.deleteFrom("blocks").where("blocked", "=", person).execute();
      const { numDeletedRows } = await transaction.deleteFrom("people").where("id", "=", person).executeTakeFirst();
      return numDeletedRows > 0;
    });
    await this.#devices.signOutEverywhere([person]);
    return wasKnown;
  }

  async unfinishedErasures(): Promise<PersonId[]> {
    return (await this.#db.selectFrom("unfinished_erasures").select("id").execute()).map(({ id }) => id);
  }

  async finishErasure(person: PersonId): Promise<void> {
    await countErasure(this.#db);
    await this.#db.deleteFrom("unfinished_erasures").where("id", "=", person).execute();
  }

  /** Deletes the people made before `time` who are in no log, have no code and have tried no puzzle, and gives their number. */
  async clearUnusedSince(time: number): Promise<number> {
    const cleared = await this.#db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom("device_links").where("expires_at", "<", time).execute();
      const deleted = await transaction
        .deleteFrom("people")
        .where("created_at", "<", time)
        .where(sql<boolean>`not exists (select 1 from events where person = people.id)`)
        .where(sql<boolean>`not exists (select 1 from codes where person = people.id)`)
        .where(sql<boolean>`not exists (select 1 from puzzle_progress where person = people.id)`)
        .returning("id")
        .execute();
      const people = deleted.map(({ id }) => id);
      for (const part of Object.values(PARTS_OF_A_PERSON)) {
        await transaction.deleteFrom(part).where("person", "in", this.#backend.among(people)).execute();
      }
      return people;
    });
    await this.#devices.signOutEverywhere(cleared);
    return cleared.length;
  }
}
