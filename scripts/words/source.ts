/** What a language's packages give, cleaned by rule and still in their own spelling: names keep their capitals. */
export interface Source {
  readonly words: readonly string[];
  /** Candidates for the everyday list. */
  readonly common: readonly string[];
  /** The inflected forms of these headwords. */
  formsOf(headwords: ReadonlySet<string>): string[];
}

/** How many of the most frequent words count as common. */
export const COMMON_WORDS = 5000;
