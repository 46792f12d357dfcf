import type { Position } from "../games/crossword/cgp.ts";
import type { CrosswordSettings } from "../games/crossword/settings.ts";
import type { Tiles } from "../games/crossword/tiles.ts";
import type { BotLevel, GameId, Language, Seat } from "../games/game.ts";
import type { Difficulty, PuzzleWithAnswers } from "../games/puzzle.ts";
import type { MoveReview } from "../games/review.ts";
import type { WordGraph } from "../words/graph.ts";
import type { FinishedGame } from "./bot.ts";

export interface Job {
  readonly game: GameId;
  readonly settings: unknown;
  readonly words: WordGraph | undefined;
}

export interface MoveJob extends Job {
  /** The fold of the events that the seat may see. */
  readonly state: unknown;
  readonly seat: Seat;
  readonly level: BotLevel;
  readonly gameSeed: number;
}

export interface ReviewJob extends Job, FinishedGame {
  readonly eventIndex: number;
}

export interface HintJob extends Job {
  readonly seats: number;
  /** Those that the seat may see. */
  readonly events: readonly unknown[];
  readonly seat: Seat;
}

export interface MistakeJob extends Job, FinishedGame {
  readonly mistake: MoveReview;
}

export interface SelfPlayJob extends Job {
  readonly language: Language;
  readonly difficulty: Difficulty;
}

export interface AttemptJob extends Job {
  readonly solved: PuzzleWithAnswers;
  readonly action: unknown;
}

export interface StudyJob extends Job {
  readonly settings: CrosswordSettings;
  readonly words: WordGraph;
  readonly position: Position;
}

export interface AnagramJob {
  readonly words: WordGraph;
  readonly letters: Tiles;
}

/** A file that someone has brought, in any encoding. */
export interface RecordJob {
  readonly game: GameId;
  readonly file: Uint8Array;
}

/** What a worker is sent. */
export interface Timed<Work> {
  readonly job: Work;
  /** In `Date.now()` time, which all threads share. */
  readonly until: number;
}
