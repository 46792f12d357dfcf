import type { GomokuReviewDetail } from "../../games/gomoku/review.ts";
import type { GomokuSettings } from "../../games/gomoku/settings.ts";
import type { GomokuAction, GomokuEvent, GomokuState } from "../../games/gomoku/state.ts";
import type { BoardProps, Scene } from "../game-ui.ts";
import type { Aim } from "./aim.ts";
import type { BoardView } from "./board-view.ts";

export type GomokuScene = Scene<GomokuSettings, GomokuState>;

export type GomokuBoardProps = BoardProps<GomokuSettings, GomokuState, GomokuAction, GomokuEvent, GomokuReviewDetail>;

/** What every view of the board is drawn from. */
export interface ViewProps {
  readonly boardView: BoardView;
  readonly aim: Aim;
}
