import type { BattleshipAction } from "../../games/battleship/action.ts";
import type { BattleshipEvent } from "../../games/battleship/event.ts";
import type { ShotDetail } from "../../games/battleship/review.ts";
import type { BattleshipSettings } from "../../games/battleship/settings.ts";
import type { BattleshipState } from "../../games/battleship/state.ts";
import type { BoardProps } from "../game-ui.ts";

export type BattleshipProps = BoardProps<
  BattleshipSettings,
  BattleshipState,
  BattleshipAction,
  BattleshipEvent,
  ShotDetail
>;
