import { randomUUID } from "node:crypto";
import { type Expression, type RawBuilder, sql } from "kysely";
import { DAY, SECOND } from "../lib/duration.ts";
import type { LogId } from "../lib/ids.ts";
import type { Backend } from "./backend.ts";
import type { Schema } from "./schema.ts";

/** A table that has ended is followed for this long. */
export const ENDED_TABLES_FOLLOWED = DAY;
export const MOST_CURSORS_CLAIMED = 200;
export const CURSOR_LEASE = 6 * SECOND;

/** How far one subscription has been alerted of one log. */
export type AlertCursor = Omit<Schema["alert_cursors"], "holder" | "leased_until">;
type CursorName = Pick<AlertCursor, "log_id" | "subscription" | "device" | "kind">;

export function cursorKey({ log_id, subscription }: CursorName): string {
  return `${log_id} ${subscription}`;
}

/** Alerts are worked out from logs afterwards, so an append writes nothing for them, and a crash loses none. */
export class AlertCursors {
  readonly #backend: Backend;
  readonly #holder = randomUUID();

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Leases the cursors that are due, and those that are behind their logs: any log, or one of `logs`. */
  async claim(now: number, logs: readonly LogId[] | "all"): Promise<AlertCursor[]> {
    const found = [...(await this.#due(now)), ...(await this.#behind(now, logs))];
    const names = new Map(found.map((name) => [cursorKey(name), name]));
    if (names.size === 0) return [];
    // Due until it is saved, so that another node takes over if this one goes down.
    const fresh = [...names.values()].map((name) => ({ ...name, seq: 0, noticed: "{}", failures: 0, due_at: now }));
    const query = sql<AlertCursor>`${this.#insertOrUpdate(fresh, now + CURSOR_LEASE)}
      set due_at = excluded.due_at, holder = excluded.holder, leased_until = excluded.leased_until
      where alert_cursors.leased_until <= ${now}
      returning log_id, subscription, device, kind, seq, noticed, failures, due_at`;
    return (await query.execute(this.#backend.db)).rows;
  }

  /** Keeps the cursors that this node is still at work on. */
  async renew(cursors: readonly AlertCursor[], now: number): Promise<void> {
    const { db, among } = this.#backend;
    await db
      .updateTable("alert_cursors")
      .set({ leased_until: now + CURSOR_LEASE })
      .where("holder", "=", this.#holder)
      .where("leased_until", ">", sql.lit(0))
      .where(sql<string>`log_id || ' ' || subscription`, "in", among(cursors.map(cursorKey)))
      .execute();
  }

  /** Saves them and ends their leases, unless another node has taken over. */
  async release(cursors: readonly AlertCursor[]): Promise<void> {
    await sql`${this.#insertOrUpdate(cursors, 0)}
      set seq = excluded.seq, noticed = excluded.noticed, failures = excluded.failures, due_at = excluded.due_at,
        leased_until = 0
      where alert_cursors.holder = excluded.holder`.execute(this.#backend.db);
  }

  /** Deletes those that nothing will move again. */
  async clearUnused(now: number): Promise<void> {
    const isOrphan = sql<boolean>`not exists (
      select 1 from subscriptions, logs where subscriptions.id = subscription and logs.id = alert_cursors.log_id
    )`;
    const hasEnded = sql<boolean>`exists (
      select 1 from tables join logs on logs.id = tables.log_id
      where tables.log_id = alert_cursors.log_id and status in ('finished', 'closed')
        and updated_at < ${now - ENDED_TABLES_FOLLOWED}
    )`;
    await this.#backend.db.deleteFrom("alert_cursors").where(sql<boolean>`${isOrphan} or ${hasEnded}`).execute();
  }

  /** The rows are one parameter, since SQLite's statements are kept for good, one for each text. */
  #insertOrUpdate(cursors: readonly AlertCursor[], leasedUntil: number): RawBuilder<unknown> {
    const json = JSON.stringify(cursors);
    const rows = this.#backend.isCluster ? sql`json_array_elements(${json})` : sql`json_each(${json})`;
    // In order, so that two nodes' statements cannot deadlock.
    return sql`
      insert into alert_cursors (log_id, subscription, device, kind, seq, noticed, failures, due_at, holder, leased_until)
      select value->>'log_id', value->>'subscription', value->>'device', value->>'kind', cast(value->>'seq' as integer),
        value->>'noticed', cast(value->>'failures' as integer), cast(value->>'due_at' as bigint),
        cast(${this.#holder} as text), cast(${leasedUntil} as bigint)
      from ${rows} order by 1, 2
      on conflict (log_id, subscription) do update`;
  }

  #due(now: number): Promise<CursorName[]> {
    return this.#backend.db
      .selectFrom("alert_cursors")
      .select(["log_id", "subscription", "device", "kind"])
      .where("due_at", "<=", now)
      .where("leased_until", "<=", now)
      .orderBy("due_at")
      .limit(MOST_CURSORS_CLAIMED)
      .execute();
  }

  async #behind(now: number, logs: readonly LogId[] | "all"): Promise<CursorName[]> {
    if (logs.length === 0) return [];
    const followed = logs === "all" ? followedLogs(now) : followersOf(this.#backend.among(logs));
    // `cross join` keeps SQLite to this order, which reads no row of anyone who has not subscribed.
    const query = sql<CursorName>`
      select logs.id as log_id, followed.id as subscription, followed.device, logs.kind
      from (${followed}) as followed cross join logs
      left join alert_cursors as known on known.log_id = logs.id and known.subscription = followed.id
      where logs.id = followed.log_id
        and (logs.kind <> 'group' or logs.waiting like '%' || followed.person || '%')
        and (known.seq is null or (known.seq < logs.seq and known.leased_until <= ${now}))
      limit ${sql.lit(MOST_CURSORS_CLAIMED)}`;
    return (await query.execute(this.#backend.db)).rows;
  }
}

const FOLLOWED = sql`select s.id, s.device, s.person, place.log_id`;

/** Each subscription with its person's tables, groups, and groups' running tournaments. */
function followedLogs(now: number): RawBuilder<unknown> {
  return sql`
    ${FOLLOWED} from subscriptions as s cross join attendance as place where place.person = s.person and live = 1
    union all ${FOLLOWED} from subscriptions as s cross join attendance as place
      where place.person = s.person and live = 0 and at >= s.created_at and at > ${now - ENDED_TABLES_FOLLOWED}
    union all ${FOLLOWED} from subscriptions as s cross join memberships as place where place.person = s.person
    union all ${FOLLOWED} from subscriptions as s cross join memberships cross join tournaments as place
      where memberships.person = s.person and place.group_id = memberships.log_id and status = 'playing'`;
}

/** The same from the other end, for a few logs. */
function followersOf(logs: Expression<LogId>): RawBuilder<unknown> {
  return sql`
    ${FOLLOWED} from attendance as place cross join subscriptions as s
      where place.log_id in ${logs} and s.person = place.person
    union all ${FOLLOWED} from memberships as place cross join subscriptions as s
      where place.log_id in ${logs} and s.person = place.person
    union all ${FOLLOWED} from tournaments as place cross join memberships cross join subscriptions as s
      where place.log_id in ${logs} and status = 'playing' and memberships.log_id = place.group_id
        and s.person = memberships.person`;
}
