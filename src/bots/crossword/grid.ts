import type { Board, Placement } from "../../games/crossword/play.ts";
import { TILE_SETS, tileValue } from "../../games/crossword/tiles.ts";
import type { Language } from "../../games/game.ts";
import {
  CELL_COUNT,
  type Cell,
  isBorder,
  LINE_COUNT,
  LINE_LENGTH,
  type Line,
  lineOf,
  rowCell,
  twinOf,
  WORD_PREMIUMS,
} from "./cells.ts";
import { EVERY_LETTER, highestBit, type LetterSet, type Lexicon, type Prefix } from "./lexicon.ts";

const VACANT = -1;
const NO_CROSS_WORD = -1;

const ALL_BUT_BORDER = (1 << LINE_LENGTH) - 2;
const MIDDLE = LINE_LENGTH / 2;
const NOTHING_RULED_OUT = Int32Array.from({ length: CELL_COUNT }, (_, cell) => (isBorder(cell) ? 0 : EVERY_LETTER));

/** A board that keeps, for each cell, what the word crossing it allows and is worth. */
export class Grid {
  readonly letters = new Int8Array(CELL_COUNT);
  /** The face value of each tile. */
  readonly points = new Uint8Array(CELL_COUNT);
  /** The letters that a word along the line may have here: on a taken cell, only its own. */
  readonly allowed = new Int32Array(CELL_COUNT);
  /** The face value of the tiles that one laid here would join in the crossing line. */
  readonly crossPoints = new Int16Array(CELL_COUNT);
  /** By line, a bit for each taken cell. */
  readonly #taken = new Int32Array(LINE_COUNT);
  #isEmpty = true;

  readonly #language: Language;
  readonly #lexicon: Lexicon;

  constructor(language: Language, lexicon: Lexicon, board: Board) {
    this.#language = language;
    this.#lexicon = lexicon;
    this.load(board);
  }

  load(board: Board): void {
    this.letters.fill(VACANT);
    this.allowed.set(NOTHING_RULED_OUT);
    this.crossPoints.fill(NO_CROSS_WORD);
    this.#taken.fill(0);
    this.#isEmpty = true;
    board.forEach((tile, square) => {
      if (tile) this.#put({ square, letter: tile.letter, blank: tile.blank });
    });
    for (let line = 0; line < LINE_COUNT; line++) this.#checkLine(line);
  }

  /** Becomes `before` with these tiles added. `before` may be this grid itself. */
  follow(before: Grid, placements: readonly Placement[]): void {
    if (before !== this) this.#copy(before);
    for (const placement of placements) this.#put(placement);
    for (const { square } of placements) {
      this.#checkEnds(rowCell(square));
      this.#checkEnds(twinOf(rowCell(square)));
    }
  }

  get isEmpty(): boolean {
    return this.#isEmpty;
  }

  isVacant(cell: Cell): boolean {
    return this.letters[cell] === VACANT;
  }

  hasCrossWord(cell: Cell): boolean {
    return this.crossPoints[cell] !== NO_CROSS_WORD;
  }

  /** A bit for each vacant cell of the line that touches a tile. Every play covers at least one such anchor. */
  anchors(line: Line): number {
    if (this.#isEmpty) return line % LINE_LENGTH === MIDDLE ? 1 << MIDDLE : 0;
    const taken = this.#taken[line] ?? 0;
    const beside = (this.#taken[line - 1] ?? 0) | (this.#taken[line + 1] ?? 0);
    return (beside | (taken << 1) | (taken >> 1)) & ~taken & ALL_BUT_BORDER;
  }

  /** Whether every rack has the same plays along this line on both grids. One must follow from the other. */
  isSameAlong(line: Line, other: Grid): boolean {
    for (let cell = line * LINE_LENGTH; cell < (line + 1) * LINE_LENGTH; cell++) {
      if (this.allowed[cell] !== other.allowed[cell] || this.crossPoints[cell] !== other.crossPoints[cell])
        return false;
    }
    return this.anchors(line) === other.anchors(line) && this.#taken[line] === other.#taken[line];
  }

  /** Of a word from `start` up to `end`. Only the premiums not yet covered count. */
  wordMultiplier(start: Cell, end: Cell): number {
    let multiplier = 1;
    for (let cell = start; cell < end; cell++) {
      if (this.isVacant(cell)) multiplier *= WORD_PREMIUMS[cell] ?? 1;
    }
    return multiplier;
  }

  /** Where the tiles that lie just before `cell` start; `cell` itself if there are none. */
  runStart(cell: Cell): Cell {
    let start = cell;
    while (this.letters[start - 1] !== VACANT) start--;
    return start;
  }

  /** The first cell from `cell` on that has no tile. */
  runEnd(cell: Cell): Cell {
    let end = cell;
    while (this.letters[end] !== VACANT) end++;
    return end;
  }

  /** Continues a prefix with the tiles that lie in a run from `start`. */
  readRun(prefix: Prefix, start: Cell): Prefix {
    let read = prefix;
    for (let cell = start; read !== 0; cell++) {
      const letter = this.letters[cell] ?? VACANT;
      if (letter === VACANT) break;
      read = this.#lexicon.tryStep(read, letter);
    }
    return read;
  }

  #copy(other: Grid): void {
    this.letters.set(other.letters);
    this.points.set(other.points);
    this.allowed.set(other.allowed);
    this.crossPoints.set(other.crossPoints);
    this.#taken.set(other.#taken);
    this.#isEmpty = other.#isEmpty;
  }

  #put({ square, letter, blank }: Placement): void {
    const index = TILE_SETS[this.#language].alphabet.indexOf(letter);
    const points = blank ? 0 : tileValue(this.#language, letter);
    this.#fill(rowCell(square), index, points);
    this.#fill(twinOf(rowCell(square)), index, points);
    this.#isEmpty = false;
  }

  #fill(cell: Cell, letter: number, points: number): void {
    this.letters[cell] = letter;
    this.points[cell] = points;
    this.allowed[cell] = 1 << letter;
    this.#taken[lineOf(cell)] = (this.#taken[lineOf(cell)] ?? 0) | (1 << (cell % LINE_LENGTH));
  }

  #checkLine(line: Line): void {
    const taken = this.#taken[line] ?? 0;
    for (
      let gaps = ((taken << 1) | (taken >> 1)) & ~taken & ALL_BUT_BORDER;
      gaps !== 0;
      gaps ^= 1 << highestBit(gaps)
    ) {
      this.#checkGap(line * LINE_LENGTH + highestBit(gaps));
    }
  }

  #checkEnds(cell: Cell): void {
    const before = this.runStart(cell) - 1;
    const after = this.runEnd(cell);
    if (!isBorder(before)) this.#checkGap(before);
    if (!isBorder(after)) this.#checkGap(after);
  }

  /** A vacant cell next to tiles of its own line constrains the words that cross it. */
  #checkGap(gap: Cell): void {
    const start = this.runStart(gap);
    const end = this.runEnd(gap + 1);
    let points = 0;
    for (let cell = start; cell < end; cell++) {
      if (cell !== gap) points += this.points[cell] ?? 0;
    }
    this.crossPoints[twinOf(gap)] = points;
    this.allowed[twinOf(gap)] = this.#lettersThatFit(this.readRun(this.#lexicon.root, start), gap);
  }

  #lettersThatFit(before: Prefix, gap: Cell): LetterSet {
    const lexicon = this.#lexicon;
    let fitting = 0;
    for (let untried = lexicon.nextLetters(before); untried !== 0; ) {
      const letter = highestBit(untried);
      untried ^= 1 << letter;
      if (lexicon.isWord(this.readRun(lexicon.step(before, letter), gap + 1))) fitting |= 1 << letter;
    }
    return fitting;
  }
}
