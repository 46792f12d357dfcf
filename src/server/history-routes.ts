import type { FastifyInstance } from "fastify";
import * as v from "valibot";
import { type Block, blockSchema, type Figures, type GamePage, type Opponents } from "../api/history.ts";
import { idSchema } from "../api/socket.ts";
import { GAME_IDS } from "../games/game.ts";
import { tableIdSchema } from "../lib/ids.ts";
import { figuresOf, gamesOf, opponentsOf } from "../live/history.ts";
import { block } from "../live/invitations.ts";
import type { Context } from "./context.ts";
import { parseOrThrow, unwrap } from "./http-error.ts";
import { senderOf } from "./identity.ts";
import { charge } from "./limits.ts";

const GAMES_ON_A_PAGE = 20;
/** About what the figures or the opponents read at most. A row costs much the same as an entry of a log. */
const ROWS_IN_AN_OVERVIEW = 200;

const filterSchema = v.object({ game: v.optional(v.picklist(GAME_IDS)), opponent: v.optional(idSchema) });

const positionSchema = v.pipe(
  v.string(),
  v.regex(/^\d{1,15}\.[\w-]{1,64}$/, "It must be the `next` of an earlier answer."),
  v.transform((text) => text.split(".")),
  v.transform(([time, id]) => ({ ended_at: Number(time), log_id: v.parse(tableIdSchema, id) })),
);

const pageQuerySchema = v.object({ ...filterSchema.entries, before: v.optional(positionSchema) });

export function addHistoryRoutes(app: FastifyInstance, context: Context): void {
  const { store, tables, rateLimits } = context;

  app.get("/api/games", async (request): Promise<GamePage> => {
    const { person } = await senderOf(request, context);
    const { before, ...filter } = parseOrThrow(pageQuerySchema, request.query);
    const { games, next } = await gamesOf(store, person, filter, GAMES_ON_A_PAGE, before);
    return { person, games, next: next && `${next.ended_at}.${next.log_id}` };
  });

  app.get("/api/figures", async (request): Promise<Figures> => {
    const { person } = await senderOf(request, context);
    charge(request, rateLimits.entries, ROWS_IN_AN_OVERVIEW);
    return figuresOf(store, person, parseOrThrow(filterSchema, request.query));
  });

  app.get("/api/opponents", async (request): Promise<Opponents> => {
    const { person } = await senderOf(request, context);
    charge(request, rateLimits.entries, ROWS_IN_AN_OVERVIEW);
    return { opponents: await opponentsOf(store, person) };
  });

  app.post("/api/blocks", async (request): Promise<Block> => {
    const { person } = await senderOf(request, context);
    const wanted = parseOrThrow(blockSchema, request.body);
    if (wanted.blocked) unwrap(await block(context, tables, person, wanted.person));
    else await store.blocks.remove(person, wanted.person);
    return wanted;
  });
}
