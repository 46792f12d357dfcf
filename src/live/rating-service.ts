import { LRUCache } from "lru-cache";
import type { MemberRating, RatingChange, RatingDetails, RatingList } from "../api/ratings.ts";
import { GAME_IDS, type GameId } from "../games/game.ts";
import { type Group, seesRating } from "../group/group.ts";
import { FIRST_RATING, isProvisional } from "../group/ratings/glicko.ts";
import { type RatingHistory, type RatingStep, ratingAt } from "../group/ratings/history.ts";
import { HOUR } from "../lib/duration.ts";
import type { GroupId, PersonId } from "../lib/ids.ts";
import { itemAt, range } from "../lib/list.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { Seeding } from "../tournament/rounds.ts";
import { GroupRatings } from "./group-ratings.ts";
import type { GroupService } from "./group-service.ts";
import type { Services } from "./services.ts";

const GAMES_A_PAGE = 30;
const MOST_CHART_POINTS = 100;
const MOST_GROUPS_KEPT = 1000;
const MOST_GAMES_KEPT = 200_000;

export interface DetailsRequest {
  readonly game: GameId;
  readonly person: PersonId;
  /** Only the person's first so many games. */
  readonly before?: number | undefined;
}

/** Ratings are stored nowhere: they follow from a group's results, so they are right whenever those are. */
export class RatingService {
  readonly #groups: GroupService;
  readonly #services: Services;
  readonly #kept = new LRUCache<GroupId, GroupRatings>({
    max: MOST_GROUPS_KEPT,
    maxSize: MOST_GAMES_KEPT,
    ttl: HOUR,
    ttlAutopurge: true,
  });

  constructor(groups: GroupService, services: Services) {
    this.#groups = groups;
    this.#services = services;
  }

  async list(id: GroupId, viewer: PersonId | undefined): Promise<Result<RatingList>> {
    const asking = await this.#groups.asMember(id, viewer);
    if (!asking.ok) return asking;
    const { group, member } = asking.value;
    const people = [...group.members.values()].flatMap((rated) =>
      seesRating(group, member, rated) ? rated.person : [],
    );
    if (people.length === 0) return ok({ ratings: [] });
    const date = this.#services.clock.realTime();
    const ratings = await this.#read(id, group, (history) =>
      GAME_IDS.flatMap((game) => people.flatMap((person) => currentRating(history, game, person, date) ?? [])),
    );
    return ok({ ratings: ratings.sort((one, other) => other.rating - one.rating) });
  }

  async details(id: GroupId, viewer: PersonId | undefined, request: DetailsRequest): Promise<Result<RatingDetails>> {
    const asking = await this.#groups.asMember(id, viewer);
    if (!asking.ok) return asking;
    const { group, member } = asking.value;
    const rated = group.members.get(request.person);
    if (!rated) return refuse("noSuchMember");
    if (!seesRating(group, member, rated)) return ok({ chart: [], games: [] });
    return ok(await this.#read(id, group, (history) => detailsOf(history, group, request)));
  }

  /** Hidden ratings seed too. */
  async seeding(id: GroupId, game: GameId): Promise<Seeding> {
    const group = await this.#groups.engine.get(id).read(({ state }) => ok(state));
    if (!group.ok && group.refusal.code === "unavailable") throw new Error(`Group ${id} could not be loaded.`);
    if (!group.ok) return new Map();
    return this.#read(id, group.value, (history) => {
      const latest = [...group.value.members.keys()].map(
        (person) => [person, history.stepsOf(game, person).at(-1)] as const,
      );
      return new Map(latest.flatMap(([person, step]) => (step ? [[person, step.rating]] : [])));
    });
  }

  async #read<Value>(id: GroupId, { members }: Group, use: (history: RatingHistory) => Value): Promise<Value> {
    const successors = [...members.values()].flatMap(({ person, formerly }) =>
      formerly.map((old) => [old, person] as const),
    );
    const ratings = this.#kept.get(id) ?? new GroupRatings(id, this.#services.store.ratedGames);
    this.#keep(id, ratings);
    const value = await ratings.read(new Map(successors), use);
    this.#keep(id, ratings);
    return value;
  }

  #keep(id: GroupId, ratings: GroupRatings): void {
    // The cache weighs a value only when it is new to it.
    this.#kept.delete(id);
    this.#kept.set(id, ratings, { size: Math.min(1 + ratings.games, MOST_GAMES_KEPT) });
  }
}

function stepAt(steps: readonly RatingStep[], index: number): Pick<RatingChange, "rating" | "change" | "provisional"> {
  const step = itemAt(steps, index);
  const rating = Math.round(step.rating);
  return {
    rating,
    change: rating - Math.round((steps[index - 1] ?? FIRST_RATING).rating),
    provisional: isProvisional(step),
  };
}

function currentRating(history: RatingHistory, game: GameId, person: PersonId, date: number): MemberRating | undefined {
  const steps = history.stepsOf(game, person);
  if (steps.length === 0) return undefined;
  const now = ratingAt(steps, date);
  const certainty = { provisional: isProvisional(now), deviation: Math.round(now.deviation) };
  return { game, person, ...stepAt(steps, steps.length - 1), ...certainty, games: steps.length };
}

function detailsOf(
  history: RatingHistory,
  { members }: Group,
  { game, person, before }: DetailsRequest,
): RatingDetails {
  const steps = history.stepsOf(game, person);
  const end = Math.min(before ?? steps.length, steps.length);
  const start = Math.max(0, end - GAMES_A_PAGE);
  const games = range(end - start).map((age): RatingChange => {
    const index = end - 1 - age;
    const { endedAt, table, tournament, players } = itemAt(steps, index).after;
    const credited = players.map((player) => ({
      person: members.get(history.successorOf(player.person))?.person,
      place: player.place,
    }));
    return { endedAt, table, tournament, players: credited, ...stepAt(steps, index) };
  });
  return { chart: chartOf(steps), games, next: start > 0 ? start : undefined };
}

function chartOf(steps: readonly RatingStep[]): RatingDetails["chart"] {
  const count = Math.min(steps.length, MOST_CHART_POINTS);
  const stride = (steps.length - 1) / Math.max(1, count - 1);
  return range(count).map((point) => {
    const { after, rating } = itemAt(steps, Math.round(point * stride));
    return { endedAt: after.endedAt, rating: Math.round(rating) };
  });
}
