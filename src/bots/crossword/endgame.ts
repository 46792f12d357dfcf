import { rackValue } from "../../games/crossword/tiles.ts";
import type { Grid } from "./grid.ts";
import { bestFirst, isPlay, isSameMove, type Move } from "./move.ts";
import type { NodeBudget } from "./node-budget.ts";
import { HAND_COUNT } from "./rack.ts";
import { LEFTOVER_FACTOR, type Ranker } from "./ranker.ts";
import type { Endgame } from "./turn.ts";

interface Solution {
  readonly best: readonly Move[];
  readonly asked: Move | undefined;
}

const FIRST_WIDTH = 4;
const WIDENING = 2;
/** Each turn further on tries this many times fewer moves, down to the single most promising one. */
const NARROWING = 3;

/** What a rival typically gains from the one turn that it gets before a leave goes out. */
const COST_OF_WAITING = 10;

/** The work of setting up a position, in the generator's nodes. */
const NODES_PER_POSITION = 300;

/**
 * Alpha-beta search that widens instead of deepening: every line is played to the end of the game, at first with few
 * choices at each turn, then with more, until nothing is left out or the budget is spent. A move's value is the
 * spread that it gains from here to the end.
 */
export class EndgameSearch {
  readonly #ranker: Ranker;
  readonly #nodeBudget: NodeBudget;
  /** By turns from the root. */
  readonly #grids: Grid[] = [];
  readonly #scoresByLeave = new Float64Array(HAND_COUNT);
  #leftMovesOut = false;
  #mayStop = false;
  #stopped = false;

  constructor(ranker: Ranker, nodeBudget: NodeBudget) {
    this.#ranker = ranker;
    this.#nodeBudget = nodeBudget;
  }

  /** The best `count` moves, and the value of `asked` wherever it ranks. The narrowest search always finishes. */
  solve(position: Endgame, count: number, asked?: Move): Solution {
    let solution: Solution = { best: [], asked };
    this.#leftMovesOut = true;
    for (let width = Math.max(FIRST_WIDTH, count); this.#leftMovesOut; width *= WIDENING) {
      this.#leftMovesOut = false;
      const best = this.#searchRoot(position, width, count, solution.best);
      const value = asked ? this.#valueMove(position, asked, 0, width, -Infinity, Infinity) : 0;
      if (this.#stopped) break;
      solution = { best, asked: asked && { ...asked, value } };
      this.#mayStop = true;
    }
    return solution;
  }

  /** The leaders of the last round go first, so that the rest are refuted quickly. */
  #searchRoot(position: Endgame, width: number, count: number, leaders: readonly Move[]): Move[] {
    const others = this.#promisingMoves(position, width).filter(
      (move) => !leaders.some((one) => isSameMove(one, move)),
    );
    let best: Move[] = [];
    for (const move of [...leaders, ...others]) {
      const bar = best[count - 1]?.value ?? -Infinity;
      const value = this.#valueMove(position, move, 0, width, bar, Infinity);
      if (this.#stopped) break;
      if (value > bar) best = [...best, { ...move, value }].sort(bestFirst).slice(0, count);
    }
    return best;
  }

  #search(position: Endgame, depth: number, width: number, floor: number, ceiling: number): number {
    this.#stopped ||= this.#mayStop && this.#nodeBudget.hasSpent();
    if (this.#stopped) return 0;
    let best = -Infinity;
    for (const move of this.#promisingMoves(position, width)) {
      best = Math.max(best, this.#valueMove(position, move, depth, width, Math.max(floor, best), ceiling));
      if (best >= ceiling) break;
    }
    return best;
  }

  #valueMove(position: Endgame, move: Move, depth: number, width: number, floor: number, ceiling: number): number {
    const { language, generator } = this.#ranker;
    const { rivalRack } = position;
    if (move.leave === "") return move.score + LEFTOVER_FACTOR * rackValue(language, rivalRack);
    if (!isPlay(move) && position.passEnds) return rackValue(language, rivalRack) - rackValue(language, move.leave);

    const grid = this.#grids[depth] ?? generator.newGrid();
    this.#grids[depth] = grid;
    grid.follow(position.grid, move.placements);
    // The rules ask for two rounds of passes, but the second offers nothing that the first did not.
    const next = { grid, rack: rivalRack, rivalRack: move.leave, passEnds: !isPlay(move) };
    const narrower = Math.ceil(width / NARROWING);
    return move.score - this.#search(next, depth + 1, narrower, move.score - ceiling, move.score - floor);
  }

  #promisingMoves({ grid, rack, rivalRack }: Endgame, width: number): Move[] {
    const ranker = this.#ranker;
    const { count } = ranker.generator.generate(grid, rack);
    this.#nodeBudget.charge(NODES_PER_POSITION);
    ranker.valueLeftovers(rivalRack);
    this.#favourLeavesThatGoOut();
    if (count < width) return [...ranker.bestPlays(grid, width), ranker.pass()];
    this.#leftMovesOut = true;
    return ranker.bestPlays(grid, width);
  }

  /** Tiles that can all be played on the board as it stands will probably go out next turn, and are no burden. */
  #favourLeavesThatGoOut(): void {
    const { generator, handValues } = this.#ranker;
    const { plays, rack } = generator;
    const scores = this.#scoresByLeave.fill(-Infinity);
    for (let play = 0; play < plays.count; play++) {
      scores[plays.kept(play)] = Math.max(scores[plays.kept(play)] ?? 0, plays.score(play));
    }
    for (let kept = 1; kept < rack.whole; kept++) {
      const score = scores[kept] ?? -Infinity;
      if (score === -Infinity) continue;
      const laid = rack.handOf(rack.tilesOf(rack.whole ^ kept));
      handValues[laid] = Math.max(handValues[laid] ?? 0, score - COST_OF_WAITING);
    }
  }
}
