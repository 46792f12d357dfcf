import { plainMove } from "../../games/gomoku/plain-move.ts";
import type { GomokuSettings } from "../../games/gomoku/settings.ts";
import type { GomokuAction, GomokuEvent, GomokuState } from "../../games/gomoku/types.ts";
import type { Bot } from "../bot.ts";

export const gomokuBot: Bot<GomokuSettings, GomokuState, GomokuAction, GomokuEvent> = {
  choose: (state, _seat, _level, { random }) => ({ type: "place", cell: plainMove(state, random) }),
  review: () => undefined,
};
