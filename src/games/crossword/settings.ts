import * as v from "valibot";
import { LANGUAGES } from "../game.ts";

export const JUDGING_MODES = ["automatic", "vote", "challenge"] as const;
export type Judging = (typeof JUDGING_MODES)[number];

/** What a wrong challenge costs: nothing, the challenger's turn, or points given to the player challenged. */
export const CHALLENGE_PENALTIES = ["none", "turn", "five", "ten"] as const;
export type ChallengePenalty = (typeof CHALLENGE_PENALTIES)[number];

/** The limit of Polish club play. */
export const CLUB_EXCHANGE_LIMIT = 3;
export const SEAT_RANGE = { min: 2, max: 4 } as const;
const LONGEST_LIST_NAME = 100;

const importedListSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z]{2}-[0-9a-f]{1,64}$/)),
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_LIST_NAME)),
});

export const settingsSchema = v.pipe(
  v.strictObject({
    language: v.optional(v.picklist(LANGUAGES), "pl"),
    judging: v.optional(v.picklist(JUDGING_MODES), "automatic"),
    challengePenalty: v.optional(v.picklist(CHALLENGE_PENALTIES), "five"),
    exchangeLimit: v.optional(v.nullable(v.literal(CLUB_EXCHANGE_LIMIT)), null),
    wordList: v.optional(importedListSchema),
  }),
  v.check(
    ({ language, wordList }) => !wordList || wordList.id.startsWith(`${language}-`),
    "The word list is for another language than the tiles.",
  ),
);

export type CrosswordSettings = v.InferOutput<typeof settingsSchema>;
