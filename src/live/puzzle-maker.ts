import { createHash } from "node:crypto";
import * as v from "valibot";
import type { ReviewJob } from "../bots/jobs.ts";
import type { Requester } from "../bots/pool.ts";
import type { GameId, Language } from "../games/game.ts";
import type { Difficulty } from "../games/puzzle.ts";
import { GAMES } from "../games/registry.ts";
import type { MoveReview } from "../games/review.ts";
import { worstFirst } from "../games/review.ts";
import type { PersonId, TableId } from "../lib/ids.ts";
import type { StoredPuzzle } from "../store/puzzles.ts";
import type { Services } from "./services.ts";

/** For each seat of a game: how many puzzles it gives, and how many of its worst mistakes are tried for them. */
const MOST_FROM_A_GAME = { puzzles: 3, mistakes: 8 };
/** Bots play up to so many games in search of one puzzle. */
const MOST_GAMES = 40;

export interface Recipe {
  readonly game: GameId;
  readonly language: Language;
  readonly difficulty: Difficulty;
}

interface ReviewedGame {
  readonly table: TableId;
  readonly job: Omit<ReviewJob, "eventIndex">;
  readonly moves: readonly MoveReview[];
  /** By seat. */
  readonly learners: readonly (PersonId | undefined)[];
}

/** Gives each person puzzles from their worst mistakes. Doing it twice changes nothing. */
export async function makeOwnPuzzles(
  { bots, store, clock }: Services,
  { table, job, moves, learners }: ReviewedGame,
  requester: Requester,
): Promise<void> {
  const madeAt = clock.realTime();
  for (const [seat, owner] of learners.entries()) {
    if (!owner) continue;
    let made = 0;
    for (const mistake of worstFirst(moves.filter((move) => move.seat === seat)).slice(0, MOST_FROM_A_GAME.mistakes)) {
      const found = await bots.run("puzzleFromMistake", requester, async () => ({ ...job, mistake }));
      if (!found) continue;
      // The id must not lead to the move in the review, where the answer is.
      const id = `mine-${createHash("sha256").update(`${table}:${mistake.eventIndex}`).digest("hex").slice(0, 20)}`;
      // The worst mistake is offered first.
      await store.puzzles.save({ ...found, id, origin: { table, owner } }, madeAt - made);
      if (++made === MOST_FROM_A_GAME.puzzles) break;
    }
  }
}

/** The puzzles that everyone shares. Each is made from bots' play when it is first asked for, and then kept. */
export class SharedPuzzles {
  readonly #services: Services;
  readonly #underWay = new Map<string, Promise<StoredPuzzle | undefined>>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** Gives nothing if the bots found none this time. */
  async get(id: string, recipe: Recipe, address: string): Promise<StoredPuzzle | undefined> {
    const stored = await this.#services.store.puzzles.load(id);
    if (stored) return stored;
    const making = this.#underWay.get(id) ?? this.#make(id, recipe, address).finally(() => this.#underWay.delete(id));
    this.#underWay.set(id, making);
    return making;
  }

  async #make(id: string, recipe: Recipe, address: string): Promise<StoredPuzzle | undefined> {
    const { bots, store, clock, words } = this.#services;
    const rules = GAMES[recipe.game];
    const settings = v.parse(rules.settingsSchema, rules.wordListId ? { language: recipe.language } : {});
    const job = { ...recipe, settings, words: (await words.wordsFor(rules, settings))?.graph };
    for (let games = 0; games < MOST_GAMES; games++) {
      const found = await bots.run("puzzleFromBots", { address, priority: "background" }, async () => job);
      if (!found) continue;
      await store.puzzles.save({ ...found, id }, clock.realTime());
      // Another node may have saved its own first.
      return store.puzzles.load(id);
    }
    return undefined;
  }
}
