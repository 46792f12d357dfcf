// On SQLite, a log's events are a chain, from `logs.last_event` back through `events.previous`. An index of them all
// would have every move rewrite a page of its own, where now the moves of a commit share one.
import { type Expression, type RawBuilder, type SqlBool, sql } from "kysely";
import { PAGE_ENTRIES, type Tail, type TailRow } from "./backend.ts";
import type { Database } from "./schema.ts";

/** The columns that only SQLite has. `previous` is null for an event that lies just after the one before it. */
export const CHAIN_COLUMNS: readonly string[] = ["last_event", "event_id", "previous"];

/** These few events are in an index, so that a page of a long log is found without a walk from its end. */
export const IS_INDEXED_EVENT: RawBuilder<boolean> = sql`seq % 100 = 0`;

/**
 * Defines `chain`, the events from each start back to its `after`. `starts` gives a `tail`, a `log`, an `event` and an
 * `after`. Each step checks the log and the number, so a damaged link ends the chain and never leads into another.
 */
function chainFrom(starts: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`
    with recursive chain as (
      select tail, after, events.* from (${starts}) cross join events on event_id = event and log_id = log
      union all
      select tail, after, events.* from chain cross join events
        on events.event_id = coalesce(chain.previous, chain.event_id - 1)
        and events.log_id = chain.log_id and events.seq = chain.seq - 1
      where events.seq > after
    )`;
}

export function tailsQuery(tails: readonly Tail[]): RawBuilder<TailRow> {
  const page = sql.lit(PAGE_ENTRIES);
  const firstIndexedPastPage = sql`
    select event_id from events
    where log_id = logs.id and ${IS_INDEXED_EVENT} and seq >= (value->>'after') + ${page} order by seq limit 1`;
  const starts = sql`
    select key as tail, logs.id as log, coalesce((${firstIndexedPastPage}), last_event) as event, value->>'after' as after
    from json_each(${JSON.stringify(tails)}) cross join logs on logs.id = value->>'log' and kind = value->>'kind'`;
  return sql`${chainFrom(starts)}
    select tail, seq, at, command, body from chain where seq > after and seq <= after + ${page} order by seq`;
}

export function isEventOf(logs: Expression<string>): Expression<SqlBool> {
  const starts = sql`select 0 as tail, id as log, last_event as event, 0 as after from logs where id in ${logs}`;
  return sql`event_id in (${chainFrom(starts)} select event_id from chain)`;
}

/** Completes the chains of events that were inserted log by log, in order. */
export async function findLastEvents(db: Database): Promise<void> {
  await sql`
    update logs set last_event = last.event_id
    from (select log_id, max(event_id) as event_id from events group by log_id) as last where log_id = logs.id
  `.execute(db);
}
