import { battleship } from "./battleship/game.ts";
import { battleshipScoring } from "./battleship/scoring.ts";
import { crossword } from "./crossword/game.ts";
import { gcg } from "./crossword/gcg/format.ts";
import { crosswordOvertime } from "./crossword/overtime.ts";
import { crosswordScoring } from "./crossword/scoring.ts";
import type { Game, GameId, OvertimeCharge, RecordFormat } from "./game.ts";
import { gomoku } from "./gomoku/game.ts";
import { gomokuScoring } from "./gomoku/scoring.ts";
import type { Scoring } from "./scoring.ts";

export const GAMES: Readonly<Record<GameId, Game>> = { crossword, battleship, gomoku };

export const SCORINGS: Readonly<Record<GameId, Scoring>> = {
  crossword: crosswordScoring,
  battleship: battleshipScoring,
  gomoku: gomokuScoring,
};

export const RECORD_FORMATS: Readonly<Partial<Record<GameId, RecordFormat<unknown, unknown>>>> = { crossword: gcg };

/** Apart from the rules, since no page needs them. */
export const OVERTIME_CHARGES: Readonly<Partial<Record<GameId, OvertimeCharge>>> = { crossword: crosswordOvertime };
