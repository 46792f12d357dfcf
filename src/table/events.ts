import * as v from "valibot";
import { BOT_LEVELS } from "../games/game.ts";
import { groupIdSchema, logIdSchema, personIdSchema, tableIdSchema } from "../lib/ids.ts";
import { countSchema, optionsSchema, setupSchema } from "./setup.ts";

const person = personIdSchema;
const seat = countSchema;
const level = v.picklist(BOT_LEVELS);

/** `classic` came over a TCP protocol; `recorded` is a name in an imported game. */
export const MEMBER_KINDS = ["person", "bot", "classic", "recorded"] as const;
export type MemberKind = (typeof MEMBER_KINDS)[number];

export const WITHDRAWAL_REASONS = ["resigned", "time", "absent"] as const;
export type WithdrawalReason = (typeof WITHDRAWAL_REASONS)[number];

export const ABSENCE_REMEDIES = ["skip", "lend", "drop"] as const;
export type AbsenceRemedy = (typeof ABSENCE_REMEDIES)[number];

export const proposalSchema = v.variant("kind", [
  v.object({ kind: v.literal("pause") }),
  v.object({ kind: v.literal("takeback") }),
  v.object({ kind: v.picklist(ABSENCE_REMEDIES), seat }),
]);
export type Proposal = v.InferOutput<typeof proposalSchema>;

const standInSchema = v.variant("kind", [
  v.object({ kind: v.literal("skip") }),
  v.object({ kind: v.literal("bot"), level }),
]);
export type StandIn = v.InferOutput<typeof standInSchema>;

const keysSchema = v.object({ invite: v.string(), watch: v.string(), replay: v.string() });
export type Keys = v.InferOutput<typeof keysSchema>;

const tableGroupSchema = v.object({
  id: groupIdSchema,
  /** The log that has ordered the table: the group's own, or another in it. */
  runner: v.object({ kind: v.string(), id: logIdSchema }),
  /** Settled when the table is made, so that no later change in the roster has it rated. */
  unrated: v.optional(v.boolean()),
});
export type TableGroup = v.InferOutput<typeof tableGroupSchema>;

export const DIRECTIVES = ["play", "pause", "end"] as const;
export type Directive = (typeof DIRECTIVES)[number];

export const eventSchema = v.variant("type", [
  // `actor` is the seat whose own action this was; the deal and a timeout have none.
  v.object({ type: v.literal("game"), event: v.unknown(), actor: v.optional(seat) }),
  v.object({ type: v.literal("said"), person, text: v.string() }),
  // Takes the place, and the sequence number, of an event that this viewer may not see.
  v.object({ type: v.literal("hidden") }),

  v.object({
    type: v.literal("created"),
    setup: setupSchema,
    options: optionsSchema,
    host: v.optional(person),
    rematchOf: v.optional(tableIdSchema),
    group: v.optional(tableGroupSchema),
  }),
  v.object({ type: v.literal("keysIssued"), keys: keysSchema }),
  v.object({ type: v.literal("optionsChanged"), options: optionsSchema }),
  v.object({ type: v.literal("closed") }),

  v.object({
    type: v.literal("joined"),
    person,
    name: v.string(),
    kind: v.picklist(MEMBER_KINDS),
    invited: v.boolean(),
    level: v.optional(level),
  }),
  v.object({ type: v.literal("left"), person }),
  v.object({ type: v.literal("removed"), person }),
  v.object({ type: v.literal("forgotten"), person }),
  // A reserved seat is held for someone who has yet to agree to a rematch.
  v.object({ type: v.literal("sat"), person, seat, reserved: v.optional(v.boolean()) }),
  v.object({ type: v.literal("stood"), person }),
  // Format 1 had links to a seat. None is issued now, and a seat is handed over only back to its first player.
  v.object({ type: v.literal("seatLinkIssued"), seat, key: v.optional(v.string()) }),
  v.object({ type: v.literal("seatHandedOver"), seat, person }),

  v.object({ type: v.literal("started"), players: v.array(person), imported: v.optional(v.boolean()) }),
  // Follows the end of the game, with its real time in Unix milliseconds. Format 1 had none.
  v.object({ type: v.literal("dated"), endedAt: v.number() }),
  v.object({ type: v.literal("timedOut"), seat }),
  v.object({ type: v.literal("withdrew"), seat, reason: v.picklist(WITHDRAWAL_REASONS) }),
  v.object({ type: v.literal("proposed"), seat, proposal: proposalSchema, voters: v.array(seat) }),
  v.object({ type: v.literal("answered"), seat, agree: v.boolean() }),
  v.object({ type: v.literal("helped"), seat, help: v.picklist(["hint", "takeback"]) }),
  v.object({ type: v.literal("paused") }),
  v.object({ type: v.literal("resumed"), seat }),
  // Only at a group's table: what its organisers want of the game, and that its runner has the result.
  v.object({
    type: v.literal("directed"),
    directive: v.picklist(DIRECTIVES),
    revision: countSchema,
    isVoid: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("reported") }),
  v.object({ type: v.literal("stoodIn"), seat, standIn: standInSchema }),
  v.object({ type: v.literal("arrived"), seat }),
  v.object({ type: v.literal("returned"), seat }),
  v.object({ type: v.literal("rematchOffered"), person, table: tableIdSchema }),
  v.object({ type: v.literal("rematchAnswered"), person, agree: v.boolean() }),
  v.object({ type: v.literal("rematchStarted"), players: v.array(person) }),
  v.object({ type: v.literal("rematchCancelled") }),
]);

export type TableEvent = v.InferOutput<typeof eventSchema>;
export type EventOf<Type extends TableEvent["type"]> = Extract<TableEvent, { type: Type }>;

/** A line of a table's log. `seq` counts from 1 with no gaps; `at` is site time, in milliseconds. */
export const entrySchema = v.object({ seq: countSchema, at: v.number(), event: eventSchema });
export type Entry = v.InferOutput<typeof entrySchema>;

export function gameEventsOf(entries: readonly Entry[]): unknown[] {
  return entries.flatMap(({ event }) => (event.type === "game" ? [event.event] : []));
}
