import type { Grade } from "../../src/words/built-in.ts";

/** What a language's packages give, cleaned by rule and still in their own spelling: names keep their capitals. */
export interface Source {
  readonly words: readonly string[];
  /** Candidates for an everyday list. */
  common(grade: Grade): string[];
  /** The inflected forms of these headwords. */
  formsOf(headwords: ReadonlySet<string>): string[];
}

/** How many of the most frequent words each grade takes. */
const COMMON_WORDS: Readonly<Record<Grade, number>> = { basic: 2000, everyday: 5000, familiar: 20_000 };

/** Whoever knows a word knows its forms, so the largest grade also inflects this many of the most frequent. */
const INFLECTED_WORDS = 12_000;
/** A shorter word is too often a rare headword as well, spelled alike by chance. */
const SHORTEST_INFLECTED = 4;

/** A grade's candidates, from words in order of frequency. */
export function commonWords(frequent: readonly string[], grade: Grade, formsOf: Source["formsOf"]): string[] {
  const words = frequent.slice(0, COMMON_WORDS[grade]);
  if (grade !== "familiar") return words;
  const headwords = frequent.slice(0, INFLECTED_WORDS).filter((word) => word.length >= SHORTEST_INFLECTED);
  return [...words, ...formsOf(new Set(headwords))];
}
