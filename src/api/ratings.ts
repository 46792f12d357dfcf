import * as v from "valibot";
import { GAME_IDS } from "../games/game.ts";
import { personIdSchema, tableIdSchema, tournamentIdSchema } from "../lib/ids.ts";
import { countSchema } from "../table/setup.ts";

/** Figures are whole numbers, and `change` is the difference between two of them. */
const stepEntries = { rating: v.number(), change: v.number(), provisional: v.boolean() };

const memberRatingSchema = v.object({
  game: v.picklist(GAME_IDS),
  person: personIdSchema,
  ...stepEntries,
  deviation: v.number(),
  games: countSchema,
});
export type MemberRating = v.InferOutput<typeof memberRatingSchema>;

/** Those that the member who asks may see, the highest first. */
export const ratingListSchema = v.object({ ratings: v.array(memberRatingSchema) });
export type RatingList = v.InferOutput<typeof ratingListSchema>;

const ratingChangeSchema = v.object({
  endedAt: v.number(),
  table: v.optional(tableIdSchema),
  tournament: v.optional(tournamentIdSchema),
  /** Someone who is no longer in the group has no `person`. */
  players: v.array(v.object({ person: v.optional(personIdSchema), place: countSchema })),
  ...stepEntries,
});
export type RatingChange = v.InferOutput<typeof ratingChangeSchema>;

export const ratingDetailsSchema = v.object({
  /** Oldest first: after every game, or after an even sample of many. */
  chart: v.array(v.object({ endedAt: v.number(), rating: v.number() })),
  /** Newest first. */
  games: v.array(ratingChangeSchema),
  /** The `before` of the next page. */
  next: v.optional(countSchema),
});
export type RatingDetails = v.InferOutput<typeof ratingDetailsSchema>;
