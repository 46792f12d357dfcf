import type { BotLevel, Seat } from "../games/game.ts";
import type { MoveReview } from "../games/review.ts";
import type { Random } from "../lib/random.ts";
import type { WordGraph } from "../words/graph.ts";

/** How much a bot may think. It stops at whichever bound comes first. */
export interface Budget {
  /** Scales the level's own node budget: 1 is full strength. With no deadline, a run repeats exactly. */
  readonly effort: number;
  /** In `performance.now()` time; `Infinity` in the arena. */
  readonly deadline: number;
}

export interface Thinking {
  readonly random: Random;
  readonly budget: Budget;
  /** The table's word list, for a game that names one. */
  readonly words: WordGraph | undefined;
  /** The same for all of one seat's moves in a game, and different in the next. */
  readonly gameSeed?: number;
}

export interface Bot<Settings = unknown, State = unknown, Action = unknown, Event = unknown> {
  /**
   * `state` is the fold of the seat's redacted events, and is left unchanged. Called for a seat in `mayAct`;
   * gives `undefined` only to let pass a chance (to challenge) that the game does not wait for.
   */
  choose(state: State, seat: Seat, level: BotLevel, thinking: Thinking): Action | undefined;

  /**
   * Judges the move recorded by `events[eventIndex]` of a finished, unredacted game, or gives `undefined` where that
   * event is no move. One call is one short job, so that a review never holds a worker from a live table for long.
   */
  review(game: FinishedGame<Settings, Event>, eventIndex: number, thinking: Thinking): MoveReview | undefined;
}

export interface FinishedGame<Settings = unknown, Event = unknown> {
  readonly settings: Settings;
  readonly seats: number;
  readonly events: readonly Event[];
}
