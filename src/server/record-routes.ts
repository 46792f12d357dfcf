import type { FastifyInstance } from "fastify";
import * as v from "valibot";
import type { Created } from "../api/http.ts";
import { GAME_IDS, type GameId, LARGEST_RECORD_BYTES, type RecordFormat } from "../games/game.ts";
import { RECORD_FORMATS } from "../games/registry.ts";
import { decodeText } from "../words/text.ts";
import type { Context } from "./context.ts";
import { checkMayCreateTable } from "./creation.ts";
import { senderOf } from "./identity.ts";
import { checked, granted, refused } from "./refusal.ts";
import { gameSeenBy, tableIdOf } from "./table-routes.ts";

const paramsSchema = v.object({ game: v.picklist(GAME_IDS) });
const fileSchema = v.instance(Buffer, "Send the file as application/octet-stream.");

function formatOf(game: GameId): RecordFormat<unknown, unknown> {
  const format = RECORD_FORMATS[game];
  if (!format) throw refused("noRecordFormat");
  return format;
}

export function addRecordRoutes(app: FastifyInstance, context: Context): void {
  const { host } = context;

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

  app.post("/api/records/:game", { bodyLimit: LARGEST_RECORD_BYTES }, async (request): Promise<Created> => {
    const { person } = await senderOf(request, context);
    await checkMayCreateTable(request, context);
    const { game } = checked(paramsSchema, request.params);
    const record = granted(formatOf(game).read(decodeText(checked(fileSchema, request.body))));
    return granted(await host.import(game, record, person));
  });
}
