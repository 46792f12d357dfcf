import type { WordList } from "../games/game.ts";

/**
 * A word list as a minimal acyclic graph. A node is the index of its first edge; its edges follow one another in
 * alphabet order, up to the one marked last. Node 0 has no edges, and the root is node 1.
 */
export interface WordGraph {
  /** Upper-case tile letters, at most 32. An edge holds an index into this string. */
  readonly alphabet: string;
  /** Backed by a `SharedArrayBuffer`, so that workers share it. */
  readonly edges: Int32Array;
}

export const NO_NODE = 0;
export const ROOT = 1;

export const LETTER_MASK = 0b1_1111;
export const ENDS_WORD = 0b10_0000;
export const LAST_EDGE = 0b100_0000;
export const TARGET_SHIFT = 7;

/** The edge that leaves `node` by `letter`, or 0. */
function findEdge(edges: Int32Array, node: number, letter: number): number {
  if (node === NO_NODE) return 0;
  for (let index = node; ; index++) {
    const edge = edges[index] ?? LAST_EDGE;
    if ((edge & LETTER_MASK) === letter) return edge;
    if (edge & LAST_EDGE) return 0;
  }
}

export function hasWord({ alphabet, edges }: WordGraph, word: string): boolean {
  let edge = ROOT << TARGET_SHIFT;
  for (const letter of word) edge = findEdge(edges, edge >>> TARGET_SHIFT, alphabet.indexOf(letter));
  return (edge & ENDS_WORD) !== 0;
}

export function asWordList(graph: WordGraph): WordList {
  return { has: (word) => hasWord(graph, word) };
}

export function sharedEdges(count: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(count * Int32Array.BYTES_PER_ELEMENT));
}
