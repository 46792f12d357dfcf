import { type RawBuilder, sql } from "kysely";
import type { Backend } from "../backend.ts";
import type { Database } from "../schema.ts";

const KEY = sql`person, opponent, game, finish`;
const ADDING = sql`on conflict (${KEY}) do update set games = tallies.games + excluded.games`;

const CHANGES = [
  { action: sql`insert`, name: sql`count_finishes`, rows: sql`new`, step: sql`1` },
  { action: sql`delete`, name: sql`uncount_finishes`, rows: sql`old`, step: sql`-1` },
];

type Change = (typeof CHANGES)[number];

/** Triggers keep `tallies` equal to a count of `finishes`, whether an append, a deletion or a restore changes those. */
export async function addTallies(db: Database, { isCluster }: Backend): Promise<void> {
  const statements = [
    sql`create table finishes (
      log_id text not null, person text not null, opponent text not null, game text not null, finish text not null,
      primary key (log_id, person, opponent)
    )`,
    sql`create table tallies (
      person text not null, opponent text not null, game text not null, finish text not null, games integer not null,
      primary key (${KEY})
    )`,
    ...CHANGES.flatMap(isCluster ? postgresTrigger : sqliteTrigger),
  ];
  for (const statement of statements) await statement.execute(db);
}

function sqliteTrigger({ action, name, rows, step }: Change): RawBuilder<unknown>[] {
  const key = sql`${rows}.person, ${rows}.opponent, ${rows}.game, ${rows}.finish`;
  return [
    sql`create trigger ${name} after ${action} on finishes begin
      insert into tallies values (${key}, ${step}) ${ADDING};
      delete from tallies where (${KEY}) = (${key}) and games <= 0;
    end`,
  ];
}

/** Once for a whole batch, and in the order of the key, so that two nodes take their locks in one order. */
function postgresTrigger({ action, name, rows, step }: Change): RawBuilder<unknown>[] {
  return [
    sql`create function ${name}() returns trigger language plpgsql as $$ begin
      insert into tallies select ${KEY}, sum(${step}) from changed group by ${KEY} order by ${KEY} ${ADDING};
      delete from tallies where (${KEY}) in (select ${KEY} from changed) and games <= 0;
      return null;
    end $$`,
    sql`create trigger ${name} after ${action} on finishes referencing ${rows} table as changed
      for each statement execute function ${name}()`,
  ];
}
