import { createHash } from "node:crypto";
import type { Language } from "../games/game.ts";
import type { WordGraph } from "./graph.ts";

const HASH_DIGITS = 16;

/** The same words give the same graph, and so the same id, however their file was saved. */
export function importedListId(language: Language, graph: WordGraph): string {
  const hash = createHash("sha256").update(graph.edges).digest("hex");
  return `${language}-${hash.slice(0, HASH_DIGITS)}`;
}
