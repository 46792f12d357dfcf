import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import { hintRequestSchema } from "../api/hints.ts";
import {
  type Created,
  newTableSchema,
  type Receipt,
  type Review,
  submissionSchema,
  type TableView,
} from "../api/http.ts";
import type { TableLists } from "../api/lists.ts";
import { idSchema } from "../api/socket.ts";
import type { Hint } from "../games/help.ts";
import { type TableId, tableIdSchema } from "../lib/ids.ts";
import { giveHint } from "../live/hints.ts";
import { inviteesOf } from "../live/invitations.ts";
import { listsOf } from "../live/table-lists.ts";
import type { SeenGame } from "../live/table-service.ts";
import { allowsCommand, checkMayCreateTable } from "./charges.ts";
import type { Context } from "./context.ts";
import { httpError, parseOrThrow, unwrap } from "./http-error.ts";
import { senderOf, visitorOf } from "./identity.ts";
import { addressOf, charge } from "./limits.ts";
import { unlessInPlay } from "./study-guard.ts";

const paramsSchema = v.object({ table: v.pipe(idSchema, tableIdSchema) });
const querySchema = v.object({ after: v.optional(v.pipe(v.string(), v.digits(), v.toNumber()), "0") });

export function tableIdOf(request: FastifyRequest): TableId {
  const params = v.safeParse(paramsSchema, request.params);
  if (!params.success) throw httpError("noSuchTable");
  return params.output.table;
}

/** Charges for loading the table, whether or not the visitor is then let in, and for its log after `seq`. */
async function chargeForReading(request: FastifyRequest, { tables, rateLimits }: Context, seq?: number): Promise<void> {
  const entries = await tables.engine.entriesToRead(tableIdOf(request), seq);
  if (entries > 0) charge(request, rateLimits.entries, entries);
}

async function viewOf(request: FastifyRequest, context: Context, after: number): Promise<TableView> {
  await chargeForReading(request, context, after);
  return unwrap(await context.tables.view(tableIdOf(request), await visitorOf(request, context), after));
}

export async function gameSeenBy(request: FastifyRequest, context: Context): Promise<SeenGame> {
  await chargeForReading(request, context, 0);
  return unwrap(await context.tables.game(tableIdOf(request), await visitorOf(request, context)));
}

export function addTableRoutes(app: FastifyInstance, context: Context): void {
  const { tables, reviewer, classic } = context;

  app.get("/api/tables", async (request): Promise<TableLists> => {
    const { person } = await visitorOf(request, context);
    return listsOf(person, context);
  });

  app.post("/api/tables", async (request): Promise<Created> => {
    const { person } = await senderOf(request, context);
    checkMayCreateTable(request, context);
    const { name, invite, ...plan } = parseOrThrow(newTableSchema, request.body);
    const invitees = unwrap(await inviteesOf(context.store, person, invite));
    return unwrap(await tables.create(plan, { person, name, invitees }, classic));
  });

  app.get("/api/tables/:table", async (request): Promise<TableView> => {
    const { after } = parseOrThrow(querySchema, request.query);
    return viewOf(request, context, after);
  });

  app.post("/api/tables/:table/commands", async (request): Promise<Receipt> => {
    const sender = await senderOf(request, context);
    const { id, command } = parseOrThrow(submissionSchema, request.body);
    if (!(await allowsCommand(command, tableIdOf(request), addressOf(request), context))) throw httpError("slowDown");
    await chargeForReading(request, context);
    return { seq: unwrap(await tables.submit(tableIdOf(request), sender, id, command)) };
  });

  app.post("/api/tables/:table/hint", async (request): Promise<Hint> => {
    const sender = await senderOf(request, context);
    const { turn } = parseOrThrow(hintRequestSchema, request.body);
    charge(request, context.rateLimits.coaching);
    await chargeForReading(request, context, 0);
    const asked = { table: tableIdOf(request), sender, turn, address: addressOf(request) };
    return unwrap(await giveHint(tables.engine, context, asked));
  });

  app.post("/api/tables/:table/review", async (request): Promise<Review> => {
    // A view of no entries, to turn away whoever may not see the table.
    await viewOf(request, context, Number.POSITIVE_INFINITY);
    const readGame = async (): Promise<SeenGame> => unlessInPlay(await gameSeenBy(request, context), request, context);
    return unwrap(await reviewer.request(tableIdOf(request), addressOf(request), readGame));
  });
}
