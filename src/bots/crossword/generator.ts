import type { Board } from "../../games/crossword/play.ts";
import type { Tiles } from "../../games/crossword/tiles.ts";
import type { Language } from "../../games/game.ts";
import type { WordGraph } from "../../words/graph.ts";
import { CELL_COUNT, type Cell, LINE_LENGTH, LINES, type Line, ROWS } from "./cells.ts";
import { Grid } from "./grid.ts";
import { highestBit, type LetterSet, Lexicon, type Prefix } from "./lexicon.ts";
import { PlayList } from "./play-list.ts";
import { type Hand, Rack } from "./rack.ts";
import { type Stem, Stems } from "./stems.ts";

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
  #unspelledStem: Stem = 0;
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
    if (!grid.isEmpty) return this.searchLines(grid, LINES);
    // An empty board is symmetrical, so each opening play down is one across, turned.
    this.searchLines(grid, ROWS).addTurnedCopies();
    return this.plays;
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

  /** `reach` counts the cells from just after the anchor before, or from the edge, up to and including this one. */
  #searchAnchor(anchor: Cell, reach: number): void {
    const grid = this.#grid;
    const letters = (grid.allowed[anchor] ?? 0) & this.rack.letters(this.rack.whole);
    this.nodes++;
    if (letters === 0) return;
    this.#anchor = anchor;
    this.#start = grid.runStart(anchor);
    if (this.#start === anchor) {
      this.#tryStems(letters, reach);
      return;
    }
    this.#unspelledStem = 0;
    const prefix = grid.readRun(this.#lexicon.root, this.#start);
    this.#layEach(letters & this.#lexicon.nextLetters(prefix), anchor, prefix, this.rack.whole);
  }

  #tryStems(lastLetters: LetterSet, reach: number): void {
    const stems = this.#stems;
    const after = this.#anchor + 1;
    const allowedAfter = this.#grid.allowed[after] ?? 0;
    const joinsTile = !this.#grid.isVacant(after);
    for (let untried = lastLetters; untried !== 0; ) {
      const letter = highestBit(untried);
      untried ^= 1 << letter;
      for (let stem = stems.firstEndingIn(letter); stem !== 0; stem = stems.nextAlike(stem)) {
        if (stems.length(stem) > reach) break;
        if (joinsTile && (stems.nextLetters(stem) & allowedAfter) === 0) continue;
        this.#start = after - stems.length(stem);
        this.#unspelledStem = stem;
        this.#goOn(after, stems.prefix(stem), stems.hand(stem));
      }
    }
  }

  /** A tile was laid just before `from`: reads the tiles that follow, then stops there or lays another. */
  #goOn(from: Cell, laid: Prefix, hand: Hand): void {
    const grid = this.#grid;
    const lexicon = this.#lexicon;
    this.nodes++;
    let prefix = laid;
    let cell = from;
    for (; !grid.isVacant(cell); cell++) {
      prefix = lexicon.tryStep(prefix, grid.letters[cell] ?? 0);
      if (prefix === 0) return;
    }
    if (lexicon.isWord(prefix)) this.#addWord(cell, hand);
    const letters = lexicon.nextLetters(prefix) & (grid.allowed[cell] ?? 0) & this.rack.letters(hand);
    if (letters !== 0) this.#layEach(letters, cell, prefix, hand);
  }

  #layEach(letters: LetterSet, cell: Cell, prefix: Prefix, hand: Hand): void {
    for (let untried = letters; untried !== 0; ) {
      const letter = highestBit(untried);
      untried ^= 1 << letter;
      this.#word[cell] = letter;
      this.#goOn(cell + 1, this.#lexicon.step(prefix, letter), this.rack.take(hand, letter));
    }
  }

  #addWord(end: Cell, hand: Hand): void {
    if (end - this.#start === 1) return;
    // Most stems come to nothing, so one is written out only when it first makes a word.
    this.#stems.spell(this.#unspelledStem, this.#word, this.#anchor);
    this.#unspelledStem = 0;
    this.plays.addWord(this.#grid, this.#word, this.#start, end, hand);
  }
}
