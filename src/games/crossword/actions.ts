import * as v from "valibot";
import { SQUARES } from "./layout.ts";
import type { PlacementRefusalCode } from "./play.ts";
import { RACK_SIZE } from "./tiles.ts";

const VOTES = ["accept", "refuse", "abstain"] as const;
export type Vote = (typeof VOTES)[number];

/** Loose enough that a wrong letter reaches the rules, whose refusal can name it. */
const LONGEST_LETTER = 4;

const placementSchema = v.object({
  square: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SQUARES - 1)),
  letter: v.pipe(v.string(), v.maxLength(LONGEST_LETTER)),
  blank: v.optional(v.boolean(), false),
});

export const actionSchema = v.variant("type", [
  v.object({
    type: v.literal("play"),
    placements: v.pipe(v.array(placementSchema), v.maxLength(RACK_SIZE)),
    /** Under automatic judging: put unknown words to the table instead of being refused. */
    appeal: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("exchange"), tiles: v.pipe(v.string(), v.maxLength(RACK_SIZE)) }),
  v.object({ type: v.literal("pass") }),
  v.object({ type: v.literal("vote"), vote: v.picklist(VOTES) }),
  v.object({ type: v.literal("challenge") }),
]);

export type CrosswordAction = v.InferOutput<typeof actionSchema>;

/**
 * With parameters: `unknownLetter` {letter}, `notOnRack` {tiles}, `unknownWords` {words, count},
 * `bagTooSmall` {needed, left}, `noExchangesLeft` {limit}.
 */
export type CrosswordRefusalCode =
  | PlacementRefusalCode
  | "notOnRack"
  | "unknownWords"
  | "bagTooSmall"
  | "noExchangesLeft"
  | "notYourTurn"
  | "replyAwaited"
  | "nothingToVoteOn"
  | "voteNotAllowed"
  | "nothingToChallenge";
