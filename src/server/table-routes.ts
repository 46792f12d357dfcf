import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import { hintRequestSchema } from "../api/hints.ts";
import {
  type Created,
  type ListedTable,
  newTableSchema,
  type Receipt,
  type Review,
  submissionSchema,
  type TableLists,
  type TableView,
} from "../api/http.ts";
import { idSchema } from "../api/socket.ts";
import type { Hint } from "../games/help.ts";
import { type PersonId, type TableId, tableIdSchema } from "../lib/ids.ts";
import { giveHint } from "../live/hints.ts";
import type { SeenGame } from "../live/table-service.ts";
import type { TableSummary } from "../store/tables.ts";
import { allowsCommand, checkMayCreateTable } from "./charges.ts";
import type { Context } from "./context.ts";
import { httpError, parseOrThrow, unwrap } from "./http-error.ts";
import { senderOf, visitorOf } from "./identity.ts";
import { addressOf, charge } from "./limits.ts";

const MOST_SHOWN = { live: 500, finished: 30, listed: 50 };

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
  if (entries > 0) await charge(request, rateLimits.entries, entries);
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
    await checkMayCreateTable(request, context);
    const { name, ...plan } = parseOrThrow(newTableSchema, request.body);
    return unwrap(await tables.create(plan, { person, name }, classic));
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
    await charge(request, context.rateLimits.coaching);
    await chargeForReading(request, context, 0);
    const asked = { table: tableIdOf(request), sender, turn, address: addressOf(request) };
    return unwrap(await giveHint(tables.engine, context, asked));
  });

  app.post("/api/tables/:table/review", async (request): Promise<Review> => {
    // A view of no entries, to turn away whoever may not see the table.
    await viewOf(request, context, Number.POSITIVE_INFINITY);
    return unwrap(await reviewer.request(tableIdOf(request), addressOf(request), () => gameSeenBy(request, context)));
  });
}

async function listsOf(person: PersonId | undefined, { store, clock }: Context): Promise<TableLists> {
  const shown = ({ id, status, card, waitingOn, updatedAt }: TableSummary): ListedTable => {
    return { id, status, card, updatedAt, waitingOnMe: person !== undefined && waitingOn.includes(person) };
  };
  const live = person ? (await store.tables.live(person, MOST_SHOWN.live)).map(shown) : [];
  live.sort((one, other) => Number(other.waitingOnMe) - Number(one.waitingOnMe) || other.updatedAt - one.updatedAt);
  const finished = person ? (await store.tables.finished(person, MOST_SHOWN.finished)).map(shown) : [];
  const listed = (await store.tables.listed(MOST_SHOWN.listed)).map(shown);
  return { person, now: clock.now(), mine: [...live, ...finished], listed };
}
