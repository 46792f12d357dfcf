import * as v from "valibot";
import { personIdSchema, tableIdSchema } from "../lib/ids.ts";
import { countSchema } from "../table/setup.ts";
import { resultSchema } from "./result.ts";
import { roundsSchema } from "./setup.ts";

const person = personIdSchema;
const game = countSchema;

export const commandSchema = v.variant("type", [
  // Without `players`, the sender. Only an organiser may name others.
  v.object({ type: v.literal("enter"), players: v.optional(v.array(person)) }),
  v.object({ type: v.literal("withdraw"), players: v.optional(v.array(person)) }),
  v.object({ type: v.literal("report"), game, result: resultSchema }),

  v.object({ type: v.literal("nextRound") }),
  v.object({ type: v.literal("endRound") }),
  v.object({ type: v.literal("endGames"), tables: v.array(tableIdSchema) }),
  v.object({ type: v.literal("pause") }),
  v.object({ type: v.literal("resume") }),
  v.object({ type: v.literal("swap"), players: v.strictTuple([person, person]) }),
  v.object({ type: v.literal("setResult"), game, result: resultSchema }),
  v.object({ type: v.literal("setRounds"), rounds: roundsSchema }),
  v.object({ type: v.literal("finish") }),
  v.object({ type: v.literal("publish") }),
  v.object({ type: v.literal("unpublish") }),
]);

export type Command = v.InferOutput<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
