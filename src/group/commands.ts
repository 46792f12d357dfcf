import * as v from "valibot";
import { BOT_LEVELS } from "../games/game.ts";
import { type PersonId, personIdSchema, tableIdSchema, tournamentIdSchema } from "../lib/ids.ts";
import type { Random } from "../lib/random.ts";
import { termsSchema } from "../table/order.ts";
import { countSchema } from "../table/setup.ts";
import { groupOptionsSchema, ROLES } from "./records.ts";

const person = personIdSchema;
const people = v.array(person);
const level = v.picklist(BOT_LEVELS);
const { chat, managedMayType, spectators, approval, ratings } = groupOptionsSchema.entries;

const memberCommands = [
  v.object({ type: v.literal("say"), text: v.string() }),
  v.object({ type: v.literal("leave") }),
  v.object({
    type: v.literal("offer"),
    terms: termsSchema,
    /** For a table that is open to the group. */
    seats: v.optional(countSchema, 2),
    /** Makes it a challenge to these members. */
    invited: v.optional(people, []),
    /** Makes it a game against a bot, which starts at once. */
    bot: v.optional(level),
  }),
  v.object({ type: v.literal("accept"), table: tableIdSchema }),
  v.object({ type: v.literal("decline"), table: tableIdSchema }),
  v.object({ type: v.literal("start"), table: tableIdSchema }),
] as const;

const organiserCommands = [
  v.object({ type: v.literal("setTitle"), title: v.string() }),
  v.object({
    type: v.literal("setOptions"),
    options: v.object({
      chat: v.exactOptional(chat),
      managedMayType: v.exactOptional(managedMayType),
      spectators: v.exactOptional(spectators),
      approval: v.exactOptional(approval),
      ratings: v.exactOptional(ratings),
    }),
  }),
  v.object({ type: v.literal("setDoor"), open: v.boolean() }),
  v.object({ type: v.literal("replaceCode") }),
  v.object({ type: v.literal("approve"), people }),
  v.object({ type: v.literal("turnAway"), people }),

  v.object({ type: v.literal("rename"), person, name: v.string() }),
  v.object({ type: v.literal("remove"), person }),
  v.object({ type: v.literal("setRole"), person, role: v.picklist(ROLES) }),
  v.object({ type: v.literal("attach"), from: person, to: person }),
  v.object({ type: v.literal("deleteLine"), line: countSchema }),

  v.object({
    type: v.literal("pair"),
    terms: termsSchema,
    seats: v.optional(countSchema, 2),
    bot: v.optional(level, "beginner"),
    withOrganisers: v.optional(v.boolean(), false),
    /** In place of those who are here. */
    people: v.optional(people),
    /** Ends the games of earlier pairings first. */
    endRound: v.optional(v.boolean(), false),
  }),
  // With neither list, all of both.
  v.object({
    type: v.picklist(["pause", "resume", "end"]),
    tables: v.optional(v.array(tableIdSchema)),
    tournaments: v.optional(v.array(tournamentIdSchema)),
  }),
  v.object({ type: v.literal("endLesson") }),
] as const;

export const groupCommandSchema = v.variant("type", [...memberCommands, ...organiserCommands]);
export type GroupCommand = v.InferOutput<typeof groupCommandSchema>;
export type GroupCommandInput = v.InferInput<typeof groupCommandSchema>;
export type OrganiserCommand = v.InferOutput<(typeof organiserCommands)[number]>;
/** Those that reach the group's tournaments too. */
export type DirectingCommand = GroupCommandOf<"pause" | "resume" | "end" | "endLesson">;
export type GroupCommandOf<Type extends GroupCommand["type"]> = Extract<GroupCommand, { type: Type }>;

/** All that a decision may consult besides the group. */
export interface GroupContext {
  readonly now: number;
  readonly random: Random;
  /** Those who have the group, or one of its tables, open. */
  here(): ReadonlySet<PersonId>;
  /** Those who are playing at a table that something else in the group runs, such as a tournament. */
  readonly playingElsewhere?: ReadonlySet<PersonId>;
}
