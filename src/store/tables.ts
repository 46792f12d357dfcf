import { type SelectQueryBuilder, sql } from "kysely";
import * as v from "valibot";
import type { Scoreboard } from "../games/scoring.ts";
import { type PersonId, personIdSchema, type TableId } from "../lib/ids.ts";
import { type Card, cardSchema } from "../table/card.ts";
import { readScoreboard } from "../table/scoreboard.ts";
import type { Listing } from "../table/summary.ts";
import type { Status } from "../table/table.ts";
import type { Backend, SummaryChange } from "./backend.ts";
import { deleteLogs } from "./logs.ts";
import { type Flag, flag, type Schema } from "./schema.ts";

export const MOST_LIVE_TABLES_READ = 500;

export interface TableSummary {
  readonly id: TableId;
  readonly status: Status;
  readonly card: Card;
  readonly waitingOn: readonly PersonId[];
  readonly scoreboard: Scoreboard;
  readonly dueAt: number | undefined;
  readonly updatedAt: number;
}

interface SummaryRow {
  readonly log_id: TableId;
  readonly status: Status;
  readonly card: string;
  readonly waiting: string;
  readonly note: string;
  readonly due_at: number | null;
  readonly updated_at: number;
}

const storedCardSchema = v.pipe(v.string(), v.parseJson(), cardSchema);

/** The rows that say where a table is listed, as of a site time. */
export function listingChanges({ status, listed, clearable, people, card }: Listing, at: number): SummaryChange[] {
  const live = flag(status === "open" || status === "playing");
  return [
    {
      table: "tables",
      rows: [{ status, listed: flag(listed), clearable: flag(clearable), card: JSON.stringify(card) }],
    },
    { table: "attendance", rows: people.map((person) => ({ person, live, at })) },
  ];
}

/** Questions about many tables, answered from their summaries without reading a log. */
export class Tables {
  readonly #backend: Backend;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Tables that a person hosts or plays at and that have not ended. */
  live(person: PersonId, most: number): Promise<TableSummary[]> {
    return this.#attendedBy(person, 1, most);
  }

  finished(person: PersonId, most: number): Promise<TableSummary[]> {
    return this.#attendedBy(person, 0, most);
  }

  async #attendedBy(person: PersonId, live: Flag, most: number): Promise<TableSummary[]> {
    const rows = await this.#summaries()
      .innerJoin("attendance", "attendance.log_id", "tables.log_id")
      .where("person", "=", person)
      .where("live", "=", live)
      .orderBy("at", "desc")
      .limit(most)
      .execute();
    return rows.flatMap(toSummary);
  }

  /** For each person, a text that changes along with their unfinished tables, their groups, and which of those ask for them. */
  async homeVersions(people: readonly PersonId[]): Promise<Map<PersonId, string>> {
    const theirs = sql`logs.id = log_id and person in ${this.#backend.among(people)}`;
    const query = sql<{ person: PersonId; version: string }>`
      select person, count(*) || ' ' || sum(part) as version from (
        select person, seq + at as part from attendance cross join logs where ${theirs} and live = 1
        union all select person, case when waiting like '%' || person || '%' then 1 else 0 end
          from memberships cross join logs where ${theirs}
      ) as parts group by person`;
    const { rows } = await query.execute(this.#backend.db);
    return new Map(rows.map(({ person, version }) => [person, version]));
  }

  /** In the order asked for. */
  async withIds(ids: readonly TableId[]): Promise<TableSummary[]> {
    const rows = await this.#summaries().where("tables.log_id", "in", this.#backend.among(ids)).execute();
    const found = new Map(rows.map((row) => [row.log_id, toSummary(row)]));
    return ids.flatMap((id) => found.get(id) ?? []);
  }

  async listed(most: number): Promise<TableSummary[]> {
    // A literal, so that the planner can see that the partial index applies.
    const query = this.#summaries().where("listed", "=", sql.lit(1));
    return (await query.orderBy("updated_at", "desc").limit(most).execute()).flatMap(toSummary);
  }

  /** For the operator: this one reads every summary. */
  async latest(most: number): Promise<TableSummary[]> {
    return (await this.#summaries().orderBy("updated_at", "desc").limit(most).execute()).flatMap(toSummary);
  }

  #summaries(): SelectQueryBuilder<Schema, "tables" | "logs", SummaryRow> {
    return this.#backend.db
      .selectFrom("tables")
      .innerJoin("logs", "logs.id", "tables.log_id")
      .select(["tables.log_id", "status", "card", "waiting", "note", "due_at", "updated_at"]);
  }

  /** Deletes a table and all that belongs to it. Gives `false` if there was none. */
  async delete(table: TableId): Promise<boolean> {
    return (await deleteLogs(this.#backend, sql`id in (select log_id from tables where log_id = ${table})`)) > 0;
  }

  /** Deletes the tables that nobody came to, and gives their number. */
  clearIdleSince(time: number): Promise<number> {
    const clearable = sql`select log_id from tables where clearable = 1`;
    return deleteLogs(this.#backend, sql`id in (${clearable}) and updated_at < ${time}`);
  }
}

/** One damaged summary must not take the whole list down with it. */
function toSummary(row: SummaryRow): TableSummary[] {
  const card = v.safeParse(storedCardSchema, row.card);
  if (!card.success) return [];
  const waitingOn = row.waiting.split(" ").flatMap((person) => (person ? [v.parse(personIdSchema, person)] : []));
  const { log_id: id, status, updated_at: updatedAt } = row;
  const scoreboard = readScoreboard(row.note);
  return [{ id, status, card: card.output, waitingOn, scoreboard, dueAt: row.due_at ?? undefined, updatedAt }];
}
