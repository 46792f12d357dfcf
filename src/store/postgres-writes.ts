// A whole batch is one statement, so a node that freezes midway holds no lock.
import type { QueryConfig } from "pg";
import type { Write } from "./backend.ts";

/** Rows are locked in the order of their ids, so that two nodes' batches cannot deadlock. */
const APPEND = `
  wanted as (
    select * from jsonb_to_recordset($1) as write (
      id text, kind text, after_seq integer, seq integer, updated_at bigint, waiting text, due_at bigint,
      note text, events jsonb, changes jsonb
    )
  ), locked as (
    select id from logs where id = any($2) order by id for update
  ), advanced as (
    update logs set
      seq = wanted.seq, updated_at = wanted.updated_at, waiting = wanted.waiting, due_at = wanted.due_at,
      note = wanted.note, leased_until = 0
    from locked join wanted using (id)
    where logs.id = any($2) and logs.id = wanted.id and logs.seq = wanted.after_seq
    returning logs.id
  ), created as (
    insert into logs (id, kind, seq, updated_at, waiting, due_at, note)
    select id, kind, seq, updated_at, waiting, due_at, note from wanted where after_seq = 0 order by id
    on conflict do nothing
    returning id
  ), written as (
    select * from wanted where id in (select id from advanced union all select id from created)
  ), logged as (
    insert into events (log_id, seq, at, command, person, body)
    select written.id, event.* from written,
      jsonb_to_recordset(events) as event (seq integer, at bigint, command text, person text, body text)
  ), changes as (
    select written.id, change.* from written,
      jsonb_to_recordset(written.changes) as change ("table" text, within jsonb, rows jsonb)
  )`;

/** The parts of a statement run in no set order, so the insert counts the deleted rows to come after them. */
function changeSummary(table: string): string {
  return `
    cleared_${table} as (
      delete from ${table} as old using changes
      where old.log_id = any($2) and old.log_id = changes.id and changes.table = '${table}'
        and (changes.within is null or to_jsonb(old) @> changes.within)
      returning 1
    ), filled_${table} as (
      insert into ${table}
      select fresh.* from changes, jsonb_array_elements(changes.rows) as fields,
        jsonb_populate_record(null::${table}, fields || jsonb_build_object('log_id', changes.id)) as fresh
      where changes.table = '${table}' and (select count(*) from cleared_${table}) >= 0
    )`;
}

/** A connection prepares each named statement once: one for each set of summary tables that a batch has changed. */
const queries = new Map<string, QueryConfig>();

/** The query gives the ids of the logs that conflict. */
export function writeQuery(writes: readonly Write[]): QueryConfig {
  const tables = [...new Set(writes.flatMap(({ changes }) => changes.map(({ table }) => table)))].sort();
  const query = queries.get(tables.join()) ?? {
    name: `write ${queries.size}`,
    text: `with ${[APPEND, ...tables.map(changeSummary)].join(", ")} select id from wanted except select id from written`,
  };
  queries.set(tables.join(), query);
  return { ...query, values: [JSON.stringify(writes), writes.map(({ id }) => id)] };
}
