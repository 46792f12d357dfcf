import * as v from "valibot";
import { BOT_LEVELS, GAME_IDS } from "../games/game.ts";
import { personIdSchema, tableIdSchema } from "../lib/ids.ts";
import { MEMBER_KINDS, WITHDRAWAL_REASONS } from "../table/events.ts";
import { clockSettingsSchema, countSchema } from "../table/setup.ts";

/** A series covers so many of the latest games, so that it costs the same however many there are. */
export const GAMES_IN_FIGURES = 100;

const level = v.optional(v.picklist(BOT_LEVELS));
const bestWordSchema = v.object({ word: v.string(), points: v.number() });

/** Which game it was, and when. `endedAt` is in Unix milliseconds. */
const dated = { id: tableIdSchema, endedAt: v.number(), estimated: v.boolean() };

export const playedGameSchema = v.object({
  ...dated,
  game: v.picklist(GAME_IDS),
  settings: v.unknown(),
  clock: clockSettingsSchema,
  counts: v.boolean(),
  group: v.optional(v.string()),
  players: v.pipe(
    v.array(
      v.object({
        person: personIdSchema,
        name: v.string(),
        kind: v.picklist(MEMBER_KINDS),
        level,
        place: countSchema,
        withdrew: v.optional(v.picklist(WITHDRAWAL_REASONS)),
        score: v.optional(v.number()),
        figure: v.optional(v.number()),
        bestWord: v.optional(bestWordSchema),
      }),
    ),
    v.readonly(),
  ),
});
export type PlayedGame = v.InferOutput<typeof playedGameSchema>;

/** `GET api/games?game=GAME&opponent=ID&before=NEXT` */
export const gamePageSchema = v.object({
  person: personIdSchema,
  games: v.array(playedGameSchema),
  next: v.optional(v.string()),
});
export type GamePage = v.InferOutput<typeof gamePageSchema>;

const tallySchema = v.object({ won: countSchema, drawn: countSchema, placed: countSchema, lost: countSchema });
export type Tally = v.InferOutput<typeof tallySchema>;

const pointSchema = v.object({ ...dated, figure: v.number() });

/** The figures of games with the same settings and number of players, oldest first. */
const seriesSchema = v.object({ settings: v.unknown(), players: countSchema, points: v.array(pointSchema) });
export type Series = v.InferOutput<typeof seriesSchema>;

/** `GET api/figures?game=GAME&opponent=ID`. All but the tally need a game, and the bests are against anyone, ever. */
export const figuresSchema = v.object({
  /** Whether there are older games, which the series leave out. */
  partial: v.boolean(),
  tally: tallySchema,
  series: v.array(seriesSchema),
  bestFigure: v.optional(pointSchema),
  bestWord: v.optional(v.object({ ...dated, ...bestWordSchema.entries })),
});
export type Figures = v.InferOutput<typeof figuresSchema>;

/** `id` is a person's, or a bot level. `blocked` is by me: `invitable` does not tell whether they have blocked me. */
const opponentSchema = v.object({
  id: v.string(),
  name: v.string(),
  level,
  blocked: v.boolean(),
  invitable: v.boolean(),
});
export type Opponent = v.InferOutput<typeof opponentSchema>;

/** `GET api/opponents`, the latest first. */
export const opponentsSchema = v.object({ opponents: v.array(opponentSchema) });
export type Opponents = v.InferOutput<typeof opponentsSchema>;

/** `POST api/blocks` takes this, and answers with it. */
export const blockSchema = v.object({ person: personIdSchema, blocked: v.boolean() });
export type Block = v.InferOutput<typeof blockSchema>;
