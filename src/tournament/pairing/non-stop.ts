import { itemAt } from "../../lib/list.ts";
import { type Contender, inMovingOrder, type Pair, type Player, scoreGap, timesMet } from "./contender.ts";
import { cheapestMatching } from "./matching.ts";

export interface Queue {
  /** The best first. */
  readonly waiting: readonly Contender[];
  /** Those who have waited for long, and so are not left out again. */
  readonly overdue: readonly Player[];
  /** Where only two take part, they have nobody else to play. */
  readonly allowsRematch: boolean;
}

/** Pairs as many as it can, near in score and never with their last opponent. The rest wait on. */
export function pairNonStop({ waiting, overdue, allowsRematch }: Queue): Pair[] {
  const canWait = waiting.map(({ player }) => Number(!overdue.includes(player)));
  const matches = cheapestMatching(waiting.length, (higherRank, lowerRank) => {
    const [higher, lower] = [itemAt(waiting, higherRank), itemAt(waiting, lowerRank)];
    const isRematch = higher.opponents.at(-1) === lower.player || lower.opponents.at(-1) === higher.player;
    if (isRematch && !allowsRematch) return undefined;
    return [
      itemAt(canWait, higherRank) + itemAt(canWait, lowerRank),
      scoreGap(higher.points, lower.points),
      timesMet(higher, lower),
      Number(lowerRank - higherRank > 1),
    ];
  });
  return matches.map(([higher, lower], board) => inMovingOrder(itemAt(waiting, higher), itemAt(waiting, lower), board));
}
