import * as v from "valibot";
import { GAME_IDS } from "../games/game.ts";
import { personIdSchema, tableIdSchema, tournamentIdSchema } from "../lib/ids.ts";
import { countSchema } from "../table/setup.ts";
import { VIEWERS } from "../tournament/access.ts";
import { commandSchema } from "../tournament/commands.ts";
import { entrySchema } from "../tournament/events.ts";
import { FORMATS } from "../tournament/setup.ts";
import { STATUSES } from "../tournament/tournament.ts";
import { idSchema, SESSION_MESSAGES } from "./socket.ts";

/** The answer to `POST api/groups/ID/tournaments`. */
export const createdTournamentSchema = v.object({ id: tournamentIdSchema });
export type CreatedTournament = v.InferOutput<typeof createdTournamentSchema>;

const listedTournamentSchema = v.object({
  id: tournamentIdSchema,
  title: v.string(),
  game: v.picklist(GAME_IDS),
  format: v.picklist(FORMATS),
  status: v.picklist(STATUSES),
  players: countSchema,
  /** Real time. */
  createdOn: v.number(),
  /** While it goes on by itself at one sitting, and so is paused and ended along with the group's own games. */
  live: v.optional(
    v.object({
      isPaused: v.boolean(),
      tables: v.array(v.object({ id: tableIdSchema, players: v.array(personIdSchema) })),
    }),
  ),
});
export type ListedTournament = v.InferOutput<typeof listedTournamentSchema>;

/** `GET api/groups/ID/tournaments` */
export const tournamentListSchema = v.object({ tournaments: v.array(listedTournamentSchema) });
export type TournamentList = v.InferOutput<typeof tournamentListSchema>;

/** `POST api/tournaments/ID/commands` */
export const tournamentSubmissionSchema = v.object({ id: idSchema, command: commandSchema });
export type TournamentSubmission = v.InferOutput<typeof tournamentSubmissionSchema>;

const tableProgressSchema = v.object({
  table: tableIdSchema,
  /** The seats whose players have not come yet. */
  missing: v.array(countSchema),
  waitingOn: v.array(countSchema),
  /** Site time: when those missing forfeit or, with none, when the turn began. */
  time: v.number(),
});
export type TableProgress = v.InferOutput<typeof tableProgressSchema>;

/** `GET api/tournaments/ID/tables` */
export const runningTablesSchema = v.object({ tables: v.array(tableProgressSchema) });
export type RunningTables = v.InferOutput<typeof runningTablesSchema>;

const viewerSchema = v.picklist(VIEWERS);

export const tournamentWatchSchema = v.object({
  tournament: v.pipe(idSchema, tournamentIdSchema),
  key: v.optional(v.string()),
  resume: v.optional(v.object({ after: countSchema, viewer: viewerSchema })),
});

/** What a socket that watches a tournament is sent. */
export const tournamentMessageSchema = v.variant("type", [
  v.object({
    type: v.literal("welcome"),
    person: v.optional(personIdSchema),
    now: v.number(),
    rights: v.object({ viewer: viewerSchema, isOrganiser: v.boolean(), key: v.optional(v.string()) }),
  }),
  v.object({ type: v.literal("reset"), entries: v.array(entrySchema) }),
  v.object({ type: v.literal("entries"), entries: v.array(entrySchema) }),
  ...SESSION_MESSAGES,
]);
export type TournamentMessage = v.InferOutput<typeof tournamentMessageSchema>;
