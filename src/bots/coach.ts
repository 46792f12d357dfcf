import type { Language, Seat } from "../games/game.ts";
import type { Area, Hint } from "../games/help.ts";
import type { Answer, Puzzle, PuzzleWithAnswers } from "../games/puzzle.ts";
import type { MoveReview } from "../games/review.ts";
import { itemAt, range } from "../lib/list.ts";
import type { Random } from "../lib/random.ts";
import type { Result } from "../lib/result.ts";
import type { FinishedGame, Thinking } from "./bot.ts";

/** What a game's engine does for a person who is learning. */
export interface Coach<Settings = unknown, State = unknown, Action = unknown, Event = unknown, Detail = unknown> {
  /** `state` is the fold of the seat's redacted events, and it is that seat's move. */
  hint(state: State, seat: Seat, thinking: Thinking): Hint<Action>;

  /** The settings that bots play by to make puzzles. */
  selfPlaySettings(language: Language): readonly Settings[];
  /** The puzzle in the position before a mistake, if one answer there is clearly better than the rest. */
  puzzleFrom(
    game: FinishedGame<Settings, Event>,
    mistake: MoveReview<Detail>,
    thinking: Thinking,
  ): Finding<Action, Event> | undefined;
  /** The action as an answer, or nothing if it is a wrong one. Refuses a move that breaks the rules. */
  check(
    solved: PuzzleWithAnswers<Settings, Action, Event>,
    state: State,
    action: Action,
    thinking: Thinking,
  ): Result<Answer<Action, Event> | undefined>;
}

/** A game's own part of a puzzle. Its events are not yet redacted. */
export interface Finding<Action, Event>
  extends Pick<Puzzle<unknown, Event>, "events" | "goal" | "target" | "difficulty"> {
  readonly answers: readonly Answer<Action, Event>[];
  /** In place of the game's, where those would give the answer away. */
  readonly settings?: unknown;
}

const AREA_SIDE = 3;

/** A small square of cells in one layer of a board. The cell is anywhere in it, so the middle gives nothing away. */
export function areaAround(cell: number, side: number, nameOf: (cell: number) => string, random: Random): Area {
  const size = Math.min(AREA_SIDE, side - 1);
  const stepsBack = (position: number): number => {
    const least = Math.max(0, position + size - side);
    return least + random(Math.min(position, size - 1) - least + 1);
  };
  const corner = cell - stepsBack(cell % side) - side * stepsBack(Math.floor(cell / side) % side);
  const cells = range(size).flatMap((row) => range(size).map((column) => corner + row * side + column));
  return areaOf(cells, nameOf);
}

export function areaOf(cells: readonly number[], nameOf: (cell: number) => string): Area {
  return { from: nameOf(itemAt(cells, 0)), to: nameOf(itemAt(cells, cells.length - 1)), cells };
}
