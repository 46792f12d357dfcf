import * as v from "valibot";
import { GAME_IDS, LANGUAGES } from "../games/game.ts";
import { DIFFICULTIES, PUZZLE_GOALS } from "../games/puzzle.ts";
import { tableIdSchema } from "../lib/ids.ts";
import { countSchema } from "../table/setup.ts";
import { namedMoveSchema } from "./hints.ts";

export type PuzzleRefusalCode = "noSuchPuzzle" | "noPuzzleLeft";

const game = v.picklist(GAME_IDS);
/** Of Crossword's tiles. The other games ignore it. */
const language = v.optional(v.picklist(LANGUAGES), "pl");
const difficulty = v.picklist(DIFFICULTIES);
const events = v.pipe(v.array(v.unknown()), v.readonly());

/** `POST api/puzzles/next` */
export const puzzleSourceSchema = v.variant("kind", [
  v.object({ kind: v.literal("mine") }),
  v.object({ kind: v.literal("daily"), game, language }),
  v.object({ kind: v.literal("practice"), game, language, difficulty }),
]);
export type PuzzleSource = v.InferOutput<typeof puzzleSourceSchema>;

/** The answer to that, and to `GET api/puzzles/ID`. */
export const shownPuzzleSchema = v.object({
  id: v.string(),
  puzzle: v.object({
    game,
    settings: v.unknown(),
    seats: countSchema,
    seat: countSchema,
    events,
    goal: v.picklist(PUZZLE_GOALS),
    target: v.optional(countSchema),
    difficulty,
  }),
});
export type ShownPuzzle = v.InferOutput<typeof shownPuzzleSchema>;

/** `POST api/puzzles/ID/attempts`. With no action, the person gives up. */
export const attemptSchema = v.object({ action: v.optional(v.unknown()) });

const answerSchema = v.object({ ...namedMoveSchema.entries, events });

export const verdictSchema = v.object({
  isRight: v.boolean(),
  /** The person's own if it was right, or the best if they gave up. A wrong attempt gets none. */
  answer: v.optional(answerSchema),
  /** With an answer, as is `table`: the game that the puzzle came from. */
  best: v.optional(answerSchema),
  table: v.optional(tableIdSchema),
  /** In how many milliseconds the puzzle comes back, if it does. */
  returnsIn: v.optional(v.number()),
});
export type Verdict = v.InferOutput<typeof verdictSchema>;

/** `GET api/puzzles`: how many are `waiting` for me now, how many come back `later`, and how many I have `solved`. */
export const puzzleCountsSchema = v.object({ waiting: countSchema, later: countSchema, solved: countSchema });
export type PuzzleCounts = v.InferOutput<typeof puzzleCountsSchema>;
