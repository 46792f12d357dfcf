import type { Placement } from "../../games/crossword/play.ts";
import { BINGO_BONUS, RACK_SIZE, TILE_SETS, tileValue } from "../../games/crossword/tiles.ts";
import type { Language } from "../../games/game.ts";
import { type Cell, FIRST_COLUMN, LETTER_PREMIUMS, lineOf, squareOf, turned, WORD_PREMIUMS } from "./cells.ts";
import type { Grid } from "./grid.ts";
import { type Hand, type Rack, withoutOne } from "./rack.ts";

/** Of an array that grows as it fills. */
export const FIRST_CAPACITY = 4096;

export function doubled(numbers: Int32Array): Int32Array {
  const larger = new Int32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

const SCORE = 0;
const KEPT = 1;
const START = 2;
/** A bit for each tile laid, in order, that is a blank. */
const BLANKS = 3;
/** Where the letters laid start in `#letters`. */
const SPELLING = 4;
const FIELDS = 5;

const END_OF_SPELLING = -1;

/** Scored plays of one rack, known by their index. Listing them makes no objects. */
export class PlayList {
  count = 0;
  #fields: Int32Array = new Int32Array(FIRST_CAPACITY);
  #letters: Int32Array = new Int32Array(FIRST_CAPACITY);
  #lettersEnd = 0;

  // The word being added: where it starts, and what each tile laid would score if it were no blank.
  #start: Cell = 0;
  #spelling = 0;
  #tileCount = 0;
  readonly #tileScores = new Int32Array(RACK_SIZE);

  readonly #alphabet: string;
  readonly #values: Uint8Array;
  readonly #rack: Rack;

  constructor(language: Language, rack: Rack) {
    this.#alphabet = TILE_SETS[language].alphabet;
    this.#values = Uint8Array.from(this.#alphabet, (letter) => tileValue(language, letter));
    this.#rack = rack;
  }

  clear(): void {
    this.count = 0;
    this.#lettersEnd = 0;
  }

  score(play: number): number {
    return this.#fields[play * FIELDS + SCORE] ?? 0;
  }

  kept(play: number): Hand {
    return this.#fields[play * FIELDS + KEPT] ?? 0;
  }

  tileCount(play: number): number {
    const spelling = this.#fields[play * FIELDS + SPELLING] ?? 0;
    return this.#letters.indexOf(END_OF_SPELLING, spelling) - spelling;
  }

  /** How many words the play forms besides its own. `grid` is the one on which it was found. */
  crossWords(play: number, grid: Grid): number {
    let count = 0;
    let cell = this.#fields[play * FIELDS + START] ?? 0;
    for (let tiles = this.tileCount(play); tiles > 0; tiles--, cell++) {
      cell = grid.runEnd(cell);
      if (grid.hasCrossWord(cell)) count++;
    }
    return count;
  }

  /** `grid` is the one on which the play was found. */
  placements(play: number, grid: Grid): Placement[] {
    const blanks = this.#fields[play * FIELDS + BLANKS] ?? 0;
    const spelling = this.#fields[play * FIELDS + SPELLING] ?? 0;
    const placements: Placement[] = [];
    for (let cell = this.#fields[play * FIELDS + START] ?? 0; ; cell++) {
      const letter = this.#letters[spelling + placements.length] ?? END_OF_SPELLING;
      if (letter === END_OF_SPELLING) return placements;
      cell = grid.runEnd(cell);
      const blank = (blanks & (1 << placements.length)) !== 0;
      placements.push({ square: squareOf(cell), letter: this.#alphabet.charAt(letter), blank });
    }
  }

  /** Adds each way to lay the word that runs from `start` up to `end`. `word` gives the letters by cell. */
  addWord(grid: Grid, word: Uint8Array, start: Cell, end: Cell, kept: Hand): void {
    const spelling = this.#lettersEnd;
    if (spelling + RACK_SIZE >= this.#letters.length) this.#letters = doubled(this.#letters);
    const multiplier = grid.wordMultiplier(start, end);

    let score = 0;
    let tileCount = 0;
    let crosses = false;
    for (let cell = start; cell < end; cell++) {
      if (!grid.isVacant(cell)) {
        score += (grid.points[cell] ?? 0) * multiplier;
        continue;
      }
      let timesCounted = multiplier;
      if (grid.hasCrossWord(cell)) {
        const crossMultiplier = WORD_PREMIUMS[cell] ?? 1;
        timesCounted += crossMultiplier;
        score += (grid.crossPoints[cell] ?? 0) * crossMultiplier;
        crosses = true;
      }
      const letter = word[cell] ?? 0;
      const tileScore = (this.#values[letter] ?? 0) * (LETTER_PREMIUMS[cell] ?? 1) * timesCounted;
      score += tileScore;
      this.#tileScores[tileCount] = tileScore;
      this.#letters[spelling + tileCount++] = letter;
    }

    // One tile that makes a word both ways is one play, which its row has already given.
    if (tileCount === 1 && crosses && lineOf(start) >= FIRST_COLUMN) return;
    if (tileCount === RACK_SIZE) score += BINGO_BONUS;
    this.#letters[spelling + tileCount] = END_OF_SPELLING;
    this.#lettersEnd += tileCount + 1;
    this.#start = start;
    this.#spelling = spelling;
    this.#tileCount = tileCount;
    if (this.#rack.blanks === 0) this.#add(score, kept, 0);
    else this.#addWithBlanks(0, score, this.#rack.whole, 0);
  }

  /** Adds the mirror image of each play, which must all run across. */
  addTurnedCopies(): void {
    const length = this.count * FIELDS;
    if (2 * length > this.#fields.length) this.#fields = doubled(this.#fields);
    const fields = this.#fields.copyWithin(length, 0, length);
    for (let at = length + START; at < 2 * length; at += FIELDS) fields[at] = turned(fields[at] ?? 0);
    this.count *= 2;
  }

  /** Each letter from `from` on may be its own tile or a blank. */
  #addWithBlanks(from: number, score: number, hand: Hand, blanks: number): void {
    const rack = this.#rack;
    let left = hand;
    for (let tile = from; tile < this.#tileCount; tile++) {
      if (left & rack.blanks) {
        const lessScore = score - (this.#tileScores[tile] ?? 0);
        this.#addWithBlanks(tile + 1, lessScore, withoutOne(left, rack.blanks), blanks | (1 << tile));
      }
      const places = rack.placesOf(this.#letters[this.#spelling + tile] ?? 0);
      if ((left & places) === 0) return;
      left = withoutOne(left, places);
    }
    this.#add(score, left, blanks);
  }

  #add(score: number, kept: Hand, blanks: number): void {
    const at = this.count++ * FIELDS;
    if (at + FIELDS > this.#fields.length) this.#fields = doubled(this.#fields);
    const fields = this.#fields;
    fields[at + SCORE] = score;
    fields[at + KEPT] = kept;
    fields[at + START] = this.#start;
    fields[at + BLANKS] = blanks;
    fields[at + SPELLING] = this.#spelling;
  }
}
