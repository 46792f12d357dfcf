import type { Seat } from "./game.ts";

export const GRADES = ["best", "good", "mistake", "blunder"] as const;
export type Grade = (typeof GRADES)[number];

/** A bot's opinion of one move of a finished game. `Detail` is the game's own, and is plain JSON. */
export interface MoveReview<Detail = unknown> {
  /** Index among the game's events of the one that records the move. The events before it give the position. */
  readonly eventIndex: number;
  readonly seat: Seat;
  /** Absent for a move that cannot be judged. */
  readonly grade?: Grade | undefined;
  /** With a grade: what the move gave up, in the game's own measure. It puts the mistakes of one grade in order. */
  readonly loss?: number | undefined;
  /** For the chart: how well each seat stands after the move, from 0 to 1, adding up to 1. */
  readonly standing: readonly number[];
  readonly detail: Detail;
}

export function isMistake({ grade }: MoveReview): boolean {
  return grade === "mistake" || grade === "blunder";
}

/** The mistakes among these moves, the worst first. */
export function worstFirst(moves: readonly MoveReview[]): MoveReview[] {
  const rank = ({ grade }: MoveReview): number => Number(grade === "blunder");
  return moves.filter(isMistake).sort((one, other) => rank(other) - rank(one) || (other.loss ?? 0) - (one.loss ?? 0));
}
