import * as v from "valibot";
import { MOVE_OUTCOMES } from "../games/scoring.ts";
import { personIdSchema, tableIdSchema } from "../lib/ids.ts";
import { cardSchema } from "../table/card.ts";
import { countSchema } from "../table/setup.ts";
import { STATUSES } from "../table/table.ts";
import { groupListSchema } from "./group-list.ts";
import { playedGameSchema } from "./history.ts";
import { SESSION_MESSAGES } from "./socket.ts";

const lastMoveSchema = v.object({
  seat: countSchema,
  text: v.optional(v.string()),
  points: v.optional(v.number()),
  outcome: v.optional(v.picklist(MOVE_OUTCOMES)),
});

const listedTableSchema = v.object({
  id: tableIdSchema,
  status: v.picklist(STATUSES),
  card: cardSchema,
  waitingOnMe: v.boolean(),
  /** The seats of the people whose turn it is. */
  waitingOn: v.array(countSchema),
  /** The site time at which their time runs out. */
  deadline: v.optional(v.number()),
  scoreboard: v.object({ scores: v.pipe(v.array(v.number()), v.readonly()), lastMove: v.optional(lastMoveSchema) }),
  result: v.optional(playedGameSchema),
  /** Site time of the latest entry. */
  updatedAt: v.number(),
});
export type ListedTable = v.InferOutput<typeof listedTableSchema>;

/** `GET api/tables` */
export const tableListsSchema = v.object({
  person: v.optional(personIdSchema),
  now: v.number(),
  mine: v.array(listedTableSchema),
  listed: v.array(listedTableSchema),
  ...groupListSchema.entries,
});
export type TableLists = v.InferOutput<typeof tableListsSchema>;

export const homeWatchSchema = v.object({ home: v.literal(true) });

export const homeMessageSchema = v.variant("type", [
  v.object({ type: v.literal("welcome"), now: v.number() }),
  /** The person's own part of `GET api/tables` is no longer what it was. */
  v.object({ type: v.literal("changed") }),
  ...SESSION_MESSAGES,
]);
export type HomeMessage = v.InferOutput<typeof homeMessageSchema>;
