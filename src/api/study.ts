import * as v from "valibot";

export const MOST_WORDS_JUDGED = 16;
export const MOST_LETTERS = 15;
export const MOST_BLANKS = 2;
const LONGEST_TEXT = 1000;

/** Refusals of the study board, besides those of a CGP position. */
export type StudyRefusalCode =
  | "gameUnderWay"
  | "positionInPlay"
  | "studyLimit" // { minutes }
  | "noRack"
  | "tooManyBlanks"
  | "tooManyLetters" // { most }
  | "notTiles"; // { text }

/** A language for its built-in list, or the id of an imported one. */
const listSchema = v.pipe(v.string(), v.maxLength(100));
const textSchema = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LONGEST_TEXT));
const wordsSchema = v.array(v.string());

/** `POST api/study/judge` */
export const judgeRequestSchema = v.object({
  list: listSchema,
  words: v.pipe(v.array(textSchema), v.nonEmpty(), v.maxLength(MOST_WORDS_JUDGED)),
});
export const verdictSchema = v.object({ valid: v.boolean() });
export type Verdict = v.InferOutput<typeof verdictSchema>;

/** `POST api/study/anagrams` */
export const anagramsRequestSchema = v.object({ list: listSchema, letters: textSchema });
export const anagramsSchema = v.object({ letters: v.string(), words: wordsSchema, total: v.number() });
export type Anagrams = v.InferOutput<typeof anagramsSchema>;

/** `POST api/study/short-words` */
export const shortWordsRequestSchema = v.object({ list: listSchema });
export const shortWordsSchema = v.object({ words: wordsSchema });
export type ShortWords = v.InferOutput<typeof shortWordsSchema>;

/** `POST api/study/plays` */
export const playsRequestSchema = v.object({ list: listSchema, position: textSchema });
const placementSchema = v.object({ square: v.number(), letter: v.string(), blank: v.boolean() });
export const bestMovesSchema = v.object({
  moves: v.array(
    v.object({
      placements: v.pipe(v.array(placementSchema), v.readonly()),
      exchanged: v.string(),
      leave: v.string(),
      score: v.number(),
      value: v.number(),
    }),
  ),
  /** What `value` adds to the score: the worth of the leave, the rest of the game, or nothing. */
  rankedBy: v.picklist(["leave", "endgame", "score"]),
});
export type BestMoves = v.InferOutput<typeof bestMovesSchema>;
