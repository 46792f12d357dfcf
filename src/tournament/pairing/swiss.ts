import { itemAt, range } from "../../lib/list.ts";
import { type Contender, inMovingOrder, type Pair, scoreGap, timesMet } from "./contender.ts";
import { cheapestMatching, type Match } from "./matching.ts";

const MOST_FIRST_MOVE_LEAD = 2;
/** Distances in rank count up to here, which keeps the combined weights exact. */
const FARTHEST = 15;
/** In a larger field, each player is first tried only against those near in rank, or near their ideal opponent. */
const LARGEST_FULL_SEARCH = 100;
const NEAR = { inRank: 20, toIdeal: 4 };

/**
 * `ranked` has the best first. Only someone with the fewest byes gets one. Then, in order of importance: the fewest
 * repeated pairs, first moves within two of even, and the closest scores.
 */
export function pairSwiss(ranked: readonly Contender[], largestFullSearch = LARGEST_FULL_SEARCH): Pair[] {
  const field = new Field(ranked);
  const matches = (ranked.length > largestFullSearch ? field.matchNearby() : undefined) ?? field.matchAll();
  const games = matches.filter(([, lower]) => lower !== field.bye);
  const byes = matches.filter(([, lower]) => lower === field.bye);
  return [
    ...games.map(([higher, lower], board) => inMovingOrder(itemAt(ranked, higher), itemAt(ranked, lower), board)),
    ...byes.map(([rank]): Pair => [itemAt(ranked, rank).player]),
  ];
}

type Costs = [repeats: number, unevenFirstMoves: number, scoreGap: number, preference: number];

/** The players by rank, and after them the bye if they are odd. */
class Field {
  readonly bye: number;
  readonly #ranked: readonly Contender[];
  readonly #size: number;
  readonly #fewestByes: number;
  readonly #fewestPoints: number;
  /** By rank, how many have the same points. */
  readonly #equals: readonly number[];

  constructor(ranked: readonly Contender[]) {
    this.bye = ranked.length;
    this.#ranked = ranked;
    this.#size = ranked.length + (ranked.length % 2);
    this.#fewestByes = Math.min(...ranked.map(({ byes }) => byes));
    this.#fewestPoints = Math.min(...ranked.map(({ points }) => points));
    this.#equals = ranked.map(({ points }) => ranked.filter((other) => other.points === points).length);
  }

  matchAll(): Match[] {
    return cheapestMatching(this.#size, (higher, lower) => this.#costs(higher, lower));
  }

  /** Much quicker. Gives nothing unless it pairs everyone with no repeat and with even first moves. */
  matchNearby(): Match[] | undefined {
    const matches = cheapestMatching(this.#size, (higher, lower) => {
      const isNear =
        lower === this.bye || lower - higher <= NEAR.inRank || this.#offIdeal(higher, lower) <= NEAR.toIdeal;
      const costs = isNear ? this.#costs(higher, lower) : undefined;
      return costs?.[0] === 0 && costs[1] === 0 ? costs : undefined;
    });
    return matches.length === this.#size / 2 ? matches : undefined;
  }

  #costs(higherRank: number, lowerRank: number): Costs | undefined {
    if (lowerRank === this.bye) return this.#byeCosts(higherRank);
    const [higher, lower] = [itemAt(this.#ranked, higherRank), itemAt(this.#ranked, lowerRank)];
    const areDueTheSame = higher.firstMoveLead * lower.firstMoveLead > 0;
    const smallerLead = Math.min(Math.abs(higher.firstMoveLead), Math.abs(lower.firstMoveLead));
    return [
      timesMet(higher, lower),
      Number(areDueTheSame && smallerLead >= MOST_FIRST_MOVE_LEAD),
      scoreGap(higher.points, lower.points),
      Math.min(this.#offIdeal(higherRank, lowerRank), FARTHEST) + (areDueTheSame ? FARTHEST + 1 : 0),
    ];
  }

  #byeCosts(rank: number): Costs | undefined {
    const { byes, points, opponents } = itemAt(this.#ranked, rank);
    if (byes > this.#fewestByes) return undefined;
    // A latecomer has come to play.
    const preference = Math.min(this.bye - 1 - rank, FARTHEST) + (opponents.length === 0 ? FARTHEST + 1 : 0);
    return [0, 0, scoreGap(points, this.#fewestPoints), preference];
  }

  /** Among equals the top half meets the bottom half, so that the favourites meet last. */
  #offIdeal(higher: number, lower: number): number {
    const areEqual = itemAt(this.#ranked, higher).points === itemAt(this.#ranked, lower).points;
    const idealDistance = areEqual ? Math.floor(itemAt(this.#equals, higher) / 2) : 1;
    return Math.abs(lower - higher - idealDistance);
  }
}

/** First against second, third against fourth, whether or not they have met. */
export function pairByRank(ranked: readonly Contender[]): Pair[] {
  const fewestByes = Math.min(...ranked.map(({ byes }) => byes));
  const odd = ranked.length % 2 === 1 ? ranked.findLast(({ byes }) => byes === fewestByes) : undefined;
  const playing = ranked.filter((contender) => contender !== odd);
  const games = range(playing.length / 2).map((board) =>
    inMovingOrder(itemAt(playing, 2 * board), itemAt(playing, 2 * board + 1), board),
  );
  return odd ? [...games, [odd.player]] : games;
}
