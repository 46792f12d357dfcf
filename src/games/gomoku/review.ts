import type { Cell } from "./geometry.ts";
import type { GomokuAction } from "./state.ts";

/** The `detail` of a reviewed move. */
export interface GomokuReviewDetail {
  readonly played: GomokuAction;
  /** Absent when the move played was as good as any that was found. */
  readonly better?: GomokuAction;
  /**
   * `missedWin`: `better` wins by force, and no win was found after the move played.
   * `losingMove`: an opponent now wins by force, and no such win was found after `better`.
   */
  readonly verdict?: "missedWin" | "losingMove";
  /**
   * With a verdict, how the forced win goes, the winner's stones and the replies in turn. For a missed win it starts
   * with `better`; for a losing move, with the winner's answer to the move played. It may stop before the last stone.
   */
  readonly line?: readonly Cell[];
}
