import * as v from "valibot";
import { groupIdSchema, personIdSchema, tableIdSchema } from "../lib/ids.ts";
import { countSchema } from "../table/setup.ts";
import { resultSchema } from "./result.ts";
import { setupSchema } from "./setup.ts";

// Events name people by a number, so that only `named` has anything to hide or to erase.
const player = countSchema;
const game = countSchema;
const by = countSchema;

const pairingSchema = v.object({
  players: v.union([v.strictTuple([player]), v.strictTuple([player, player])]),
  /** Created once this is on disk. A bye and a game over the board have none. */
  table: v.optional(tableIdSchema),
  /** Settled now, so that no later change in the roster has the game rated. */
  unrated: v.optional(v.boolean()),
});
export type Pairing = v.InferOutput<typeof pairingSchema>;

export const eventSchema = v.variant("type", [
  // `date`, here and below, is real time in Unix milliseconds.
  v.object({
    type: v.literal("created"),
    group: v.optional(groupIdSchema),
    title: v.string(),
    setup: setupSchema,
    date: v.number(),
  }),
  // Gives a number to a member of the group, or follows a change in who they are there.
  v.object({
    type: v.literal("named"),
    player,
    person: v.optional(personIdSchema),
    name: v.string(),
  }),
  v.object({ type: v.literal("forgotten"), player: v.optional(player) }),
  v.object({ type: v.literal("entered"), player }),
  // `by`, here and below, is the organiser who has done it.
  v.object({ type: v.literal("withdrew"), player, by: v.optional(by) }),

  v.object({ type: v.literal("roundsSet"), rounds: countSchema, by: v.optional(by) }),
  v.object({ type: v.literal("paired"), round: countSchema, pairings: v.array(pairingSchema) }),
  v.object({
    type: v.literal("swapped"),
    by,
    players: v.strictTuple([player, player]),
    pairings: v.array(v.object({ game, ...pairingSchema.entries })),
  }),
  // Over the board: the word of `by`, a player, until the other gives the same.
  v.object({ type: v.literal("reported"), game, by, result: resultSchema }),
  // A game that `counts` may be rated.
  v.object({
    type: v.literal("decided"),
    game,
    result: resultSchema,
    counts: v.boolean(),
    date: v.number(),
    by: v.optional(by),
  }),
  // These tables are known to exist, and to have followed these revisions of their orders.
  v.object({
    type: v.literal("tablesFollowed"),
    tables: v.array(v.object({ id: tableIdSchema, revision: countSchema })),
  }),
  // The table's game is over, and nothing more is expected of it.
  v.object({ type: v.literal("tableEnded"), table: tableIdSchema }),
  // These games are to be decided as they stand.
  v.object({ type: v.literal("roundEnded"), by, games: v.array(game) }),
  v.object({ type: v.literal("gameEnded"), by, game }),
  // In between, no clock runs and nothing is paired.
  v.object({ type: v.literal("paused"), by }),
  v.object({ type: v.literal("resumed") }),
  // No more games are paired: a non-stop tournament's time is up, or an organiser has said so.
  v.object({ type: v.literal("pairingClosed"), by: v.optional(by) }),

  v.object({ type: v.literal("published"), key: v.string() }),
  v.object({ type: v.literal("unpublished") }),
  // Takes the place of an event that this viewer may not see.
  v.object({ type: v.literal("hidden") }),
]);

export type TournamentEvent = v.InferOutput<typeof eventSchema>;
export type EventOf<Type extends TournamentEvent["type"]> = Extract<TournamentEvent, { type: Type }>;

export const entrySchema = v.object({ seq: countSchema, at: v.number(), event: eventSchema });
export type Entry = v.InferOutput<typeof entrySchema>;
