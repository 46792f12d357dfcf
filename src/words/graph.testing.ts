import { ENDS_WORD, LAST_EDGE, LETTER_MASK, NO_NODE, ROOT, TARGET_SHIFT, type WordGraph } from "./graph.ts";

/** A graph's words, in the order of its edges. */
export function wordsOf({ alphabet, edges }: WordGraph, longest = Infinity) {
  const words: string[] = [];
  function walk(node: number, prefix: string) {
    if (node === NO_NODE || prefix.length === longest) return;
    for (const edge of edges.subarray(node)) {
      const word = prefix + alphabet[edge & LETTER_MASK];
      if (edge & ENDS_WORD) words.push(word);
      walk(edge >>> TARGET_SHIFT, word);
      if (edge & LAST_EDGE) return;
    }
  }
  walk(ROOT, "");
  return words;
}
