import { readFileSync } from "node:fs";
import type { Language } from "../games/game.ts";
import { unpackGraph } from "./file.ts";
import type { WordGraph } from "./graph.ts";

/** The everyday lists, smallest first. Each holds the one before. */
export const GRADES = ["basic", "everyday", "familiar"] as const;
export type Grade = (typeof GRADES)[number];

export type ListKind = "full" | Grade;

const loaded = new Map<string, WordGraph>();

/** Every word that a table accepts by default. */
export function builtInGraph(language: Language): WordGraph {
  return load(graphFile(language, "full"));
}

/** The common, inoffensive words of the built-in list, for the weaker bots. */
export function everydayGraph(language: Language, grade: Grade = "everyday"): WordGraph {
  return load(graphFile(language, grade));
}

export function graphFile(language: Language, kind: ListKind): URL {
  return new URL(`../../data/words/${language}/${kind}.graph`, import.meta.url);
}

function load(file: URL): WordGraph {
  const graph = loaded.get(file.href) ?? unpackGraph(readFileSync(file));
  loaded.set(file.href, graph);
  return graph;
}
