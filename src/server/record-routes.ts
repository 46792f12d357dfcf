import type { FastifyInstance } from "fastify";
import * as v from "valibot";
import type { Imported } from "../api/http.ts";
import type { Requester } from "../bots/pool.ts";
import { GAME_IDS, type GameId, LARGEST_RECORD_BYTES, type RecordFormat } from "../games/game.ts";
import { GAMES, RECORD_FORMATS } from "../games/registry.ts";
import { checkMayCreateTable } from "./charges.ts";
import type { Context } from "./context.ts";
import { httpError, parseOrThrow, unwrap } from "./http-error.ts";
import { senderOf } from "./identity.ts";
import { addressOf, charge } from "./limits.ts";
import { gameSeenBy, tableIdOf } from "./table-routes.ts";

/** What the store takes for an entry besides its event, with its indexes. */
const BYTES_PER_ROW = 200;

const paramsSchema = v.object({ game: v.picklist(GAME_IDS) });
const querySchema = v.object({ wordList: v.optional(v.string()) });
const fileSchema = v.instance(Buffer, "Send the file as application/octet-stream.");

function formatOf(game: GameId): RecordFormat<unknown, unknown> {
  const format = RECORD_FORMATS[game];
  if (!format) throw httpError("noRecordFormat");
  return format;
}

/** A file names no list of this site's, so whoever brings it may choose one for its review. */
async function withWordList(game: GameId, settings: unknown, id: string, { words }: Context): Promise<unknown> {
  const rules = GAMES[game];
  const chosen = v.safeParse(rules.settingsSchema, Object.assign({}, settings, { wordList: { id, name: id } }));
  if (!chosen.success || !(await words.wordsFor(rules, chosen.output))) throw httpError("noSuchWordList");
  return words.withStoredName(rules, chosen.output);
}

export function addRecordRoutes(app: FastifyInstance, context: Context): void {
  const { tables, bots, rateLimits } = context;

  app.addContentTypeParser("application/octet-stream", { parseAs: "buffer" }, (_request, body, done) =>
    done(null, body),
  );

  app.get("/api/tables/:table/record", async (request, reply): Promise<string> => {
    const table = tableIdOf(request);
    const seen = await gameSeenBy(request, context);
    const format = formatOf(seen.game);
    reply.header("content-disposition", `attachment; filename="stolik-${table}.${format.extension}"`);
    return format.write(seen);
  });

  app.post("/api/records/:game", { bodyLimit: LARGEST_RECORD_BYTES }, async (request): Promise<Imported> => {
    const { person } = await senderOf(request, context);
    checkMayCreateTable(request, context);
    const { game } = parseOrThrow(paramsSchema, request.params);
    const file = parseOrThrow(fileSchema, request.body);
    charge(request, rateLimits.importedBytes, file.length);
    const requester: Requester = { address: addressOf(request), priority: "foreground" };
    const read = await bots.run("readRecord", requester, async () => ({ game, file }));
    if (!read) throw httpError("noRecordFormat");
    const { warnings, ...record } = unwrap(read);
    charge(request, rateLimits.importedBytes, JSON.stringify(record).length + record.events.length * BYTES_PER_ROW);
    const { wordList } = parseOrThrow(querySchema, request.query);
    const settings = wordList ? await withWordList(game, record.settings, wordList, context) : record.settings;
    return { ...unwrap(await tables.import(game, { ...record, settings }, person)), warnings };
  });
}
