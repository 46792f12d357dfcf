import type { Selectable } from "kysely";
import type { Language } from "../games/game.ts";
import type { DeviceId, PersonId } from "../lib/ids.ts";
import type { Backend } from "./backend.ts";
import type { Schema } from "./schema.ts";
import { hashOf } from "./secrets.ts";

export const MOST_SUBSCRIPTIONS = 20;

/** The site's key pair, by which a push service knows it. Both are in base64url. */
export interface PushKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

export interface NewSubscription {
  readonly person: PersonId;
  readonly device: DeviceId;
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
  readonly language: Language;
  /** The kinds of alert that are not wanted. */
  readonly off: readonly string[];
}

/** Where one person's alerts go in one browser. People who share a browser have the same endpoint. */
export interface Subscription extends NewSubscription {
  readonly id: string;
  readonly createdAt: number;
  /** Its push service has asked for a rest until this site time. */
  readonly notBefore: number;
}

function idOf(person: PersonId, endpoint: string): string {
  return hashOf(`${person} ${endpoint}`);
}

function toSubscription(row: Selectable<Schema["subscriptions"]>): Subscription {
  const { p256dh, auth, kinds_off, created_at: createdAt, not_before: notBefore, ...rest } = row;
  return { ...rest, keys: { p256dh, auth }, off: kinds_off.split(" ").filter(Boolean), createdAt, notBefore };
}

export class Subscriptions {
  readonly #backend: Backend;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Of nodes that make keys at once, all get the first pair to be stored. */
  async siteKeys(make: () => PushKeys): Promise<PushKeys> {
    const { db } = this.#backend;
    const stored = db.selectFrom("push_keys").select(["public_key as publicKey", "private_key as privateKey"]);
    const found = await stored.executeTakeFirst();
    if (found) return found;
    const { publicKey, privateKey } = make();
    const insert = db.insertInto("push_keys").values({ id: 1, public_key: publicKey, private_key: privateKey });
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
    return stored.executeTakeFirstOrThrow();
  }

  /** Adds it, or brings it up to date. Past `MOST_SUBSCRIPTIONS`, the person's oldest goes. */
  async save({ person, device, endpoint, keys, language, off }: NewSubscription, now: number): Promise<void> {
    const id = idOf(person, endpoint);
    const preferences = { device, ...keys, language, kinds_off: off.join(" ") };
    const others = (await this.of(person)).filter((other) => other.id !== id);
    await this.#backend.db
      .insertInto("subscriptions")
      .values({ id, person, endpoint, ...preferences, created_at: now, not_before: 0 })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(preferences))
      .execute();
    // Or signing the earlier device out would forget what has been sent.
    const cursors = this.#backend.db.updateTable("alert_cursors").set({ device }).where("subscription", "=", id);
    const devices = this.#backend.db.selectFrom("devices").select("id").where("person", "=", person);
    await cursors.where("device", "in", devices.where("id", "!=", device)).execute();
    for (const surplus of others.slice(MOST_SUBSCRIPTIONS - 1)) await this.remove(person, surplus.endpoint);
  }

  async remove(person: PersonId, endpoint: string): Promise<void> {
    await this.#backend.db.deleteFrom("subscriptions").where("id", "=", idOf(person, endpoint)).execute();
  }

  async postpone(id: string, until: number): Promise<void> {
    await this.#backend.db.updateTable("subscriptions").set({ not_before: until }).where("id", "=", id).execute();
  }

  /** The newest first. */
  async of(person: PersonId): Promise<Subscription[]> {
    const query = this.#backend.db.selectFrom("subscriptions").selectAll().where("person", "=", person);
    return (await query.orderBy("created_at", "desc").execute()).map(toSubscription);
  }

  /** Those whose device is still signed in. */
  async withIds(ids: readonly string[]): Promise<Map<string, Subscription>> {
    const { db, among } = this.#backend;
    const query = db.selectFrom("subscriptions").innerJoin("devices", "devices.id", "subscriptions.device");
    const rows = await query.selectAll("subscriptions").where("subscriptions.id", "in", among(ids)).execute();
    return new Map(rows.map((row) => [row.id, toSubscription(row)]));
  }

  async exist(): Promise<boolean> {
    return (await this.#backend.db.selectFrom("subscriptions").select("id").limit(1).executeTakeFirst()) !== undefined;
  }

  async subscribersAmong(people: readonly PersonId[]): Promise<Set<PersonId>> {
    const { db, among } = this.#backend;
    const rows = await db.selectFrom("subscriptions").select("person").where("person", "in", among(people)).execute();
    return new Set(rows.map(({ person }) => person));
  }
}
