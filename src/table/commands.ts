import * as v from "valibot";
import { BOT_LEVELS, type Seat } from "../games/game.ts";
import { byType } from "../lib/by-type.ts";
import { type PersonId, personIdSchema } from "../lib/ids.ts";
import { proposalSchema } from "./events.ts";
import { countSchema, optionChangesSchema } from "./setup.ts";

const seat = countSchema;

export const commandSchema = byType([
  v.object({ type: v.literal("move"), turn: countSchema, action: v.unknown() }),
  v.object({ type: v.literal("say"), text: v.string() }),

  v.object({ type: v.literal("join"), name: v.string(), sit: v.optional(v.boolean()), seat: v.optional(seat) }),
  v.object({ type: v.literal("leave") }),
  v.object({ type: v.literal("sit"), seat: v.optional(seat) }),
  v.object({ type: v.literal("stand") }),

  v.object({ type: v.literal("addBot"), level: v.picklist(BOT_LEVELS), seat: v.optional(seat) }),
  v.object({ type: v.literal("remove"), person: personIdSchema }),
  v.object({ type: v.literal("setOptions"), options: optionChangesSchema }),
  v.object({ type: v.literal("start") }),
  v.object({ type: v.literal("close") }),

  v.object({ type: v.literal("resign") }),
  v.object({ type: v.literal("propose"), proposal: proposalSchema }),
  v.object({ type: v.literal("answer"), agree: v.boolean() }),
  v.object({ type: v.literal("resume") }),
  v.object({ type: v.literal("return") }),
  v.object({ type: v.literal("rematch") }),
  v.object({ type: v.literal("declineRematch") }),
  v.object({ type: v.literal("startRematch") }),
]);

export type Command = v.InferOutput<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

/** Who asks, and the key of the link that they came by. A visitor with no identity can only look. */
export interface Visitor {
  readonly person?: PersonId | undefined;
  readonly key?: string | undefined;
  /** Set by a TCP gateway. Reaching the table's port counts as an invitation. */
  readonly classic?: boolean;
  /** Set for a wall of boards, which a whole room may see: it shows even its own person's game as to a spectator. */
  readonly onWall?: boolean;
}

export interface Sender extends Visitor {
  readonly person: PersonId;
}

/** With no action, the game's plain default is played. */
export interface BotMove {
  readonly seat: Seat;
  readonly turn: number;
  readonly action?: unknown;
}
