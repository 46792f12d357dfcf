import { setImmediate } from "node:timers/promises";
import { oldestFirst, type RatedGame, RatingHistory, type Successors } from "../group/ratings/history.ts";
import { MINUTE } from "../lib/duration.ts";
import type { GroupId, TournamentId } from "../lib/ids.ts";
import { sum } from "../lib/list.ts";
import type { RatedGames } from "../store/rated-games.ts";

/** Results are not committed in quite the order of their dates, so those this near the newest are always read again. */
const REREAD_WITHIN = MINUTE;
/** So many are rated at once, and then other work has its turn. */
const GAMES_AT_ONCE = 250;

/** As of an entry of the tournament's log. */
interface TournamentGames {
  readonly seq: number;
  readonly games: readonly RatedGame[];
}

/**
 * One group's ratings, kept in step with its stored results. Each read first asks the store what has changed, so it
 * needs no signal from another node, or from an operator's command.
 */
export class GroupRatings {
  readonly #id: GroupId;
  readonly #store: RatedGames;
  /** Oldest first. */
  #atTables: RatedGame[] = [];
  #tournaments = new Map<TournamentId, TournamentGames>();
  #history = new RatingHistory(new Map());
  #queue: Promise<unknown> = Promise.resolve();
  #readsAsked = 0;
  /** The reads that were asked before the latest update began. They share it. */
  #readsCovered = 0;

  constructor(id: GroupId, store: RatedGames) {
    this.#id = id;
    this.#store = store;
  }

  get games(): number {
    return this.#history.length;
  }

  /** The history holds still only while `use` runs. */
  read<Value>(successors: Successors, use: (history: RatingHistory) => Value): Promise<Value> {
    const number = ++this.#readsAsked;
    const reading = this.#queue.then(async () => {
      if (number > this.#readsCovered || !this.#history.credits(successors)) await this.#update(successors);
      return use(this.#history);
    });
    this.#queue = reading.catch(() => {});
    return reading;
  }

  async #update(successors: Successors): Promise<void> {
    await setImmediate();
    const covered = this.#readsAsked;
    await this.#readTables();
    await this.#readTournaments();
    const games = this.#atTables.concat(...[...this.#tournaments.values()].map((each) => each.games)).sort(oldestFirst);

    if (!this.#history.credits(successors)) this.#history = new RatingHistory(successors);
    for (const [index, game] of this.#history.rewindTo(games).entries()) {
      if (index % GAMES_AT_ONCE === 0) await setImmediate();
      this.#history.add(game);
    }
    this.#readsCovered = covered;
  }

  /** If the older results do not add up, one has come very late or has been deleted, and all are read again. */
  async #readTables(): Promise<void> {
    const from = (this.#atTables.at(-1)?.endedAt ?? 0) - REREAD_WITHIN;
    const older = this.#atTables.filter(({ endedAt }) => endedAt < from);
    const isIntact =
      sum(older.map(({ players }) => players.length)) === (await this.#store.seatsBefore(this.#id, from));
    const read = (await this.#store.atTables(this.#id, isIntact ? from : 0)).sort(oldestFirst);
    this.#atTables = isIntact ? older.concat(read) : read;
  }

  async #readTournaments(): Promise<void> {
    const current = new Map<TournamentId, TournamentGames>();
    for (const { id, seq } of await this.#store.tournamentsOf(this.#id)) {
      const known = this.#tournaments.get(id);
      current.set(id, known?.seq === seq ? known : { seq, games: await this.#store.inTournament(id) });
    }
    this.#tournaments = current;
  }
}
