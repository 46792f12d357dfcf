import { sql } from "kysely";
import type { GameId } from "../games/game.ts";
import type { PersonId, TableId } from "../lib/ids.ts";
import type { Finish } from "../table/finish.ts";
import { ANYONE } from "./results.ts";
import type { Database } from "./schema.ts";

const MOST_OPPONENTS = 200;
/** The opponents of so many latest games are listed even past that limit. */
const LATEST_GAMES = 20;

export interface HistoryFilter {
  readonly game?: GameId | undefined;
  readonly opponent?: string | undefined;
}

/** A game's place in the order of a history. */
export interface HistoryPosition {
  readonly ended_at: number;
  readonly log_id: TableId;
}

/** Finds a person's finished games. Each query walks one index, and no further than the rows that it gives. */
export class History {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The newest first. */
  async games(
    person: PersonId,
    { game, opponent }: HistoryFilter,
    most: number,
    before?: HistoryPosition,
  ): Promise<HistoryPosition[]> {
    const conditions = [sql`person = ${person}`];
    if (opponent !== undefined) conditions.push(sql`opponent = ${opponent}`);
    if (game !== undefined) conditions.push(sql`game = ${game}`);
    if (before) conditions.push(sql`(ended_at, log_id) < (${before.ended_at}, ${before.log_id})`);
    const query = sql<HistoryPosition>`
      select ended_at, log_id from ${sql.table(opponent === undefined ? "results" : "opponents")}
      where ${sql.join(conditions, sql` and `)}
      order by ended_at desc, log_id desc limit ${most}`;
    return (await query.execute(this.#db)).rows;
  }

  /** Of all the games that count, however many. */
  async tally(person: PersonId, { game, opponent = ANYONE }: HistoryFilter): Promise<Record<Finish, number>> {
    let query = this.#db
      .selectFrom("tallies")
      .selectAll()
      .where("person", "=", person)
      .where("opponent", "=", opponent);
    if (game !== undefined) query = query.where("game", "=", game);
    const tally = { won: 0, drawn: 0, placed: 0, lost: 0 };
    for (const { finish, games } of await query.execute()) tally[finish] += games;
    return tally;
  }

  /** The game that counts in which a person had their highest or lowest number in a column. */
  async best(
    person: PersonId,
    game: GameId,
    column: "figure" | "best_word_points",
    end: "highest" | "lowest",
  ): Promise<TableId | undefined> {
    const row = await this.#db
      .selectFrom("results")
      .select("log_id")
      .where("person", "=", person)
      .where("game", "=", game)
      .where("counts", "=", 1)
      .where(column, "is not", null)
      .orderBy(column, end === "highest" ? "desc" : "asc")
      .limit(1)
      .executeTakeFirst();
    return row?.log_id;
  }

  /** The latest game against each opponent. The recursion jumps from one to the next, over the games in between. */
  async latestByOpponent(person: PersonId): Promise<TableId[]> {
    const query = sql<{ log_id: TableId }>`
      with recursive known (opponent, number) as (
        select min(opponent), 1 from opponents where person = ${person}
        union all
        select (select min(opponent) from opponents where person = ${person} and opponent > known.opponent), number + 1
        from known where opponent is not null and number < ${sql.lit(MOST_OPPONENTS)}
      )
      select (
        select log_id from opponents where person = ${person} and opponent = known.opponent
        order by ended_at desc, log_id desc limit 1
      ) as log_id
      from known where opponent is not null`;
    const games = [...(await query.execute(this.#db)).rows, ...(await this.games(person, {}, LATEST_GAMES))];
    return [...new Set(games.map(({ log_id }) => log_id))];
  }
}
