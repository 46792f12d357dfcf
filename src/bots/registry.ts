import type { GameId } from "../games/game.ts";
import { battleshipBot } from "./battleship/bot.ts";
import { battleshipCoach } from "./battleship/coach.ts";
import type { Bot } from "./bot.ts";
import type { Coach } from "./coach.ts";
import { crosswordBot } from "./crossword/bot.ts";
import { crosswordCoach } from "./crossword/coach.ts";
import { gomokuBot } from "./gomoku/bot.ts";
import { gomokuCoach } from "./gomoku/coach.ts";

export const BOTS: Readonly<Record<GameId, Bot>> = {
  crossword: crosswordBot,
  battleship: battleshipBot,
  gomoku: gomokuBot,
};

export const COACHES: Readonly<Record<GameId, Coach>> = {
  crossword: crosswordCoach,
  battleship: battleshipCoach,
  gomoku: gomokuCoach,
};
