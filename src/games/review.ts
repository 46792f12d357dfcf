import type { Seat } from "./game.ts";

export const GRADES = ["best", "good", "mistake", "blunder"] as const;
export type Grade = (typeof GRADES)[number];

/** A bot's opinion of one move of a finished game. `Detail` is the game's own, and is plain JSON. */
export interface MoveReview<Detail = unknown> {
  /** Index among the game's events of the one that records the move. The events before it give the position. */
  readonly eventIndex: number;
  readonly seat: Seat;
  readonly grade: Grade;
  /** For the chart: how well each seat stands after the move, from 0 to 1, adding up to 1. */
  readonly standing: readonly number[];
  readonly detail: Detail;
}
