import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import {
  attemptSchema,
  type PuzzleCounts,
  puzzleSourceSchema,
  type ShownPuzzle,
  type Verdict,
} from "../api/puzzles.ts";
import { idSchema } from "../api/socket.ts";
import { PuzzleService } from "../live/puzzle-service.ts";
import type { Context } from "./context.ts";
import { httpError, parseOrThrow, unwrap } from "./http-error.ts";
import { senderOf, visitorOf } from "./identity.ts";
import { addressOf, charge } from "./limits.ts";

const paramsSchema = v.object({ puzzle: idSchema });

function puzzleIdOf(request: FastifyRequest): string {
  const params = v.safeParse(paramsSchema, request.params);
  if (!params.success) throw httpError("noSuchPuzzle");
  return params.output.puzzle;
}

export function addPuzzleRoutes(app: FastifyInstance, context: Context): void {
  const { store, clock, rateLimits } = context;
  const puzzles = new PuzzleService(context);

  app.get("/api/puzzles", async (request): Promise<PuzzleCounts> => {
    const { person } = await visitorOf(request, context);
    return person ? store.puzzles.countsFor(person, clock.realTime()) : { waiting: 0, later: 0, solved: 0 };
  });

  app.post("/api/puzzles/next", async (request): Promise<ShownPuzzle> => {
    const { person } = await visitorOf(request, context);
    const source = parseOrThrow(puzzleSourceSchema, request.body);
    charge(request, rateLimits.coaching);
    return unwrap(await puzzles.next(source, { person, address: addressOf(request) }));
  });

  app.get("/api/puzzles/:puzzle", async (request): Promise<ShownPuzzle> => {
    const { person } = await visitorOf(request, context);
    return unwrap(await puzzles.show(puzzleIdOf(request), person));
  });

  app.post("/api/puzzles/:puzzle/attempts", async (request): Promise<Verdict> => {
    const { person } = await senderOf(request, context);
    const { action } = parseOrThrow(attemptSchema, request.body);
    charge(request, rateLimits.coaching);
    return unwrap(await puzzles.attempt(puzzleIdOf(request), person, addressOf(request), action));
  });
}
