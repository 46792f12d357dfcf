import type { Review } from "../api/http.ts";
import type { ServerRefusalCode } from "../api/refusals.ts";
import { GAMES } from "../games/registry.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import type { MoveReview } from "../games/review.ts";
import type { TableId } from "../table/events.ts";
import type { SeenGame } from "./host.ts";
import type { Services } from "./services.ts";

export const MOST_WAITING_REVIEWS = 50;

interface Progress {
  readonly table: TableId;
  readonly game: SeenGame;
  readonly moves: MoveReview[];
  done: number;
}

/** Reviews finished games, once each. Those that wait take turns a move at a time, so a long game blocks nobody. */
export class Reviewer {
  readonly #services: Services;
  readonly #underWay = new Map<TableId, Progress>();
  #working: Promise<void> | undefined;
  #isStopped = false;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Starts the review if need be, and gives as much of it as there is. */
  async request(table: TableId, game: SeenGame): Promise<Result<Review>> {
    if (!game.hasOutcome) return refuse("gameNotOver");
    const total = game.events.length;
    const stored = this.#underWay.has(table) ? undefined : await this.#services.store.reviews.load(table);
    if (stored) return ok({ done: total, total, moves: stored });

    const progress = this.#underWay.get(table) ?? { table, game, moves: [], done: 0 };
    if (!this.#underWay.has(table) && this.#underWay.size >= MOST_WAITING_REVIEWS) {
      return refuse<ServerRefusalCode>("botsBusy");
    }
    this.#underWay.set(table, progress);
    this.#working ??= this.#work();
    return ok({ done: progress.done, total, moves: progress.moves });
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#underWay.clear();
    await this.#working;
  }

  async #work(): Promise<void> {
    while (this.#underWay.size > 0) {
      for (const progress of this.#underWay.values()) {
        await this.#advance(progress).catch((err: unknown) => {
          this.#underWay.delete(progress.table);
          if (!this.#isStopped) this.#services.log.error({ err, table: progress.table }, "a review failed");
        });
      }
    }
    this.#working = undefined;
  }

  async #advance(progress: Progress): Promise<void> {
    const { bots, store, words } = this.#services;
    const { game, settings, names, events } = progress.game;
    const graph = (await words.wordsFor(GAMES[game], settings))?.graph;
    const move = await bots.review({
      game,
      settings,
      seats: names.length,
      events,
      words: graph,
      eventIndex: progress.done,
    });
    if (move) progress.moves.push(move);
    if (progress.done + 1 === events.length) {
      await store.reviews.save(progress.table, progress.moves);
      this.#underWay.delete(progress.table);
    }
    progress.done++;
  }
}
