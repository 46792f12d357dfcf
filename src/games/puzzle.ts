import type { GameId, Seat } from "./game.ts";
import type { NamedMove } from "./help.ts";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Reach a score, force a win, stop one, or find the likeliest shot. */
export const PUZZLE_GOALS = ["score", "win", "defend", "hit"] as const;

/** A position with one clearly better answer, as the solver may see it. It holds nothing of that answer. */
export interface Puzzle<Settings = unknown, Event = unknown> {
  readonly game: GameId;
  readonly settings: Settings;
  readonly seats: number;
  readonly seat: Seat;
  /** They lead to the position, and are redacted for the seat. */
  readonly events: readonly Event[];
  readonly goal: (typeof PUZZLE_GOALS)[number];
  /** For `score`: the fewest points that solve it. */
  readonly target?: number | undefined;
  readonly difficulty: Difficulty;
}

/** A move that solves a puzzle. */
export interface Answer<Action = unknown, Event = unknown> extends NamedMove<Action> {
  /** They put it on the board. */
  readonly events: readonly Event[];
}

/** A puzzle as the server keeps it. */
export interface PuzzleWithAnswers<Settings = unknown, Action = unknown, Event = unknown> {
  readonly puzzle: Puzzle<Settings, Event>;
  /** The best first. Others may be just as good, and are judged when they are tried. */
  readonly answers: readonly Answer<Action, Event>[];
}
