/** A player's number in a tournament. */
export type Player = number;

/** The first mover first. One alone has a bye, or plays the bot. */
export type Pair = [Player] | [Player, Player];

/** All that pairing knows of a player. */
export interface Contender {
  readonly player: Player;
  readonly points: number;
  /** In the order met, with repeats. */
  readonly opponents: readonly Player[];
  /** Games begun, less games in which the opponent began. */
  readonly firstMoveLead: number;
  readonly beganLastGame: boolean;
  /** Games against the bot too. */
  readonly byes: number;
}

export function timesMet(one: Contender, other: Contender): number {
  let times = 0;
  for (const opponent of one.opponents) if (opponent === other.player) times++;
  return times;
}

/** Squared, so that two small gaps are better than one large. In half points, to keep it whole. */
export function scoreGap(one: number, other: number): number {
  return (2 * (one - other)) ** 2;
}

/** Whoever has begun less often moves first. `board` settles a tie, so that the favourites do not all begin. */
export function inMovingOrder(higher: Contender, lower: Contender, board: number): Pair {
  const claim =
    lower.firstMoveLead - higher.firstMoveLead ||
    Number(lower.beganLastGame) - Number(higher.beganLastGame) ||
    (board % 2 === 0 ? 1 : -1);
  return claim > 0 ? [higher.player, lower.player] : [lower.player, higher.player];
}
