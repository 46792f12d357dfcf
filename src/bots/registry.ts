import type { GameId } from "../games/game.ts";
import { battleshipBot } from "./battleship/bot.ts";
import type { Bot } from "./bot.ts";
import { crosswordBot } from "./crossword/bot.ts";
import { gomokuBot } from "./gomoku/bot.ts";

export const BOTS: Readonly<Record<GameId, Bot>> = {
  crossword: crosswordBot,
  battleship: battleshipBot,
  gomoku: gomokuBot,
};
