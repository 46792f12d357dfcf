import type { Board } from "../../games/crossword/play.ts";
import type { Tiles } from "../../games/crossword/tiles.ts";
import type { Language } from "../../games/game.ts";
import type { WordGraph } from "../../words/graph.ts";
import { CELL_COUNT, type Cell, LINE_LENGTH, LINES, type Line } from "./cells.ts";
import { Grid, VACANT } from "./grid.ts";
import { DEAD_END, EMPTY_PREFIX, highestBit, type LetterSet, Lexicon, type Prefix } from "./lexicon.ts";
import { PlayList } from "./play-list.ts";
import { type Hand, Rack } from "./rack.ts";
import { NO_STEM, type Stem, Stems } from "./stems.ts";

/**
 * Lists every legal play, by Appel and Jacobson's method: each is found from the first anchor that it covers, as what
 * lies or is laid up to there and then a walk onwards through the lexicon. The walk uses a blank only for a letter
 * that the rack lacks; the play list adds the other ways to lay the same word.
 */
export class Generator {
  /** The prefixes visited so far: a measure of work that is the same on every machine. */
  nodes = 0;
  readonly language: Language;
  readonly rack: Rack;
  /** Overwritten by each search. */
  readonly plays: PlayList;
  readonly #lexicon: Lexicon;
  readonly #stems: Stems;

  // The word being tried.
  #grid: Grid;
  #anchor: Cell = 0;
  #start: Cell = 0;
  #unspelledStem: Stem = NO_STEM;
  readonly #word = new Uint8Array(CELL_COUNT);

  constructor(language: Language, graph: WordGraph) {
    this.language = language;
    this.rack = new Rack(language);
    this.plays = new PlayList(language, this.rack);
    this.#lexicon = new Lexicon(graph);
    this.#stems = new Stems(this.#lexicon);
    this.#grid = this.newGrid();
  }

  newGrid(board: Board = []): Grid {
    return new Grid(this.language, this.#lexicon, board);
  }

  generate(grid: Grid, rack: Tiles): PlayList {
    this.loadRack(rack);
    return this.searchLines(grid, LINES);
  }

  loadRack(tiles: Tiles): void {
    this.rack.load(tiles);
    this.#stems.find(this.rack);
    this.nodes += this.#stems.count;
  }

  /** The plays of the loaded rack along these lines. */
  searchLines(grid: Grid, lines: readonly Line[]): PlayList {
    this.plays.clear();
    this.#grid = grid;
    for (const line of lines) {
      for (let anchors = grid.anchors(line); anchors !== 0; ) {
        const place = highestBit(anchors);
        anchors ^= 1 << place;
        const previousPlace = anchors === 0 ? 0 : highestBit(anchors);
        this.#searchAnchor(line * LINE_LENGTH + place, place - previousPlace);
      }
    }
    return this.plays;
  }

  /** `room` counts the cells from just after the anchor before, or from the edge, up to and including this one. */
  #searchAnchor(anchor: Cell, room: number): void {
    const grid = this.#grid;
    const letters = (grid.allowed[anchor] ?? 0) & this.rack.letters(this.rack.whole);
    this.nodes++;
    if (letters === 0) return;
    this.#anchor = anchor;
    this.#start = grid.runStart(anchor);
    if (this.#start === anchor) {
      this.#tryStems(letters, room);
      return;
    }
    this.#unspelledStem = NO_STEM;
    const prefix = grid.readRun(EMPTY_PREFIX, this.#start);
    if (prefix !== DEAD_END) this.#layTile(anchor, prefix, this.rack.whole);
  }

  #tryStems(lastLetters: LetterSet, room: number): void {
    const stems = this.#stems;
    const after = this.#anchor + 1;
    const allowedAfter = this.#grid.allowed[after] ?? 0;
    const joinsTile = this.#grid.letters[after] !== VACANT;
    for (let untried = lastLetters; untried !== 0; ) {
      const letter = highestBit(untried);
      untried ^= 1 << letter;
      for (let stem = stems.firstEndingIn(letter); stem !== NO_STEM; stem = stems.nextAlike(stem)) {
        if (stems.length(stem) > room) break;
        if (joinsTile && (stems.nextLetters(stem) & allowedAfter) === 0) continue;
        this.#start = after - stems.length(stem);
        this.#unspelledStem = stem;
        this.#goOn(after, stems.prefix(stem), stems.hand(stem));
      }
    }
  }

  /** A tile was laid just before `from`: reads the tiles that follow, then stops there or lays another. */
  #goOn(from: Cell, laid: Prefix, hand: Hand): void {
    const { letters, allowed } = this.#grid;
    const lexicon = this.#lexicon;
    this.nodes++;
    let prefix = laid;
    let cell = from;
    for (let letter = letters[cell] ?? VACANT; letter !== VACANT; letter = letters[++cell] ?? VACANT) {
      prefix = lexicon.tryStep(prefix, letter);
      if (prefix === DEAD_END) return;
    }
    if (lexicon.isWord(prefix)) this.#addWord(cell, hand);
    if (lexicon.nextLetters(prefix) & (allowed[cell] ?? 0) & this.rack.letters(hand)) this.#layTile(cell, prefix, hand);
  }

  #layTile(cell: Cell, prefix: Prefix, hand: Hand): void {
    const lexicon = this.#lexicon;
    const rack = this.rack;
    for (let untried = lexicon.nextLetters(prefix) & (this.#grid.allowed[cell] ?? 0) & rack.letters(hand); untried; ) {
      const letter = highestBit(untried);
      untried ^= 1 << letter;
      this.#word[cell] = letter;
      this.#goOn(cell + 1, lexicon.step(prefix, letter), rack.take(hand, letter));
    }
  }

  #addWord(end: Cell, hand: Hand): void {
    if (end - this.#start === 1) return;
    // Most stems come to nothing, so one is written out only when it first makes a word.
    this.#stems.spell(this.#unspelledStem, this.#word, this.#anchor);
    this.#unspelledStem = NO_STEM;
    this.plays.addWord(this.#grid, this.#word, this.#start, end, hand);
  }
}
