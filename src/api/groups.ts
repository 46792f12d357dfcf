import * as v from "valibot";
import { groupCommandSchema } from "../group/commands.ts";
import { groupEntrySchema } from "../group/events.ts";
import { MOST_MEMBERS } from "../group/limits.ts";
import { GROUP_VIEWERS } from "../group/redact.ts";
import { groupIdSchema, personIdSchema, tableIdSchema } from "../lib/ids.ts";
import { entrySchema } from "../table/events.ts";
import { countSchema } from "../table/setup.ts";
import { idSchema, SESSION_MESSAGES } from "./socket.ts";

/** On one socket. */
export const MOST_BOARDS = 64;
/** Room for a list of `MOST_MEMBERS` names. */
export const LARGEST_ROSTER_BYTES = 128 * 1024;

/** `POST api/groups` */
export const newGroupSchema = v.object({ title: v.string(), name: v.string() });
export const createdGroupSchema = v.object({ id: groupIdSchema, code: v.string() });
export type CreatedGroup = v.InferOutput<typeof createdGroupSchema>;

/** `POST api/groups/join`. `waiting` is set until an organiser approves. */
export const joiningSchema = v.object({ code: v.string(), name: v.string() });
export const joinedSchema = v.object({ id: groupIdSchema, waiting: v.optional(v.literal(true)) });
export type Joined = v.InferOutput<typeof joinedSchema>;

const viewerSchema = v.picklist(GROUP_VIEWERS);
const rightsSchema = v.object({ viewer: viewerSchema });
export type GroupRights = v.InferOutput<typeof rightsSchema>;

/** `GET api/groups/ID` */
export const groupViewSchema = v.object({ now: v.number(), rights: rightsSchema, entries: v.array(groupEntrySchema) });
export type GroupView = v.InferOutput<typeof groupViewSchema>;

/** `POST api/groups/ID/commands` */
export const groupSubmissionSchema = v.object({ id: idSchema, command: groupCommandSchema });

/** `POST api/groups/ID/members` */
export const newMembersSchema = v.object({ names: v.array(v.string()) });
/** `POST api/groups/ID/cards` */
export const newCardsSchema = v.object({
  people: v.pipe(v.array(personIdSchema), v.maxLength(MOST_MEMBERS)),
  endGames: v.optional(v.boolean(), false),
});
/** The answer to both. */
export const cardsSchema = v.object({
  cards: v.array(v.object({ person: personIdSchema, name: v.string(), code: v.string() })),
});
export type Cards = v.InferOutput<typeof cardsSchema>;

export const groupWatchSchema = v.object({
  group: v.pipe(idSchema, groupIdSchema),
  resume: v.optional(v.object({ after: countSchema, viewer: viewerSchema })),
});

/** What a socket that watches a group is sent. */
export const groupMessageSchema = v.variant("type", [
  v.object({ type: v.literal("welcome"), person: v.optional(personIdSchema), now: v.number(), rights: rightsSchema }),
  v.object({ type: v.literal("reset"), entries: v.array(groupEntrySchema) }),
  v.object({ type: v.literal("entries"), entries: v.array(groupEntrySchema) }),
  v.object({ type: v.literal("presence"), people: v.array(personIdSchema) }),
  ...SESSION_MESSAGES,
]);
export type GroupMessage = v.InferOutput<typeof groupMessageSchema>;

export const wallWatchSchema = v.object({
  boards: v.pipe(v.array(v.pipe(idSchema, tableIdSchema)), v.maxLength(MOST_BOARDS)),
});

/** Entries that begin at 1 take the place of all before them. With none, the table can no longer be seen. */
const boardNewsSchema = v.object({ table: tableIdSchema, entries: v.array(entrySchema) });
export type BoardNews = v.InferOutput<typeof boardNewsSchema>;

/** What a socket that watches many boards is sent. */
export const wallMessageSchema = v.variant("type", [
  v.object({ type: v.literal("welcome"), now: v.number() }),
  v.object({ type: v.literal("boards"), boards: v.array(boardNewsSchema) }),
  ...SESSION_MESSAGES,
]);
export type WallMessage = v.InferOutput<typeof wallMessageSchema>;
