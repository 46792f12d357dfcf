import library from "glicko2";
import { DAY } from "../../lib/duration.ts";

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const FIRST_RATING: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

const TAU = 0.5;
/** Rating points to one unit of Glicko-2's own scale, which the volatility is in. */
const SCALE = 173.7178;
/** Time away adds as much doubt as one rating period does in each of these. */
const IDLE_PERIOD = 7 * DAY;
/** Unbounded, it can be driven up by losing on purpose in streaks, until one win is worth hundreds of points. */
const HIGHEST_VOLATILITY = 0.1;
const HIGHEST_SETTLED_DEVIATION = 110;

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > HIGHEST_SETTLED_DEVIATION;
}

/** A rating as it stands after so many milliseconds without a game. */
export function afterIdling({ rating, deviation, volatility }: Rating, idle: number): Rating {
  const doubt = volatility * SCALE * Math.sqrt(Math.max(0, idle) / IDLE_PERIOD);
  return { rating, deviation: Math.min(Math.hypot(deviation, doubt), FIRST_RATING.deviation), volatility };
}

/** A game is one rating period for its players, in which each has a result against every other, by their places. */
export function rateGame(players: readonly (Rating & { readonly place: number })[]): Rating[] {
  const period = new library.Glicko2({ tau: TAU });
  const entrants = players.map(({ rating, deviation, volatility, place }) => ({
    place,
    player: period.makePlayer(rating, deviation, volatility),
  }));
  for (const [index, one] of entrants.entries()) {
    for (const other of entrants.slice(index + 1)) {
      period.addResult(one.player, other.player, (1 + Math.sign(other.place - one.place)) / 2);
    }
  }
  period.calculatePlayersRatings();
  return entrants.map(({ player }) => ({
    rating: player.getRating(),
    deviation: player.getRd(),
    volatility: Math.min(player.getVol(), HIGHEST_VOLATILITY),
  }));
}
