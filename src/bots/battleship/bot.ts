import type { BattleshipAction } from "../../games/battleship/action.ts";
import type { BattleshipEvent } from "../../games/battleship/event.ts";
import { type BattleshipSettings, fleetToDraw } from "../../games/battleship/settings.ts";
import { type BattleshipState, targetOf } from "../../games/battleship/state.ts";
import type { BotLevel, Seat } from "../../games/game.ts";
import type { Bot, Thinking } from "../bot.ts";
import { chooseFleet } from "./placing.ts";
import { reviewShot } from "./review.ts";
import { chooseShot } from "./shooting.ts";

export const battleshipBot: Bot<BattleshipSettings, BattleshipState, BattleshipAction, BattleshipEvent> = {
  choose,
  review: reviewShot,
};

function choose(state: BattleshipState, seat: Seat, level: BotLevel, thinking: Thinking): BattleshipAction {
  const { settings } = state;
  if (!state.sides[seat]?.placed) {
    return { type: "place", ships: chooseFleet(fleetToDraw(settings), level, thinking.random) };
  }
  return { type: "shoot", cell: chooseShot(targetOf(state, seat), settings.fleet, level, thinking) };
}
