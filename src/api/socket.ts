import * as v from "valibot";
import { byType } from "../lib/by-type.ts";
import { SECOND } from "../lib/duration.ts";
import { personIdSchema, tableIdSchema } from "../lib/ids.ts";
import { ACCESS_LEVELS } from "../table/access.ts";
import type { Command } from "../table/commands.ts";
import { entrySchema } from "../table/events.ts";
import { CHAT_MODES } from "../table/group-rules.ts";
import { countSchema } from "../table/setup.ts";
import { refusalSchema } from "./refusals.ts";

export const LARGEST_MESSAGE_BYTES = 8192;
export const PING_INTERVAL = 3 * SECOND;

const LONGEST_ID = 64;

export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]+$/), v.maxLength(LONGEST_ID));

const viewerSchema = v.union([countSchema, v.picklist(["spectator", "revealed", "replay"])]);

/** The page is in front of its person, who therefore needs no alert of what it shows. */
const looking = v.optional(v.boolean());

/** What a socket watches decides the rest of `watch`, and what a `command` is. */
export const envelopeSchema = byType([
  v.object({ type: v.literal("command"), id: idSchema, command: v.unknown() }),
  v.object({ type: v.literal("ping"), looking }),
  v.looseObject({
    type: v.literal("watch"),
    /** For a client that cannot set the Authorization header and has no cookie. */
    token: v.optional(v.string()),
    /** Whom the client takes itself for. Anyone else is denied. */
    person: v.optional(personIdSchema),
    looking,
  }),
]);
export type Envelope = v.InferOutput<typeof envelopeSchema>;

export const tableWatchSchema = v.object({
  table: v.pipe(idSchema, tableIdSchema),
  key: v.optional(v.string()),
  /** What the client already holds. If its viewer has changed since, it is sent a `reset` instead. */
  resume: v.optional(v.object({ after: countSchema, viewer: viewerSchema })),
});

/** What a client of a table sends. */
export type ClientMessage =
  | { type: "command"; id: string; command: Command }
  | { type: "ping" }
  | (Extract<Envelope, { type: "watch" }> & v.InferOutput<typeof tableWatchSchema>);

export const rightsSchema = v.object({
  access: v.picklist(ACCESS_LEVELS),
  viewer: viewerSchema,
  keys: v.object({
    invite: v.optional(v.string()),
    watch: v.optional(v.string()),
    replay: v.optional(v.string()),
  }),
  /** `HOST:PORT` for classic clients, where the table admits them. */
  classicAddress: v.optional(v.string()),
  /** For a member of the group that runs the table. `next` is where they have been paired, unless they play here. */
  group: v.optional(v.object({ chat: v.picklist(CHAT_MODES), next: v.optional(tableIdSchema) })),
});
export type Rights = v.InferOutput<typeof rightsSchema>;

/** `turn` and `waitingOn` follow from the entries, and are given so that a script need not fold them. */
const logFields = {
  entries: v.array(entrySchema),
  turn: v.optional(countSchema),
  waitingOn: v.optional(v.array(countSchema)),
};

/** Those that any socket is sent, whatever it watches. */
export const SESSION_MESSAGES = [
  /** The command's events, up to `seq`, are on disk, and have been sent ahead of this. */
  v.object({ type: v.literal("done"), id: v.string(), seq: countSchema }),
  v.object({ type: v.literal("refused"), id: v.optional(v.string()), refusal: refusalSchema }),
  v.object({ type: v.literal("pong"), now: v.number() }),
  /** It cannot be watched, or no longer. The socket closes. Worth retrying after `unavailable` and `slowDown`. */
  v.object({ type: v.literal("denied"), refusal: refusalSchema }),
] as const;
export type SessionMessage = v.InferOutput<(typeof SESSION_MESSAGES)[number]>;

export const serverMessageSchema = v.variant("type", [
  v.object({ type: v.literal("entries"), ...logFields }),
  /** Sent first, and again whenever the rights change. `now` is site time. */
  v.object({ type: v.literal("welcome"), person: v.optional(personIdSchema), now: v.number(), rights: rightsSchema }),
  /** The whole log: forget what was folded so far. */
  v.object({ type: v.literal("reset"), ...logFields }),
  /** The members who are connected, how many others look on without a name, and by seat when each was last seen. */
  v.object({
    type: v.literal("presence"),
    people: v.array(personIdSchema),
    onlookers: countSchema,
    lastSeen: v.array(v.number()),
  }),
  ...SESSION_MESSAGES,
]);
export type ServerMessage = v.InferOutput<typeof serverMessageSchema>;
