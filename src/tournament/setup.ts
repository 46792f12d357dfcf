import * as v from "valibot";
import { BOT_LEVELS, GAME_IDS, type GameId } from "../games/game.ts";
import { DAY, MINUTE, SECOND } from "../lib/duration.ts";
import { personIdSchema } from "../lib/ids.ts";
import { clockSettingsSchema, isSlow, LONGEST_CLOCK_SECONDS } from "../table/setup.ts";

export const FORMATS = ["swiss", "roundRobin", "nonStop"] as const;
export type Format = (typeof FORMATS)[number];

export const LONGEST_TITLE = 60;
/** In one group. */
export const MOST_UNFINISHED = 50;
export const MOST_ROUNDS = 30;
const MOST_PLAYERS = { swiss: 1000, nonStop: 1000, roundRobin: 64, allAtOnce: 20 };
/** A non-stop tournament pairs no more once it has had so many. */
export const MOST_GAMES = 20_000;
export const HIGHEST_SCORE = 9999;

export function wholeNumberSchema(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const roundsSchema = wholeNumberSchema(1, MOST_ROUNDS);

/** Fixed when the tournament is made. What a format has no use for is ignored. */
export const setupSchema = v.object({
  format: v.picklist(FORMATS),
  game: v.picklist(GAME_IDS),
  settings: v.optional(v.unknown(), {}),
  clock: v.optional(clockSettingsSchema, { kind: "none" }),
  /** No tables are made, and people enter the results. */
  overTheBoard: v.optional(v.boolean(), false),
  /** What an odd player gets. */
  odd: v.optional(v.picklist(["bye", ...BOT_LEVELS]), "bye"),
  /** Before the next round pairs itself; without it, an organiser pairs each. In non-stop, the rest after a game. */
  breakSeconds: v.optional(wholeNumberSchema(0, LONGEST_CLOCK_SECONDS)),
  /** By default, `usualNoShowSeconds`. */
  noShowSeconds: v.optional(wholeNumberSchema(10, LONGEST_CLOCK_SECONDS)),

  /** Swiss. By default, enough for one player to win every game. */
  rounds: v.optional(roundsSchema),
  /** Swiss: the last round is first against second, and so on down. */
  lastRoundByRank: v.optional(v.boolean(), false),
  /** Round robin. */
  double: v.optional(v.boolean(), false),
  allAtOnce: v.optional(v.boolean(), false),
  /** Non-stop. */
  minutes: v.optional(wholeNumberSchema(1, DAY / MINUTE), 30),

  /** Crossword: the most spread that one game can give. */
  spreadCap: v.optional(wholeNumberSchema(1, HIGHEST_SCORE)),
  /** Crossword: the spread of a bye or a forfeit. */
  forfeitSpread: v.optional(wholeNumberSchema(0, HIGHEST_SCORE), 50),
});
export type Setup = v.InferOutput<typeof setupSchema>;

/** What an organiser asks for. `players` are entered at once. */
export const planSchema = v.object({
  title: v.string(),
  ...setupSchema.entries,
  players: v.optional(v.array(personIdSchema), []),
});
export type Plan = v.InferOutput<typeof planSchema>;

const IS_WON_ON_POINTS: Readonly<Record<GameId, boolean>> = { crossword: true, battleship: false, gomoku: false };

export function usesSpread({ game }: { readonly game: GameId }): boolean {
  return IS_WON_ON_POINTS[game];
}

export function startsAllAtOnce({ format, allAtOnce }: Setup): boolean {
  return format === "roundRobin" && allAtOnce;
}

export function mostPlayers(setup: Setup): number {
  return MOST_PLAYERS[startsAllAtOnce(setup) ? "allAtOnce" : setup.format];
}

export function isPlayedSlowly(setup: Setup): boolean {
  return isSlow(setup.clock) || startsAllAtOnce(setup);
}

function usualNoShowSeconds(setup: Setup): number {
  if (isPlayedSlowly(setup)) return (7 * DAY) / SECOND;
  return (setup.format === "nonStop" ? MINUTE : 5 * MINUTE) / SECOND;
}

export function noShowSecondsOf(setup: Setup): number {
  return setup.noShowSeconds ?? usualNoShowSeconds(setup);
}

export function usualRounds(players: number): number {
  return Math.max(1, Math.ceil(Math.log2(players)));
}
