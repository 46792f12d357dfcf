import type { BotLevel, Language } from "../../games/game.ts";
import type { Grade } from "../../words/built-in.ts";

/** What a level knows and sees. It makes the best-scoring play that it notices and has the words for. */
export interface Skill {
  /** It knows every word of this everyday list. */
  readonly grade: Grade;
  /** The share of its turns in which it also recalls the other words of the table's list. */
  readonly rareWords: number;
  /** How many plays it notices in a usual turn. Tuned in the arena, for each set of tiles. */
  readonly notices: Readonly<Record<Language, number>>;
}

/** `hard` and `expert` know every word and see every play. */
export const SKILLS = {
  beginner: { grade: "basic", rareWords: 0, notices: { pl: 0.11, en: 0.11, it: 0.11 } },
  easy: { grade: "everyday", rareWords: 0, notices: { pl: 2, en: 1.4, it: 1.1 } },
  casual: { grade: "familiar", rareWords: 0, notices: { pl: 16, en: 12, it: 6 } },
  medium: { grade: "familiar", rareWords: 0, notices: { pl: 2000, en: 200, it: 60 } },
  club: { grade: "familiar", rareWords: 0.28, notices: { pl: 4000, en: 1000, it: 500 } },
  strong: { grade: "familiar", rareWords: 0.68, notices: { pl: 30_000, en: 15_000, it: 15_000 } },
} as const satisfies Record<Exclude<BotLevel, "hard" | "expert">, Skill>;
