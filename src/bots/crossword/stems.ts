import { highestBit, type Letter, type LetterSet, type Lexicon, type Prefix } from "./lexicon.ts";
import { doubled, FIRST_CAPACITY } from "./play-list.ts";
import type { Hand, Rack } from "./rack.ts";

/** Where a stem's fields start. 0 is the stem of no letters, which also ends every list. */
export type Stem = number;

const NO_STEM: Stem = 0;

const NEXT_LETTERS = 0;
const NEXT_ALIKE = 1;
const LENGTH = 2;
const PREFIX = 3;
const HAND = 4;
const PARENT = 5;
const LAST_LETTER = 6;
const FIELDS = 7;

const MOST_LETTERS = 32;

/**
 * Every beginning of a word that the rack alone can spell. The squares before a play's first anchor are bare, so the
 * same stems serve every anchor on the board, and are found once instead of once an anchor.
 */
export class Stems {
  #fields: Int32Array = new Int32Array(FIRST_CAPACITY);
  #end: Stem = FIELDS;
  readonly #firstEndingIn = new Int32Array(MOST_LETTERS);
  readonly #lastEndingIn = new Int32Array(MOST_LETTERS);
  readonly #lexicon: Lexicon;

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
  }

  get count(): number {
    return this.#end / FIELDS;
  }

  /** Breadth first, so that each list runs from its shortest stem to its longest. */
  find(rack: Rack): void {
    this.#firstEndingIn.fill(NO_STEM);
    this.#lastEndingIn.fill(NO_STEM);
    this.#fields[NO_STEM + NEXT_LETTERS] = this.#lexicon.nextLetters(this.#lexicon.root);
    this.#fields[NO_STEM + PREFIX] = this.#lexicon.root;
    this.#fields[NO_STEM + HAND] = rack.whole;
    this.#end = FIELDS;
    for (let parent = NO_STEM; parent < this.#end; parent += FIELDS) {
      const hand = this.hand(parent);
      for (let untried = this.nextLetters(parent) & rack.letters(hand); untried !== 0; ) {
        const letter = highestBit(untried);
        untried ^= 1 << letter;
        this.#add(parent, letter, rack.take(hand, letter));
      }
    }
  }

  firstEndingIn(letter: Letter): Stem {
    return this.#firstEndingIn[letter] ?? NO_STEM;
  }

  /** The next stem that ends in the same letter. */
  nextAlike(stem: Stem): Stem {
    return this.#fields[stem + NEXT_ALIKE] ?? NO_STEM;
  }

  nextLetters(stem: Stem): LetterSet {
    return this.#fields[stem + NEXT_LETTERS] ?? 0;
  }

  length(stem: Stem): number {
    return this.#fields[stem + LENGTH] ?? 0;
  }

  prefix(stem: Stem): Prefix {
    return this.#fields[stem + PREFIX] ?? 0;
  }

  /** The tiles that the stem leaves. */
  hand(stem: Stem): Hand {
    return this.#fields[stem + HAND] ?? 0;
  }

  /** Writes the stem so that its last letter is at `last`. */
  spell(stem: Stem, letters: Uint8Array, last: number): void {
    for (let part = stem, at = last; part !== NO_STEM; part = this.#fields[part + PARENT] ?? NO_STEM) {
      letters[at--] = this.#fields[part + LAST_LETTER] ?? 0;
    }
  }

  #add(parent: Stem, letter: Letter, hand: Hand): void {
    const stem = this.#end;
    this.#end += FIELDS;
    if (this.#end > this.#fields.length) this.#fields = doubled(this.#fields);
    const fields = this.#fields;
    const prefix = this.#lexicon.step(this.prefix(parent), letter);
    fields[stem + NEXT_LETTERS] = this.#lexicon.nextLetters(prefix);
    fields[stem + NEXT_ALIKE] = NO_STEM;
    fields[stem + LENGTH] = this.length(parent) + 1;
    fields[stem + PREFIX] = prefix;
    fields[stem + HAND] = hand;
    fields[stem + PARENT] = parent;
    fields[stem + LAST_LETTER] = letter;

    const previous = this.#lastEndingIn[letter] ?? NO_STEM;
    if (previous === NO_STEM) this.#firstEndingIn[letter] = stem;
    else fields[previous + NEXT_ALIKE] = stem;
    this.#lastEndingIn[letter] = stem;
  }
}
