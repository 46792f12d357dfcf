import * as v from "valibot";
import { BOT_LEVELS, type BotLevel, type GameId } from "../../games/game.ts";
import { storedForPerson } from "../kit/stored.ts";

/** For someone who has not picked a level yet. It plays soundly, in Crossword with familiar words only, and can be beaten. */
export const FIRST_LEVEL: BotLevel = "medium";

/** By game. */
const lastLevels = storedForPerson("levels", v.record(v.string(), v.picklist(BOT_LEVELS)), {});

export function lastLevel(game: GameId): BotLevel | undefined {
  return lastLevels.value[game];
}

export function rememberLevel(game: GameId, level: BotLevel): void {
  lastLevels.value = { ...lastLevels.value, [game]: level };
}
