import * as v from "valibot";
import { type PuzzleSource, puzzleSourceSchema, shownPuzzleSchema } from "../../api/puzzles.ts";
import type { Refusal } from "../../lib/result.ts";
import { storedForPerson } from "../kit/stored.ts";
import { request } from "../net/http.ts";
import { navigate } from "../router.ts";

/** Where the latest puzzle came from, and so where the next one does. */
export const latestSource = storedForPerson("puzzleSource", v.nullable(puzzleSourceSchema), null);

export async function openNextPuzzle(source: PuzzleSource, { replace = false } = {}): Promise<Refusal | undefined> {
  const next = await request("puzzles/next", shownPuzzleSchema, { method: "POST", body: source });
  if (!next.ok) return next.refusal;
  latestSource.value = source;
  navigate(`puzzles/${next.value.id}`, { replace });
  return undefined;
}
