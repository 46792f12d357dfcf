import { RACK_SIZE, rackValue, type Tiles, tileValue } from "../../games/crossword/tiles.ts";
import type { Language } from "../../games/game.ts";
import { itemAt } from "../../lib/list.ts";
import type { WordGraph } from "../../words/graph.ts";
import type { Line } from "./cells.ts";
import { Generator } from "./generator.ts";
import type { Grid } from "./grid.ts";
import { type HandValues, type LeaveValues, trainedLeaves } from "./leaves.ts";
import { bestFirst, type Move } from "./move.ts";
import { HAND_COUNT, type Hand } from "./rack.ts";
import type { Turn } from "./turn.ts";

/** Tiles left at the end count against their holder and for whoever went out. */
export const LEFTOVER_FACTOR = 2;

/** Roughly what giving the others one more turn costs, once the bag is empty. */
const COST_OF_STAYING_IN = 10;

const rankers = new WeakMap<WordGraph, Ranker>();

/** Setting one up reads the whole graph, so each graph keeps its own. */
export function rankerFor(language: Language, graph: WordGraph): Ranker {
  const ranker = rankers.get(graph) ?? new Ranker(new Generator(language, graph), trainedLeaves(language));
  rankers.set(graph, ranker);
  return ranker;
}

/** Ranks moves by score plus the worth of the tiles kept, without looking ahead. */
export class Ranker {
  readonly generator: Generator;
  readonly language: Language;
  /** What each hand of the loaded rack is worth keeping. A search may set its own. */
  readonly handValues: HandValues = new Float64Array(HAND_COUNT);
  readonly #leaves: LeaveValues;

  constructor(generator: Generator, leaves: LeaveValues) {
    this.generator = generator;
    this.language = generator.language;
    this.#leaves = leaves;
  }

  /** Up to `count` moves, the best first. A pass is offered only when nothing else is possible. */
  rank(turn: Turn, count: number): Move[] {
    this.generator.generate(turn.grid, turn.rack);
    if (turn.bagSize > 0) this.valueLeaves();
    else this.valueLeftovers(turn.unseen);
    const moves = this.bestPlays(turn.grid, count);
    if (turn.mayExchange) moves.push(this.bestExchange());
    return moves.length > 0 ? moves.sort(bestFirst).slice(0, count) : [this.pass()];
  }

  best(turn: Turn): Move {
    return itemAt(this.rank(turn, 1), 0);
  }

  /** Up to `count` plays, the highest score first. */
  topScoring(grid: Grid, rack: Tiles, count: number): Move[] {
    this.generator.generate(grid, rack);
    this.handValues.fill(0);
    return this.bestPlays(grid, count);
  }

  /** For some tiles of the rack last ranked. */
  worthOfLeave(leave: Tiles): number {
    return this.#worth(this.generator.rack.handOf(leave));
  }

  valueLeaves(): void {
    const { tiles, whole } = this.generator.rack;
    this.#leaves.valueHands(tiles, this.handValues);
    // No game teaches what a whole rack is worth keeping, so it counts as the best that lacks one tile.
    let best = -Infinity;
    for (let place = 0; place < tiles.length; place++) best = Math.max(best, this.#worth(whole ^ (1 << place)));
    if (tiles.length === RACK_SIZE) this.handValues[whole] = best;
  }

  /** For an empty bag: whatever is kept is a burden, and going out collects the others' tiles. */
  valueLeftovers(rivalTiles: Tiles): void {
    const { tiles } = this.generator.rack;
    const values = this.handValues;
    values[0] = -COST_OF_STAYING_IN;
    for (let place = 0; place < tiles.length; place++) {
      const burden = LEFTOVER_FACTOR * tileValue(this.language, tiles.charAt(place));
      for (let others = 0; others < 1 << place; others++) values[others | (1 << place)] = this.#worth(others) - burden;
    }
    values[0] = LEFTOVER_FACTOR * rackValue(this.language, rivalTiles);
  }

  /** The best of the plays last listed, which were found on `grid`. */
  bestPlays(grid: Grid, count: number): Move[] {
    const { plays } = this.generator;
    const byValue = (one: number, other: number): number => this.#valueOfPlay(other) - this.#valueOfPlay(one);
    let leaders: number[] = [];
    let bar = -Infinity;
    for (let play = 0; play < plays.count; play++) {
      if (this.#valueOfPlay(play) <= bar) continue;
      leaders.push(play);
      // Sorting only when the list has doubled keeps this quick for any count.
      if (leaders.length < 2 * count) continue;
      leaders = leaders.sort(byValue).slice(0, count);
      bar = this.#valueOfPlay(itemAt(leaders, count - 1));
    }
    const best = leaders.sort(byValue).slice(0, count);
    return best.map((play) => this.moveOf(play, grid));
  }

  /** One of the plays last listed, which were found on `grid`. */
  moveOf(play: number, grid: Grid): Move {
    const { plays, rack } = this.generator;
    return {
      placements: plays.placements(play, grid),
      exchanged: "",
      leave: rack.tilesOf(plays.kept(play)),
      score: plays.score(play),
      value: this.#valueOfPlay(play),
    };
  }

  /** The value of the loaded rack's best play along these lines; `-Infinity` if it has none. */
  bestValueAlong(grid: Grid, lines: readonly Line[]): number {
    const { count } = this.generator.searchLines(grid, lines);
    let best = -Infinity;
    for (let play = 0; play < count; play++) best = Math.max(best, this.#valueOfPlay(play));
    return best;
  }

  pass(): Move {
    return this.#keeping(this.generator.rack.whole);
  }

  bestExchange(): Move {
    let best: Hand = 0;
    for (let hand = 1; hand < this.generator.rack.whole; hand++) {
      if (this.#worth(hand) > this.#worth(best)) best = hand;
    }
    return this.#keeping(best);
  }

  #keeping(hand: Hand): Move {
    const { rack } = this.generator;
    const exchanged = rack.tilesOf(rack.whole ^ hand);
    return { placements: [], exchanged, leave: rack.tilesOf(hand), score: 0, value: this.#worth(hand) };
  }

  #valueOfPlay(play: number): number {
    const { plays } = this.generator;
    return plays.score(play) + this.#worth(plays.kept(play));
  }

  #worth(hand: Hand): number {
    return this.handValues[hand] ?? 0;
  }
}
