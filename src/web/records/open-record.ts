import * as v from "valibot";
import { createdSchema } from "../../api/http.ts";
import type { GameId } from "../../games/game.ts";
import type { Result } from "../../lib/result.ts";
import { post } from "../net/http.ts";
import { codeHeader } from "../net/site.ts";

const warningSchema = v.object({
  line: v.number(),
  code: v.string(),
  params: v.record(v.string(), v.union([v.string(), v.number()])),
});
const importedSchema = v.object({ ...createdSchema.entries, warnings: v.array(warningSchema) });
export type OpenedRecord = v.InferOutput<typeof importedSchema>;

/** Makes a table of a file. `wordList` is an imported list to review it with. */
export function openRecord(game: GameId, file: Blob, wordList?: string): Promise<Result<OpenedRecord>> {
  const query = wordList ? `?wordList=${wordList}` : "";
  return post(`records/${game}${query}`, importedSchema, { body: file, headers: codeHeader() });
}
