import type { Seat } from "./game.ts";

export const MOVE_OUTCOMES = ["miss", "hit", "sunk", "passed", "exchanged", "rejected", "withdrawn"] as const;
export type MoveOutcome = (typeof MOVE_OUTCOMES)[number];

export interface LastMove {
  readonly seat: Seat;
  /** A word or a cell, with no spaces. */
  readonly text?: string | undefined;
  readonly points?: number | undefined;
  readonly outcome?: MoveOutcome | undefined;
}

/** How a game stands, for its row in a list. It holds only what a spectator sees. */
export interface Scoreboard {
  /** By seat: points, or ships afloat. Empty where a game counts nothing. */
  readonly scores: readonly number[];
  readonly lastMove?: LastMove | undefined;
}

export interface BestWord {
  readonly word: string;
  readonly points: number;
}

/** How one seat did in a finished game. */
export interface Performance {
  /** Where the game is decided by points. */
  readonly score?: number | undefined;
  /** The number that is followed from game to game. A game cut short has none, since it would not compare. */
  readonly figure?: number | undefined;
  readonly bestWord?: BestWord | undefined;
}

/** What lists and results read from a game. It is apart from `Game`, so that a board does not load it. */
export interface Scoring<State = unknown> {
  readonly bestFigure: "highest" | "lowest";
  /** Asked after every move. */
  scoreboard(state: State): Scoreboard;
  performance(state: State, seat: Seat): Performance;
}
