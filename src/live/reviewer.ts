import type { Review } from "../api/http.ts";
import type { ServerRefusalCode } from "../api/refusals.ts";
import type { Requester } from "../bots/pool.ts";
import { GAMES } from "../games/registry.ts";
import type { MoveReview } from "../games/review.ts";
import { MINUTE } from "../lib/duration.ts";
import type { TableId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { makeOwnPuzzles } from "./puzzle-maker.ts";
import type { Services } from "./services.ts";
import type { SeenGame } from "./table-service.ts";

/** Past the limit for all, an address that has no review under way may still start one. */
export const MOST_REVIEWS = { address: 50, all: 500 };
/** A review that failed would most likely fail again. */
const REST_AFTER_FAILURE = 5 * MINUTE;

interface Progress {
  readonly address: string;
  readonly total: number;
  readonly moves: MoveReview[];
  done: number;
}

/** Reviews finished games, once each. A move is a job of its own, so a long game blocks nobody. */
export class Reviewer {
  readonly #services: Services;
  readonly #underWay = new Map<TableId, Progress>();
  readonly #failed = new Set<TableId>();
  readonly #working = new Set<Promise<void>>();
  #isStopped = false;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Starts the review if need be, and gives as much of it as there is. Asking how far it has got reads no log. */
  async request(table: TableId, address: string, readGame: () => Promise<SeenGame>): Promise<Result<Review>> {
    const known = this.#answerFor(table);
    if (known) return known;
    const stored = await this.#services.store.reviews.load(table);
    if (!stored && !this.#hasRoomFor(address)) return refuse<ServerRefusalCode>("botsBusy");
    const game = await readGame();
    if (!game.isFinished) return refuse("gameNotOver");
    const total = game.events.length;
    if (stored) return ok({ done: total, total, moves: stored });
    // Other requests may have come in meanwhile.
    return this.#answerFor(table) ?? this.#start(table, address, game);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all(this.#working);
  }

  #answerFor(table: TableId): Result<Review> | undefined {
    if (this.#failed.has(table)) return refuse<ServerRefusalCode>("reviewFailed");
    const progress = this.#underWay.get(table);
    return progress && ok({ done: progress.done, total: progress.total, moves: progress.moves });
  }

  #hasRoomFor(address: string): boolean {
    const own = [...this.#underWay.values()].filter((progress) => progress.address === address).length;
    return own === 0 || (own < MOST_REVIEWS.address && this.#underWay.size < MOST_REVIEWS.all);
  }

  #start(table: TableId, address: string, game: SeenGame): Result<Review> {
    if (!this.#hasRoomFor(address)) return refuse<ServerRefusalCode>("botsBusy");
    const progress: Progress = { address, total: game.events.length, moves: [], done: 0 };
    this.#underWay.set(table, progress);
    const working = this.#work(table, game, progress)
      .catch((err: unknown) => this.#fail(table, err))
      .finally(() => {
        this.#underWay.delete(table);
        this.#working.delete(working);
      });
    this.#working.add(working);
    return ok({ done: 0, total: progress.total, moves: [] });
  }

  async #work(
    table: TableId,
    { game, settings, names, events, learners }: SeenGame,
    progress: Progress,
  ): Promise<void> {
    const { bots, store, words } = this.#services;
    const requester: Requester = { address: progress.address, priority: "background" };
    const graph = (await words.wordsFor(GAMES[game], settings))?.graph;
    const job = { game, settings, seats: names.length, events, words: graph };
    for (const eventIndex of events.keys()) {
      progress.done = eventIndex;
      const move = await bots.run("review", requester, async () => ({ ...job, eventIndex }));
      if (move) progress.moves.push(move);
    }
    // First, so that a stored review always has its puzzles.
    await makeOwnPuzzles(this.#services, { table, job, moves: progress.moves, learners }, requester);
    await store.reviews.save(table, progress.moves);
  }

  #fail(table: TableId, err: unknown): void {
    if (this.#isStopped) return;
    this.#services.logger.error({ err, table }, "a review failed");
    this.#failed.add(table);
    setTimeout(() => this.#failed.delete(table), REST_AFTER_FAILURE).unref();
  }
}
