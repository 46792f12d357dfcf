import { drawFrom } from "../../games/crossword/referee.ts";
import { RACK_SIZE } from "../../games/crossword/tiles.ts";
import { sum } from "../../games/list.ts";
import type { Random } from "../../games/random.ts";
import { LINE_COUNT, LINES, type Line } from "./cells.ts";
import { winChance } from "./chances.ts";
import type { Grid } from "./grid.ts";
import type { Move } from "./move.ts";
import type { Ranker } from "./ranker.ts";
import type { Trials } from "./simulation.ts";
import type { Turn } from "./turn.ts";

/** The share of a better reply that is really lost: an opening that the rival does not use is ours next turn. */
const REPLY_WEIGHT = 0.7;

/** After this many deals the trials count for half their full weight; before that they are mostly noise. */
const DEALS_TO_HALF_TRUST = 15;

interface Candidate {
  readonly grid: Grid;
  readonly changedLines: readonly Line[];
  readonly otherLines: readonly Line[];
  /** By deal: the value of the best reply. */
  readonly replies: number[];
}

/**
 * For the middle of the game: measures what each move opens or blocks, by the next player's best reply. A move changes
 * only a third of the lines, so a deal's replies along the others are found once for all the moves.
 */
export class ReplyTrials implements Trials {
  readonly #ranker: Ranker;
  readonly #turn: Turn;
  readonly #lead: number;
  readonly #rivals: number;
  readonly #random: Random;
  readonly #candidates = new Map<Move, Candidate>();
  readonly #repliesByLine = new Float64Array(LINE_COUNT);

  /** `scores` has the mover's first, then the others' in turn. */
  constructor(ranker: Ranker, turn: Turn, scores: readonly number[], random: Random) {
    const [own = 0, ...others] = scores;
    this.#ranker = ranker;
    this.#turn = turn;
    this.#lead = own - Math.max(...others);
    this.#rivals = others.length;
    this.#random = random;
  }

  run(moves: readonly Move[]): void {
    const ranker = this.#ranker;
    ranker.generator.loadRack(drawFrom(this.#turn.unseen, RACK_SIZE, this.#random));
    ranker.valueLeaves();
    for (const line of LINES) this.#repliesByLine[line] = ranker.bestValueAlong(this.#turn.grid, [line]);
    for (const move of moves) {
      const { grid, changedLines, otherLines, replies } = this.#candidate(move);
      let best = Math.max(0, ranker.bestValueAlong(grid, changedLines));
      for (const line of otherLines) best = Math.max(best, this.#repliesByLine[line] ?? 0);
      replies.push(best);
    }
  }

  /** The chance of winning, so that a leader prefers a quiet board and a trailer a wild one. */
  merit(move: Move): number {
    const { replies } = this.#candidate(move);
    if (replies.length === 0) return move.value;
    const trust = replies.length / (replies.length + DEALS_TO_HALF_TRUST);
    const weight = (trust * REPLY_WEIGHT) / this.#rivals;
    const tilesToPlay = this.#turn.unseen.length + move.leave.length;
    const chances = replies.map((reply) => winChance(this.#lead + move.value - weight * reply, tilesToPlay));
    return sum(chances) / chances.length;
  }

  #candidate(move: Move): Candidate {
    const known = this.#candidates.get(move);
    if (known) return known;
    const before = this.#turn.grid;
    const grid = this.#ranker.generator.newGrid();
    grid.follow(before, move.placements);
    const changedLines = LINES.filter((line) => !grid.isSameAlong(line, before));
    const candidate = {
      grid,
      changedLines,
      otherLines: LINES.filter((line) => !changedLines.includes(line)),
      replies: [],
    };
    this.#candidates.set(move, candidate);
    return candidate;
  }
}
