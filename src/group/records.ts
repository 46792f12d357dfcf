// What a group consists of. Events carry these whole, so a checkpoint restates a group in the events that built it.
import * as v from "valibot";
import { BOT_LEVELS, GAME_IDS } from "../games/game.ts";
import { personIdSchema, tableIdSchema } from "../lib/ids.ts";
import { DIRECTIVES } from "../table/events.ts";
import { CHAT_MODES } from "../table/group-rules.ts";
import { termsSchema } from "../table/order.ts";
import { countSchema } from "../table/setup.ts";

const person = personIdSchema;
const people = v.array(person);
const level = v.picklist(BOT_LEVELS);

/** With `exceptManaged`, managed members see no ratings, and only organisers see theirs. */
export const RATING_MODES = ["shown", "exceptManaged", "hidden"] as const;

export const groupOptionsSchema = v.object({
  chat: v.picklist(CHAT_MODES),
  /** Where the chat is on, managed members are otherwise limited to set phrases. */
  managedMayType: v.boolean(),
  /** Whether members may watch each other's games. Organisers always may. */
  spectators: v.boolean(),
  /** Whether a newcomer waits for an organiser. */
  approval: v.boolean(),
  ratings: v.picklist(RATING_MODES),
});
export type GroupOptions = v.InferOutput<typeof groupOptionsSchema>;

/** The owner is the one organiser who has power over the others. */
export const ROLES = ["owner", "organiser", "member"] as const;
export type Role = (typeof ROLES)[number];

export const memberSchema = v.object({
  person,
  name: v.string(),
  role: v.picklist(ROLES),
  /** Made by an organiser, who can replace their code. */
  managed: v.boolean(),
  /** The organiser who made their card, and so may have kept it. Without one, they have no card that works. */
  cardBy: v.optional(person),
  /** The former members who have been attached to this one. */
  formerly: people,
  played: countSchema,
  won: countSchema,
  drawn: countSchema,
  /** At the last table that they were paired at. */
  lastOpponents: v.array(v.union([v.literal("bot"), person])),
});
export type GroupMember = v.InferOutput<typeof memberSchema>;

/** A challenge, or a table that is open to the group. Its table is made once its seats are taken. */
export const offerSchema = v.object({
  table: tableIdSchema,
  terms: termsSchema,
  seats: countSchema,
  /** Whoever made it, and then those who have accepted. */
  players: people,
  /** Empty if any member may accept. */
  invited: people,
});
export type Offer = v.InferOutput<typeof offerSchema>;

/** How "Pair everyone" was last used. */
export const roundSchema = v.object({
  terms: termsSchema,
  seats: countSchema,
  bot: level,
  withOrganisers: v.boolean(),
});
export type Round = v.InferOutput<typeof roundSchema>;

/** A table that the group wants to exist, from then until its result is in. */
export const groupTableSchema = v.object({
  id: tableIdSchema,
  terms: termsSchema,
  players: v.array(v.union([v.object({ person }), v.object({ level })])),
  /** By an organiser, and not by its players' own choice. */
  paired: v.boolean(),
  directive: v.picklist(DIRECTIVES),
  /** The organiser who has told it to end. */
  endedBy: v.optional(person),
  /** Rises with each change that the table must follow. */
  revision: countSchema,
  /** The latest revision that the table is known to have followed. At 0 it may not exist yet. */
  followed: countSchema,
});
export type GroupTable = v.InferOutput<typeof groupTableSchema>;

export const groupResultSchema = v.object({
  table: tableIdSchema,
  game: v.picklist(GAME_IDS),
  /** Real time, in Unix milliseconds. */
  endedAt: v.number(),
  /** Whether it goes into the table of wins. */
  counts: v.boolean(),
  endedBy: v.optional(person),
  players: v.array(v.object({ person, level: v.optional(level), place: countSchema, score: v.optional(v.number()) })),
});
export type GroupResult = v.InferOutput<typeof groupResultSchema>;

/** `id` is the number of the entry in which it was first said. */
export const chatLineSchema = v.object({ id: countSchema, person, text: v.string() });
export type ChatLine = v.InferOutput<typeof chatLineSchema>;
