import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import {
  type Created,
  type ListedTable,
  type Lobby,
  newTableSchema,
  type Receipt,
  type Review,
  submissionSchema,
  type TableView,
} from "../api/http.ts";
import { idSchema } from "../api/socket.ts";
import type { SeenGame } from "../host/host.ts";
import type { Summary } from "../store/tables.ts";
import type { PersonId, TableId } from "../table/events.ts";
import { allowsCommand } from "./command-limits.ts";
import type { Context } from "./context.ts";
import { checkMayCreateTable } from "./creation.ts";
import { cookieOf, senderOf, setCookie, visitorOf } from "./identity.ts";
import { addressOf, charge } from "./limits.ts";
import { checked, granted, refused } from "./refusal.ts";

const MOST_SHOWN = { live: 500, finished: 30, listed: 50 };

const paramsSchema = v.object({ table: idSchema });
const querySchema = v.object({ after: v.optional(v.pipe(v.string(), v.digits(), v.toNumber()), "0") });

export function tableIdOf(request: FastifyRequest): TableId {
  const params = v.safeParse(paramsSchema, request.params);
  if (!params.success) throw refused("noSuchTable");
  return params.output.table;
}

/** Charges for loading the table, whether or not the visitor is then let in, and for its log after `seq`. */
async function chargeForReading(request: FastifyRequest, { host, rations }: Context, seq?: number): Promise<void> {
  const entries = await host.tables.entriesToRead(tableIdOf(request), seq);
  if (entries > 0) await charge(request, rations.entries, entries);
}

async function viewOf(request: FastifyRequest, context: Context, after: number): Promise<TableView> {
  await chargeForReading(request, context, after);
  return granted(await context.host.view(tableIdOf(request), await visitorOf(request, context), after));
}

export async function gameSeenBy(request: FastifyRequest, context: Context): Promise<SeenGame> {
  await chargeForReading(request, context, 0);
  return granted(await context.host.game(tableIdOf(request), await visitorOf(request, context)));
}

export function addTableRoutes(app: FastifyInstance, context: Context): void {
  const { host, reviewer, classic } = context;

  app.get("/api/tables", async (request, reply): Promise<Lobby> => {
    const { person } = await visitorOf(request, context);
    const cookie = cookieOf(request.headers, context);
    if (person && cookie) setCookie(reply, cookie, context);
    return lobbyOf(person, context);
  });

  app.post("/api/tables", async (request): Promise<Created> => {
    const { person } = await senderOf(request, context);
    await checkMayCreateTable(request, context);
    const { name, ...plan } = checked(newTableSchema, request.body);
    return granted(await host.create(plan, { person, name }, classic));
  });

  app.get("/api/tables/:table", async (request): Promise<TableView> => {
    const { after } = checked(querySchema, request.query);
    return viewOf(request, context, after);
  });

  app.post("/api/tables/:table/commands", async (request): Promise<Receipt> => {
    const sender = await senderOf(request, context);
    const { id, command } = checked(submissionSchema, request.body);
    if (!(await allowsCommand(command, tableIdOf(request), addressOf(request), context))) throw refused("slowDown");
    await chargeForReading(request, context);
    return { seq: granted(await host.submit(tableIdOf(request), sender, id, command)) };
  });

  app.post("/api/tables/:table/review", async (request): Promise<Review> => {
    // A view of no entries, to turn away whoever may not see the table.
    await viewOf(request, context, Number.POSITIVE_INFINITY);
    return granted(await reviewer.request(tableIdOf(request), addressOf(request), () => gameSeenBy(request, context)));
  });
}

async function lobbyOf(person: PersonId | undefined, { store, clock }: Context): Promise<Lobby> {
  const shown = ({ id, status, card, waitingOn, updatedAt }: Summary): ListedTable => {
    return { id, status, card, updatedAt, waitingOnMe: person !== undefined && waitingOn.includes(person) };
  };
  const live = person ? (await store.tables.live(person, MOST_SHOWN.live)).map(shown) : [];
  live.sort((one, other) => Number(other.waitingOnMe) - Number(one.waitingOnMe) || other.updatedAt - one.updatedAt);
  const finished = person ? (await store.tables.finished(person, MOST_SHOWN.finished)).map(shown) : [];
  const listed = (await store.tables.listed(MOST_SHOWN.listed)).map(shown);
  return { person, now: clock.now(), mine: [...live, ...finished], listed };
}
