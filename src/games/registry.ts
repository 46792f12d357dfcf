import { battleship } from "./battleship/game.ts";
import { crossword } from "./crossword/game.ts";
import type { Game, GameId } from "./game.ts";
import { gomoku } from "./gomoku/game.ts";

export const GAMES: Readonly<Record<GameId, Game>> = { crossword, battleship, gomoku };
