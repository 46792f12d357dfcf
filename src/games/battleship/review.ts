import type { MoveReview } from "../review.ts";
import type { Cell } from "./grid.ts";

/** What the shooter could have known just before a shot, taking every fleet that fits the chart as equally likely. */
export interface ShotDetail {
  /** By cell, from 0 to 1: the chance that a shot there hits. 0 wherever the chart already had a mark. */
  readonly heat: readonly number[];
  readonly shot: Cell;
  /** The cell to prefer; the same as `shot` when that was graded best. */
  readonly best: Cell;
}

export type ShotReview = MoveReview<ShotDetail>;
