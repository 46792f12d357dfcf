import * as v from "valibot";
import { MOVE_KINDS } from "../games/help.ts";
import { countSchema } from "../table/setup.ts";

const cellsSchema = v.pipe(v.array(countSchema), v.readonly());

export const namedMoveSchema = v.object({
  action: v.unknown(),
  kind: v.picklist(MOVE_KINDS),
  text: v.string(),
  score: v.optional(v.number()),
  cells: cellsSchema,
});

/** `POST api/tables/ID/hint` */
export const hintRequestSchema = v.object({ turn: countSchema });
export const hintSchema = v.object({
  area: v.optional(v.object({ from: v.string(), to: v.string(), cells: cellsSchema })),
  move: namedMoveSchema,
});
