import type { FastifyInstance } from "fastify";
import * as v from "valibot";
import type { RatingDetails, RatingList } from "../api/ratings.ts";
import { GAME_IDS } from "../games/game.ts";
import { personIdSchema } from "../lib/ids.ts";
import type { Context } from "./context.ts";
import { groupIdOf } from "./group-routes.ts";
import { parseOrThrow, unwrap } from "./http-error.ts";
import { visitorOf } from "./identity.ts";

const paramsSchema = v.object({ game: v.picklist(GAME_IDS), person: personIdSchema });
const querySchema = v.object({ before: v.optional(v.pipe(v.string(), v.digits(), v.transform(Number))) });

export function addRatingRoutes(app: FastifyInstance, context: Context): void {
  const { ratings } = context;

  app.get("/api/groups/:group/ratings", async (request): Promise<RatingList> => {
    const { person } = await visitorOf(request, context);
    return unwrap(await ratings.list(await groupIdOf(request, context), person));
  });

  app.get("/api/groups/:group/ratings/:game/:person", async (request): Promise<RatingDetails> => {
    const { person } = await visitorOf(request, context);
    const wanted = { ...parseOrThrow(paramsSchema, request.params), ...parseOrThrow(querySchema, request.query) };
    return unwrap(await ratings.details(await groupIdOf(request, context), person, wanted));
  });
}
