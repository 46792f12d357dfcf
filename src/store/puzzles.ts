import { type SelectQueryBuilder, sql } from "kysely";
import type { PuzzleWithAnswers } from "../games/puzzle.ts";
import type { PersonId, TableId } from "../lib/ids.ts";
import { type Database, flag, type Schema } from "./schema.ts";

interface Origin {
  readonly table: TableId;
  readonly owner: PersonId;
}

export interface StoredPuzzle extends PuzzleWithAnswers {
  readonly id: string;
  /** For a puzzle from someone's own game, which nobody else may open. */
  readonly origin?: Origin | undefined;
}

/** How a person has done at one puzzle. */
export interface Progress {
  readonly isSolved: boolean;
  /** Right answers since the last miss, each given when the puzzle had come back. */
  readonly streak: number;
  /** The real time at which it comes back, if it does. */
  readonly dueAt: number | undefined;
}

type Ids = SelectQueryBuilder<Schema, "puzzles", { id: string }>;

/** Puzzles with their answers, and each person's progress. */
export class Puzzles {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The first to be saved under an id stands, so nodes that race end up with the same puzzle. */
  async save({ id, origin, ...body }: StoredPuzzle, now: number): Promise<void> {
    if (origin && !(await this.#stillExists(origin))) return;
    await this.#db
      .insertInto("puzzles")
      .values({ id, log_id: origin?.table, owner: origin?.owner, made_at: now, body: JSON.stringify(body) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async load(id: string): Promise<StoredPuzzle | undefined> {
    const row = await this.#db.selectFrom("puzzles").selectAll().where("id", "=", id).executeTakeFirst();
    if (!row) return undefined;
    const origin = row.log_id && row.owner ? { table: row.log_id, owner: row.owner } : undefined;
    return { ...JSON.parse(row.body), id, origin };
  }

  /** The puzzle that has been due the longest, or else an untried one from the person's latest reviewed game. */
  async nextFor(person: PersonId, now: number): Promise<string | undefined> {
    const due = await this.#returning(person).where("due_at", "<=", now).orderBy("due_at").limit(1).executeTakeFirst();
    return (due ?? (await this.#untried(person).orderBy("made_at", "desc").limit(1).executeTakeFirst()))?.id;
  }

  async countsFor(person: PersonId, now: number): Promise<{ waiting: number; later: number; solved: number }> {
    const returning = this.#returning(person);
    const solved = this.#db.selectFrom("puzzle_progress").where("person", "=", person).where("solved", "=", 1);
    return {
      waiting: (await count(this.#untried(person))) + (await count(returning.where("due_at", "<=", now))),
      later: await count(returning.where("due_at", ">", now)),
      solved: await count(solved),
    };
  }

  /** The ids that begin with `prefix`, among the puzzles that the person has tried. */
  async tried(person: PersonId, prefix: string): Promise<Set<string>> {
    const query = this.#db.selectFrom("puzzle_progress").select("puzzle").where("person", "=", person);
    const rows = await query.where("puzzle", "like", `${prefix}%`).execute();
    return new Set(rows.map(({ puzzle }) => puzzle));
  }

  /** By puzzle: all of the person's, or only one. */
  async progressOf(person: PersonId, puzzle?: string): Promise<Map<string, Progress>> {
    const theirs = this.#db.selectFrom("puzzle_progress").selectAll().where("person", "=", person);
    const rows = await (puzzle === undefined ? theirs : theirs.where("puzzle", "=", puzzle)).execute();
    return new Map(
      rows.map((row) => [
        row.puzzle,
        { isSolved: row.solved === 1, streak: row.streak, dueAt: row.due_at ?? undefined },
      ]),
    );
  }

  async saveProgress(person: PersonId, puzzle: string, { isSolved, streak, dueAt }: Progress): Promise<void> {
    const progress = { solved: flag(isSolved), streak, due_at: dueAt ?? null };
    await this.#db
      .insertInto("puzzle_progress")
      .values({ person, puzzle, ...progress })
      .onConflict((conflict) => conflict.columns(["person", "puzzle"]).doUpdateSet(progress))
      .execute();
  }

  /** Its game or its owner may have been deleted while a puzzle was being made. */
  async #stillExists({ table, owner }: Origin): Promise<boolean> {
    const both = this.#db.selectFrom(["tables", "people"]).select("id").where("log_id", "=", table);
    return (await both.where("id", "=", owner).executeTakeFirst()) !== undefined;
  }

  #untried(person: PersonId): Ids {
    const isTried = sql<boolean>`exists (select 1 from puzzle_progress where person = ${person} and puzzle = puzzles.id)`;
    return this.#db
      .selectFrom("puzzles")
      .select("id")
      .where("owner", "=", person)
      .where(({ not }) => not(isTried));
  }

  /** The join leaves out puzzles that were deleted with their game. */
  #returning(person: PersonId): SelectQueryBuilder<Schema, "puzzles" | "puzzle_progress", { id: string }> {
    const joined = this.#db.selectFrom("puzzle_progress").innerJoin("puzzles", "puzzles.id", "puzzle_progress.puzzle");
    return joined.select("id").where("person", "=", person);
  }
}

async function count<Tables extends keyof Schema>(query: SelectQueryBuilder<Schema, Tables, object>): Promise<number> {
  const { rows } = await query.clearSelect().select(sql<number>`count(*)`.as("rows")).executeTakeFirstOrThrow();
  return Number(rows);
}
