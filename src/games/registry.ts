import { battleship } from "./battleship/game.ts";
import { crossword } from "./crossword/game.ts";
import { gcg } from "./crossword/gcg/format.ts";
import type { Game, GameId, RecordFormat } from "./game.ts";
import { gomoku } from "./gomoku/game.ts";

export const GAMES: Readonly<Record<GameId, Game>> = { crossword, battleship, gomoku };

export const RECORD_FORMATS: Readonly<Partial<Record<GameId, RecordFormat<unknown, unknown>>>> = { crossword: gcg };
