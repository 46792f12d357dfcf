import { type Expression, type Selectable, type SqlBool, sql } from "kysely";
import * as v from "valibot";
import { HOUR } from "../lib/duration.ts";
import { type DeviceId, logIdSchema, type PersonId } from "../lib/ids.ts";
import type { Backend } from "./backend.ts";
import { PARTS_OF_A_DEVICE, type Schema } from "./schema.ts";
import { deviceIdOf, hashOf } from "./secrets.ts";

export const MOST_DEVICES = 100;
const SEEN_AT_PRECISION = HOUR;
/** Stands in a signal where a log's id would. No log has a dash in its id. */
const SIGN_OUT_SIGNAL = v.parse(logIdSchema, "sign-out");

/** One person in one browser or script. Its dates are real time, and unknown for a token made by 0.1.0. */
export interface Device {
  readonly id: DeviceId;
  readonly person: PersonId;
  /** Such as "Firefox, Android". It may be empty. */
  readonly label: string;
  readonly signedInAt: number | undefined;
  readonly seenAt: number | undefined;
  /** Set for a borrowed device, which signs itself out. */
  readonly expiresAt: number | undefined;
}

export interface NewDevice {
  readonly person: PersonId;
  readonly token: string;
  readonly label: string;
  readonly lifetime?: number | undefined;
}

type DeviceRow = Selectable<Schema["devices"]>;

export function deviceRow({ person, token, label, lifetime }: NewDevice): DeviceRow {
  const now = Date.now();
  const expires_at = lifetime === undefined ? null : now + lifetime;
  return { id: deviceIdOf(token), person, label, signed_in_at: now, seen_at: now, expires_at };
}

function toDevice({ id, person, label, signed_in_at, seen_at, expires_at }: DeviceRow): Device {
  return {
    id,
    person,
    label,
    signedInAt: signed_in_at ?? undefined,
    seenAt: seen_at ?? undefined,
    expiresAt: expires_at ?? undefined,
  };
}

function isCurrent({ expiresAt }: Device): boolean {
  return expiresAt === undefined || expiresAt > Date.now();
}

/** Where people are signed in. Only hashes of tokens and of device links are kept. */
export class Devices {
  readonly #backend: Backend;
  readonly #listeners: (() => void)[] = [];

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Past `MOST_DEVICES`, the person's longest unused device is signed out. */
  async add(device: NewDevice): Promise<Device> {
    const row = deviceRow(device);
    const surplus = (await this.of(device.person)).slice(MOST_DEVICES - 1);
    await this.#backend.db.insertInto("devices").values(row).execute();
    if (surplus.length > 0) await this.signOut(surplus.map(({ id }) => id));
    return toDevice(row);
  }

  /** Also notes that the device has been seen. */
  async identify(token: string): Promise<Device | undefined> {
    const { db } = this.#backend;
    const row = await db.selectFrom("devices").selectAll().where("id", "=", deviceIdOf(token)).executeTakeFirst();
    const device = row && toDevice(row);
    if (!device || !isCurrent(device)) return undefined;
    if (Date.now() - (device.seenAt ?? 0) > SEEN_AT_PRECISION) await this.noteVisit(device.id, device.label);
    return device;
  }

  async noteVisit(device: DeviceId, label: string): Promise<void> {
    const update = this.#backend.db.updateTable("devices").set({ label, seen_at: Date.now() }).where("id", "=", device);
    // A store that can take no more must still let people in to look.
    await update.execute().catch(() => {});
  }

  /** Those of these devices that are still signed in. */
  async find(devices: readonly DeviceId[]): Promise<Device[]> {
    const { db, among } = this.#backend;
    const rows = await db.selectFrom("devices").selectAll().where("id", "in", among(devices)).execute();
    return rows.map(toDevice).filter(isCurrent);
  }

  /** The most recently used first. */
  async of(person: PersonId): Promise<Device[]> {
    const query = this.#backend.db.selectFrom("devices").selectAll().where("person", "=", person);
    const rows = await query.orderBy(sql`coalesce(seen_at, 0)`, "desc").execute();
    return rows.map(toDevice).filter(isCurrent);
  }

  signOut(devices: readonly DeviceId[]): Promise<number> {
    return this.#signOutWhere(sql`id in ${this.#backend.among(devices)}`);
  }

  /** Their codes still work. Gives the number of devices. */
  signOutEverywhere(people: readonly PersonId[]): Promise<number> {
    return this.#signOutWhere(sql`person in ${this.#backend.among(people)}`);
  }

  /** Makes these people's own devices borrowed ones, and voids the links that would give them another. */
  async signOutAfter(people: readonly PersonId[], lifetime: number): Promise<void> {
    const { db, among } = this.#backend;
    const own = db.updateTable("devices").where("person", "in", among(people)).where("expires_at", "is", null);
    await own.set({ expires_at: Date.now() + lifetime }).execute();
    await db.deleteFrom("device_links").where("person", "in", among(people)).execute();
  }

  signOutExpired(): Promise<number> {
    return this.#signOutWhere(sql`expires_at <= ${Date.now()}`);
  }

  /** Hears of sign-outs on any node. A signal may be lost, but `countSignOuts` misses nothing. */
  onSignOut(listener: () => void): void {
    this.#listeners.push(listener);
    this.#backend.listen(({ log }) => {
      if (log === SIGN_OUT_SIGNAL) listener();
    });
  }

  /** Grows whenever any process signs a device out. */
  async countSignOuts(): Promise<number> {
    return (await this.#backend.db.selectFrom("site").select("sign_outs").executeTakeFirstOrThrow()).sign_outs;
  }

  /** Voids the person's earlier links. This one lasts no longer than the device that offers it is signed in. */
  async offerLink({ id, person }: Device, key: string, expiresAt: number): Promise<void> {
    const { db } = this.#backend;
    await db.deleteFrom("device_links").where("person", "=", person).execute();
    await db
      .insertInto("device_links")
      .values({ hash: hashOf(key), person, device: id, expires_at: expiresAt })
      .execute();
  }

  /** Uses the key up, and gives the person who offered it. */
  async redeemLink(key: string, now: number): Promise<PersonId | undefined> {
    const link = await this.#backend.db
      .deleteFrom("device_links")
      .where("hash", "=", hashOf(key))
      .where("expires_at", ">=", now)
      .returning("person")
      .executeTakeFirst();
    return link?.person;
  }

  async #signOutWhere(condition: Expression<SqlBool>): Promise<number> {
    const { db, among } = this.#backend;
    const count = await db.transaction().execute(async (transaction) => {
      const deleted = await transaction.deleteFrom("devices").where(condition).returning("id").execute();
      if (deleted.length === 0) return 0;
      const ids = among(deleted.map(({ id }) => id));
      for (const part of Object.values(PARTS_OF_A_DEVICE)) {
        await transaction.deleteFrom(part).where("device", "in", ids).execute();
      }
      await transaction.updateTable("site").set({ sign_outs: sql`sign_outs + 1` }).execute();
      return deleted.length;
    });
    if (count === 0) return 0;
    this.#backend.signal({ log: SIGN_OUT_SIGNAL });
    for (const listener of this.#listeners) listener();
    return count;
  }
}
