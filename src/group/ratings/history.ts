import type { GameId } from "../../games/game.ts";
import type { PersonId, TableId, TournamentId } from "../../lib/ids.ts";
import { itemAt } from "../../lib/list.ts";
import { afterIdling, FIRST_RATING, type Rating, rateGame } from "./glicko.ts";

/** A result that goes into a group's ratings. */
export interface RatedGame {
  /** Unique. It orders games that ended at the same moment, alike on every node. */
  readonly key: string;
  readonly game: GameId;
  /** Real time. */
  readonly endedAt: number;
  readonly table: TableId | undefined;
  readonly tournament: TournamentId | undefined;
  /** Without the bots. */
  readonly players: readonly { readonly person: PersonId; readonly place: number }[];
}

/** A person's rating after one of their games. */
export interface RatingStep extends Rating {
  readonly after: RatedGame;
}

/** Whom each former member who has been attached to another is credited to. */
export type Successors = ReadonlyMap<PersonId, PersonId>;

export function oldestFirst(one: RatedGame, other: RatedGame): number {
  return one.endedAt - other.endedAt || Number(one.key > other.key) - Number(one.key < other.key);
}

function isSameResult(one: RatedGame, other: RatedGame | undefined): boolean {
  if (one === other) return true;
  if (one.key !== other?.key || one.players.length !== other.players.length) return false;
  return one.players.every(({ person, place }, seat) => {
    const player = itemAt(other.players, seat);
    return player.person === person && player.place === place;
  });
}

/** The fold of a group's results. It can be wound back, so a correction costs only the games that came after it. */
export class RatingHistory {
  #games: RatedGame[] = [];
  readonly #steps = new Map<GameId, Map<PersonId, RatingStep[]>>();
  readonly #successors: Successors;

  constructor(successors: Successors) {
    this.#successors = successors;
  }

  get length(): number {
    return this.#games.length;
  }

  credits(successors: Successors): boolean {
    return (
      successors.size === this.#successors.size &&
      [...successors].every(([person, successor]) => this.#successors.get(person) === successor)
    );
  }

  successorOf(person: PersonId): PersonId {
    return this.#successors.get(person) ?? person;
  }

  /** Oldest first. */
  stepsOf(game: GameId, person: PersonId): readonly RatingStep[] {
    return this.#steps.get(game)?.get(person) ?? [];
  }

  /** Undoes everything from the first game that differs from these, and gives those that are still to be added. */
  rewindTo(games: readonly RatedGame[]): readonly RatedGame[] {
    const differing = this.#games.findIndex((known, index) => !isSameResult(known, games[index]));
    const undone = differing === -1 ? [] : this.#games.slice(differing);
    // The caller's copies are kept, so that next time they are known at a glance.
    this.#games = games.slice(0, this.length - undone.length);
    for (const rated of undone) {
      for (const { person } of this.#playersOf(rated)) this.#steps.get(rated.game)?.get(person)?.pop();
    }
    return games.slice(this.length);
  }

  add(rated: RatedGame): void {
    this.#games.push(rated);
    const players = this.#playersOf(rated).map(({ person, place }) => ({
      place,
      steps: this.#listFor(rated.game, person),
    }));
    const before = players.map(({ steps, place }) => ({ ...ratingAt(steps, rated.endedAt), place }));
    for (const [index, { rating, deviation, volatility }] of rateGame(before).entries()) {
      itemAt(players, index).steps.push({ rating, deviation, volatility, after: rated });
    }
  }

  /** Nobody, unless there are several and all are different members: two entries may have become one since. */
  #playersOf({ players }: RatedGame): RatedGame["players"] {
    const credited = players.map(({ person, place }) => ({ person: this.successorOf(person), place }));
    const people = new Set(credited.map(({ person }) => person));
    return people.size > 1 && people.size === players.length ? credited : [];
  }

  #listFor(game: GameId, person: PersonId): RatingStep[] {
    const people = this.#steps.get(game) ?? new Map<PersonId, RatingStep[]>();
    const steps = people.get(person) ?? [];
    this.#steps.set(game, people.set(person, steps));
    return steps;
  }
}

/** `date` is real time, from the last step on. */
export function ratingAt(steps: readonly RatingStep[], date: number): Rating {
  const last = steps.at(-1);
  return last ? afterIdling(last, date - last.after.endedAt) : FIRST_RATING;
}
