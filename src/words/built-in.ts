import { readFileSync } from "node:fs";
import type { Language } from "../games/game.ts";
import { unpackGraph } from "./file.ts";
import type { WordGraph } from "./graph.ts";

export type ListKind = "full" | "everyday";

const loaded = new Map<string, WordGraph>();

/** Every word that a table accepts by default. */
export function builtInGraph(language: Language): WordGraph {
  return load(graphFile(language, "full"));
}

/** The common, inoffensive words of the built-in list, for the easy bot. */
export function everydayGraph(language: Language): WordGraph {
  return load(graphFile(language, "everyday"));
}

export function graphFile(language: Language, kind: ListKind): URL {
  return new URL(`../../data/words/${language}/${kind}.graph`, import.meta.url);
}

function load(file: URL): WordGraph {
  const graph = loaded.get(file.href) ?? unpackGraph(readFileSync(file));
  loaded.set(file.href, graph);
  return graph;
}
