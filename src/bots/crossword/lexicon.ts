import { ENDS_WORD, LAST_EDGE, LETTER_MASK, ROOT, TARGET_SHIFT, type WordGraph } from "../../words/graph.ts";

/** An index into the alphabet. */
export type Letter = number;

/** A bit for each letter. */
export type LetterSet = number;

/** The letters read so far, as a place in the lexicon. 0 is a dead end: no word, and nothing follows it. */
export type Prefix = number;

export const EVERY_LETTER: LetterSet = -1;

const SLOTS_PER_EDGE = 2;
const TOP_BIT = 31;

// V8 folds a module's private constants into the code that uses them, but loads imported ones each time.
const WORD_FLAG = ENDS_WORD;
const NODE_SHIFT = TARGET_SHIFT;

export function highestBit(bits: number): number {
  return TOP_BIT - Math.clz32(bits);
}

/** Adds neighbouring bits in parallel: pairs, then fours, then bytes. */
function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x5555_5555)) | 0;
  const fours = (pairs & 0x3333_3333) + ((pairs >>> 2) & 0x3333_3333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}

/**
 * A word graph laid out for search. Beside each edge lies the set of letters that can follow it, so most dead ends
 * show without a visit to the next node, and a step is a bit count rather than a scan.
 */
export class Lexicon {
  /** The prefix of no letters. */
  readonly root: Prefix;
  readonly #slots: Int32Array;

  constructor({ edges }: WordGraph) {
    const lettersFrom = new Int32Array(edges.length + 1);
    for (let index = edges.length - 1; index >= ROOT; index--) {
      const edge = edges[index] ?? LAST_EDGE;
      const laterLetters = edge & LAST_EDGE ? 0 : (lettersFrom[index + 1] ?? 0);
      lettersFrom[index] = laterLetters | (1 << (edge & LETTER_MASK));
    }
    this.root = edges.length;
    this.#slots = new Int32Array((this.root + 1) * SLOTS_PER_EDGE);
    for (let index = ROOT; index <= this.root; index++) {
      const edge = index === this.root ? ROOT << TARGET_SHIFT : (edges[index] ?? 0);
      this.#slots[index * SLOTS_PER_EDGE] = edge;
      this.#slots[index * SLOTS_PER_EDGE + 1] = lettersFrom[edge >>> TARGET_SHIFT] ?? 0;
    }
  }

  isWord(prefix: Prefix): boolean {
    return ((this.#slots[prefix * SLOTS_PER_EDGE] ?? 0) & WORD_FLAG) !== 0;
  }

  nextLetters(prefix: Prefix): LetterSet {
    return this.#slots[prefix * SLOTS_PER_EDGE + 1] ?? 0;
  }

  /** For a letter among `nextLetters`. */
  step(prefix: Prefix, letter: Letter): Prefix {
    const node = (this.#slots[prefix * SLOTS_PER_EDGE] ?? 0) >>> NODE_SHIFT;
    return node + countBits(this.nextLetters(prefix) & ~(-1 << letter));
  }

  tryStep(prefix: Prefix, letter: Letter): Prefix {
    return this.nextLetters(prefix) & (1 << letter) ? this.step(prefix, letter) : 0;
  }
}
