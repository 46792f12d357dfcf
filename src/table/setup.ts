import * as v from "valibot";
import { GAME_IDS, LANGUAGES } from "../games/game.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../lib/duration.ts";

export const SHORTEST_CLOCK_SECONDS = 5;
export const LONGEST_CLOCK_SECONDS = (30 * DAY) / SECOND;
const LONGEST_OVERTIME_MINUTES = 60;

export const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
const secondsSchema = v.pipe(countSchema, v.maxValue(LONGEST_CLOCK_SECONDS));
const timeLimitSchema = v.pipe(secondsSchema, v.minValue(SHORTEST_CLOCK_SECONDS));

export const clockSettingsSchema = v.variant("kind", [
  v.object({ kind: v.literal("none") }),
  v.object({ kind: v.literal("perMove"), seconds: timeLimitSchema }),
  v.object({
    kind: v.literal("bank"),
    seconds: timeLimitSchema,
    incrementSeconds: v.optional(secondsSchema, 0),
    /** How long a player may go on with an empty bank. Absent means not at all. */
    overtimeMinutes: v.optional(v.pipe(countSchema, v.maxValue(LONGEST_OVERTIME_MINUTES))),
  }),
]);
export type ClockSettings = v.InferOutput<typeof clockSettingsSchema>;

/** In milliseconds. */
export function overtimeAllowed(clock: ClockSettings): number {
  return clock.kind === "bank" ? (clock.overtimeMinutes ?? 0) * MINUTE : 0;
}

/** Whether a game under this clock need not be played at one sitting. */
export function isSlow(clock: ClockSettings): boolean {
  return clock.kind !== "none" && clock.seconds * SECOND >= (clock.kind === "perMove" ? HOUR : DAY);
}

/** Who may have hints and takebacks: nobody, a person whose opponents are all bots, or every player. */
export const HELP_RULES = ["off", "againstBots", "on"] as const;
export type HelpRule = (typeof HELP_RULES)[number];

/** Fixed when the table is made. */
export const setupSchema = v.object({
  game: v.picklist(GAME_IDS),
  settings: v.unknown(),
  seats: countSchema,
  clock: clockSettingsSchema,
  /** Start as soon as every seat is taken, without waiting for the host. */
  autoStart: v.boolean(),
  /** Admit clients of the game's classic TCP protocol. */
  classic: v.boolean(),
  /** Of what the server says to classic clients. Absent means English. */
  language: v.optional(v.picklist(LANGUAGES)),
  /** For a classic protocol that cannot take a turn back: the first missed move loses. */
  timeoutForfeits: v.boolean(),
  /** No clock runs until every player has come. Whoever has not by then forfeits. */
  noShowSeconds: v.optional(secondsSchema),
  /** Absent means `off`, so that no table gets help unless whoever made it asked. */
  help: v.optional(v.picklist(HELP_RULES)),
});
export type Setup = v.InferOutput<typeof setupSchema>;

export const CHAT_RULES = ["everyone", "players", "off"] as const;

/** The host may change these at any time. */
export const optionsSchema = v.object({
  listed: v.boolean(),
  spectators: v.boolean(),
  chat: v.picklist(CHAT_RULES),
});
export type Options = v.InferOutput<typeof optionsSchema>;

export const optionChangesSchema = v.object({
  listed: v.exactOptional(optionsSchema.entries.listed),
  spectators: v.exactOptional(optionsSchema.entries.spectators),
  chat: v.exactOptional(optionsSchema.entries.chat),
});

export const DEFAULT_OPTIONS: Options = { listed: false, spectators: true, chat: "everyone" };
