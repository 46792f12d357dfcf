import { BLANK, type Tiles } from "../games/crossword/tiles.ts";
import { ENDS_WORD, LAST_EDGE, LETTER_MASK, NO_NODE, ROOT, TARGET_SHIFT, type WordGraph } from "./graph.ts";

const MOST_ANAGRAMS = 100;
/** Shorter words fill a list up to this. */
const FEWEST_SHOWN = 30;

export interface FoundWords {
  /** The longest first. */
  readonly words: string[];
  /** Those left out too. */
  readonly total: number;
}

export function anagramsOf(graph: WordGraph, tiles: Tiles): FoundWords {
  const found = wordsFrom(graph, tiles).sort((one, other) => other.length - one.length);
  const whole = found.filter((word) => word.length === tiles.length).length;
  return { words: found.slice(0, Math.max(FEWEST_SHOWN, Math.min(whole, MOST_ANAGRAMS))), total: found.length };
}

/** Every word that some of these tiles spell, in alphabet order, with a blank's letter in lower case. */
export function wordsFrom({ alphabet, edges }: WordGraph, tiles: Tiles): string[] {
  const words: string[] = [];

  function visit(node: number, prefix: string, left: Tiles): void {
    let edge = node === NO_NODE || left === "" ? LAST_EDGE : 0;
    for (let index = node; !(edge & LAST_EDGE); index++) {
      edge = edges[index] ?? LAST_EDGE;
      const letter = alphabet.charAt(edge & LETTER_MASK);
      const [tile, written] = left.includes(letter) ? [letter, letter] : [BLANK, letter.toLowerCase()];
      if (!left.includes(tile)) continue;
      if (edge & ENDS_WORD) words.push(prefix + written);
      visit(edge >>> TARGET_SHIFT, prefix + written, left.replace(tile, ""));
    }
  }

  visit(ROOT, "", tiles);
  return words;
}
