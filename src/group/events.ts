import * as v from "valibot";
import type { LogEntry } from "../lib/entry.ts";
import { personIdSchema, tableIdSchema } from "../lib/ids.ts";
import { countSchema } from "../table/setup.ts";
import {
  chatLineSchema,
  groupOptionsSchema,
  groupResultSchema,
  groupTableSchema,
  memberSchema,
  offerSchema,
  ROLES,
  roundSchema,
} from "./records.ts";

const person = personIdSchema;

export const groupEventSchema = v.variant("type", [
  // A group with nobody in it: the first event of the log, and of each checkpoint.
  v.object({ type: v.literal("began"), title: v.string(), options: groupOptionsSchema }),
  v.object({ type: v.literal("hidden") }),
  v.object({ type: v.literal("titleChanged"), title: v.string() }),
  v.object({ type: v.literal("optionsChanged"), options: groupOptionsSchema }),

  v.object({ type: v.literal("codeIssued"), code: v.string() }),
  v.object({ type: v.literal("doorOpened"), until: v.number() }),
  v.object({ type: v.literal("doorClosed") }),
  v.object({ type: v.literal("applied"), person, name: v.string() }),
  v.object({ type: v.literal("turnedAway"), person }),

  v.object({ type: v.literal("joined"), member: memberSchema }),
  v.object({ type: v.literal("renamed"), person, name: v.string() }),
  v.object({ type: v.literal("roleChanged"), person, role: v.picklist(ROLES) }),
  // `from` is no longer a member, and what they had in the group is now `to`'s.
  v.object({ type: v.literal("attached"), from: person, to: person }),
  v.object({ type: v.picklist(["left", "removed", "forgotten"]), person }),

  v.object({ type: v.literal("cardsIssued"), people: v.array(person), by: person }),
  // Restates `lapsedCards` in a checkpoint.
  v.object({ type: v.literal("cardsLapsed"), people: v.array(person) }),
  v.object({ type: v.literal("cardsVoided"), people: v.array(person) }),

  v.object({ type: v.literal("said"), line: chatLineSchema }),
  v.object({ type: v.literal("lineDeleted"), line: countSchema }),

  // Takes the place of any earlier offer of the same table.
  v.object({ type: v.literal("offered"), offer: offerSchema }),
  v.object({ type: v.literal("offerClosed"), table: tableIdSchema }),
  v.object({ type: v.literal("roundChosen"), round: roundSchema }),
  v.object({ type: v.literal("tableOrdered"), table: groupTableSchema }),
  v.object({
    type: v.literal("tablesDirected"),
    tables: v.array(tableIdSchema),
    directive: v.picklist(["play", "pause"]),
  }),
  v.object({ type: v.literal("tablesEnded"), tables: v.array(tableIdSchema), by: person }),
  v.object({
    type: v.literal("tablesFollowed"),
    tables: v.array(v.object({ id: tableIdSchema, revision: countSchema })),
  }),
  v.object({ type: v.literal("gameEnded"), result: groupResultSchema }),
  // The operator has deleted it, or it cannot be made or read.
  v.object({ type: v.literal("tableLost"), table: tableIdSchema }),
]);

export type GroupEvent = v.InferOutput<typeof groupEventSchema>;
export type GroupEventOf<Type extends GroupEvent["type"]> = Extract<GroupEvent, { type: Type }>;

export const groupEntrySchema = v.object({ seq: countSchema, at: v.number(), event: groupEventSchema });
export type GroupEntry = LogEntry<GroupEvent>;
