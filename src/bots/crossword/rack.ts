import { BLANK, RACK_SIZE, TILE_SETS, type Tiles } from "../../games/crossword/tiles.ts";
import type { Language } from "../../games/game.ts";
import { EVERY_LETTER, highestBit, type Letter, type LetterSet } from "./lexicon.ts";

/** Some of a rack's tiles: a bit for each place on it. Equal tiles leave in order, so equal leaves are equal hands. */
export type Hand = number;

export const HAND_COUNT = 1 << RACK_SIZE;

/** A rack on which taking a tile, and asking what the rest can spell, are each a look-up. */
export class Rack {
  tiles: Tiles = "";
  whole: Hand = 0;
  blanks: Hand = 0;
  readonly #alphabet: string;
  readonly #placesOfLetter: Uint8Array;
  readonly #lettersOfHand = new Int32Array(HAND_COUNT);

  constructor(language: Language) {
    this.#alphabet = TILE_SETS[language].alphabet;
    this.#placesOfLetter = new Uint8Array(this.#alphabet.length);
  }

  load(tiles: Tiles): void {
    this.tiles = tiles;
    this.whole = (1 << tiles.length) - 1;
    this.blanks = 0;
    this.#placesOfLetter.fill(0);
    for (let place = 0; place < tiles.length; place++) {
      const tile: Hand = 1 << place;
      const letter = this.#alphabet.indexOf(tiles.charAt(place));
      const isBlank = tiles.charAt(place) === BLANK;
      if (isBlank) this.blanks |= tile;
      else this.#placesOfLetter[letter] = this.placesOf(letter) | tile;

      const spells = isBlank ? EVERY_LETTER : 1 << letter;
      for (let others = 0; others < tile; others++) this.#lettersOfHand[others | tile] = this.letters(others) | spells;
    }
  }

  /** The letters that one tile of the hand can be. */
  letters(hand: Hand): LetterSet {
    return this.#lettersOfHand[hand] ?? 0;
  }

  placesOf(letter: Letter): Hand {
    return this.#placesOfLetter[letter] ?? 0;
  }

  /** What is left after laying the letter: with its own tile if there is one, or else with a blank. */
  take(hand: Hand, letter: Letter): Hand {
    return withoutOne(hand, this.placesOf(letter) & hand || this.blanks);
  }

  /** The hand that holds these tiles of the rack. */
  handOf(tiles: Tiles): Hand {
    let hand = 0;
    for (const tile of tiles) {
      let place = this.tiles.indexOf(tile);
      while (hand & (1 << place)) place = this.tiles.indexOf(tile, place + 1);
      hand |= 1 << place;
    }
    return hand;
  }

  tilesOf(hand: Hand): Tiles {
    let tiles = "";
    for (let place = 0; place < this.tiles.length; place++) {
      if (hand & (1 << place)) tiles += this.tiles.charAt(place);
    }
    return tiles;
  }
}

/** The hand must hold at least one of `among`. */
export function withoutOne(hand: Hand, among: Hand): Hand {
  return hand ^ (1 << highestBit(hand & among));
}
