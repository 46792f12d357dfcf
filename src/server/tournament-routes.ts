import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import { LARGEST_ROSTER_BYTES } from "../api/groups.ts";
import type { Receipt } from "../api/http.ts";
import { idSchema } from "../api/socket.ts";
import {
  type CreatedTournament,
  type RunningTables,
  type TournamentList,
  tournamentSubmissionSchema,
} from "../api/tournaments.ts";
import { LANGUAGES } from "../games/game.ts";
import { type TournamentId, tournamentIdSchema } from "../lib/ids.ts";
import { ok } from "../lib/result.ts";
import { planSchema } from "../tournament/setup.ts";
import type { Tournament } from "../tournament/tournament.ts";
import { type TournamentView, viewOf } from "../tournament/view.ts";
import { checkCreationRate, submitToTournament } from "./charges.ts";
import type { Context } from "./context.ts";
import { groupIdOf } from "./group-routes.ts";
import { httpError, parseOrThrow, unwrap } from "./http-error.ts";
import { senderOf, visitorOf } from "./identity.ts";
import { addressOf, charge } from "./limits.ts";
import { standingsCsv } from "./standings-csv.ts";

const paramsSchema = v.object({ tournament: v.pipe(idSchema, tournamentIdSchema) });
const csvQuerySchema = v.object({ lang: v.optional(v.picklist(LANGUAGES)) });

/** Also charges for loading the tournament, whether or not the visitor is then let in, and for its log after `seq`. */
async function tournamentIdOf(request: FastifyRequest, context: Context, seq?: number): Promise<TournamentId> {
  const params = v.safeParse(paramsSchema, request.params);
  if (!params.success) throw httpError("noSuchTournament");
  const entries = await context.tournaments.engine.entriesToRead(params.output.tournament, seq);
  if (entries > 0) charge(request, context.rateLimits.entries, entries);
  return params.output.tournament;
}

export function addTournamentRoutes(app: FastifyInstance, context: Context): void {
  const { tournaments, groupTournaments, rateLimits } = context;
  const forRoster = { bodyLimit: LARGEST_ROSTER_BYTES };

  async function view<Value>(request: FastifyRequest, job: (seen: Tournament) => Value): Promise<Value> {
    const visitor = await visitorOf(request, context);
    return unwrap(await tournaments.view(await tournamentIdOf(request, context, 0), visitor, job));
  }

  app.get("/api/groups/:group/tournaments", async (request): Promise<TournamentList> => {
    const { person } = await visitorOf(request, context);
    return { tournaments: unwrap(await groupTournaments.list(await groupIdOf(request, context), person)) };
  });

  app.post("/api/groups/:group/tournaments", forRoster, async (request): Promise<CreatedTournament> => {
    const { person } = await senderOf(request, context);
    checkCreationRate(request, context);
    const plan = parseOrThrow(planSchema, request.body);
    return unwrap(await tournaments.create(await groupIdOf(request, context), person, plan));
  });

  app.get("/api/tournaments/:tournament", (request): Promise<TournamentView> => view(request, viewOf));

  app.get("/api/tournaments/:tournament/standings.csv", async (request, reply): Promise<string> => {
    const { lang } = parseOrThrow(csvQuerySchema, request.query);
    const csv = await view(request, (seen) => standingsCsv(seen, lang));
    reply.type("text/csv; charset=utf-8").header("content-disposition", 'attachment; filename="standings.csv"');
    return csv;
  });

  app.get("/api/tournaments/:tournament/tables", async (request): Promise<RunningTables> => {
    const { person } = await senderOf(request, context);
    const id = await tournamentIdOf(request, context);
    const tables = unwrap(await tournaments.manage(id, person, ({ openTables }) => ok([...openTables.keys()])));
    if (tables.length > 0) charge(request, rateLimits.entries, tables.length);
    return { tables: await tournaments.rounds.progressOf(tables) };
  });

  app.post("/api/tournaments/:tournament/commands", forRoster, async (request): Promise<Receipt> => {
    const { person } = await senderOf(request, context);
    const submission = parseOrThrow(tournamentSubmissionSchema, request.body);
    const id = await tournamentIdOf(request, context);
    return { seq: unwrap(await submitToTournament(id, person, submission, addressOf(request), context)) };
  });

  app.post("/api/tournaments/:tournament/delete", async (request): Promise<object> => {
    const { person } = await senderOf(request, context);
    unwrap(await tournaments.delete(await tournamentIdOf(request, context), person));
    return {};
  });
}
