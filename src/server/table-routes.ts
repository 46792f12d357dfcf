import { unescape as percentDecode } from "node:querystring";
import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import {
  CODE_HEADER,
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
import type { Summary } from "../store/tables.ts";
import type { PersonId, TableId } from "../table/events.ts";
import type { Context } from "./context.ts";
import { cookieOf, isSameSecret, senderOf, setCookie, visitorOf } from "./identity.ts";
import { creationsPerAddress } from "./limits.ts";
import { checked, granted, refused } from "./refusal.ts";

const MOST_SHOWN = { live: 500, finished: 30, listed: 50 };

const paramsSchema = v.object({ table: idSchema });
const querySchema = v.object({ after: v.optional(v.pipe(v.string(), v.digits(), v.toNumber()), "0") });

export function tableIdOf(request: FastifyRequest): TableId {
  const params = v.safeParse(paramsSchema, request.params);
  if (!params.success) throw refused("noSuchTable");
  return params.output.table;
}

export function checkCreateCode(request: FastifyRequest, { settings }: Context): void {
  if (settings.createCode === undefined) return;
  const given = percentDecode(request.headers[CODE_HEADER]?.toString() ?? "");
  if (!isSameSecret(given.trim(), settings.createCode)) throw refused("wrongCode");
}

export function addTableRoutes(app: FastifyInstance, context: Context): void {
  const { host, reviewer, classic } = context;

  app.get("/api/tables", async (request, reply): Promise<Lobby> => {
    const { person } = await visitorOf(request, context);
    const cookie = cookieOf(request.headers, context);
    if (person && cookie) setCookie(reply, cookie, context);
    return lobbyOf(person, context);
  });

  const limited = { config: { rateLimit: creationsPerAddress(context.settings) } };
  app.post("/api/tables", limited, async (request): Promise<Created> => {
    const { person } = await senderOf(request, context);
    checkCreateCode(request, context);
    const { name, ...plan } = checked(newTableSchema, request.body);
    return granted(await host.create(plan, { person, name }, classic));
  });

  app.get("/api/tables/:table", async (request): Promise<TableView> => {
    const { after } = checked(querySchema, request.query);
    return granted(await host.view(tableIdOf(request), await visitorOf(request, context), after));
  });

  app.post("/api/tables/:table/commands", async (request): Promise<Receipt> => {
    const sender = await senderOf(request, context);
    const { id, command } = checked(submissionSchema, request.body);
    return { seq: granted(await host.submit(tableIdOf(request), sender, id, command)) };
  });

  app.post("/api/tables/:table/review", async (request): Promise<Review> => {
    const table = tableIdOf(request);
    const game = granted(await host.game(table, await visitorOf(request, context)));
    return granted(await reviewer.request(table, game));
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
