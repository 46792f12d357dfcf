import type { MoveReview } from "./review.ts";

export function isMistake({ grade }: MoveReview): boolean {
  return grade === "mistake" || grade === "blunder";
}

/** The mistakes among these moves, the worst first. */
export function worstFirst(moves: readonly MoveReview[]): MoveReview[] {
  const rank = ({ grade }: MoveReview): number => Number(grade === "blunder");
  return moves.filter(isMistake).sort((one, other) => rank(other) - rank(one) || (other.loss ?? 0) - (one.loss ?? 0));
}
