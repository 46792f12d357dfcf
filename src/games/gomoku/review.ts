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
   * `alreadyLost`: no move was found that holds. `better` is then the block of a winning cell, if that was left open.
   * `opening`: the first stone. Neither of these two has a grade.
   */
  readonly verdict?: "missedWin" | "losingMove" | "alreadyLost" | "opening";
  /**
   * With a verdict, how the forced win goes, the winner's stones and the replies in turn. For a missed win it starts
   * with `better`; otherwise with the winner's answer to the move played. It may stop before the last stone.
   */
  readonly line?: readonly Cell[];
}
