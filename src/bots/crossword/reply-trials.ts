import { drawFrom } from "../../games/crossword/referee.ts";
import { RACK_SIZE } from "../../games/crossword/tiles.ts";
import type { Random } from "../../lib/random.ts";
import { LINE_COUNT, LINES, type Line } from "./cells.ts";
import { worthOfLead } from "./chances.ts";
import type { Grid } from "./grid.ts";
import type { Move } from "./move.ts";
import type { Ranker } from "./ranker.ts";
import type { Trials } from "./simulation.ts";
import { leadOf, type Side, type Turn } from "./turn.ts";

/** The share of a better reply that is really lost: an opening that the rival does not use is ours next turn. */
const REPLY_WEIGHT = 0.7;
const TYPICAL_REPLY = 40;

interface Candidate {
  readonly grid: Grid;
  readonly changedLines: readonly Line[];
  readonly otherLines: readonly Line[];
}

/**
 * For the middle of the game: measures what each move opens or blocks, by the next player's best reply. A move changes
 * only a third of the lines, so a deal's replies along the others are found once for all the moves.
 */
export class ReplyTrials implements Trials {
  readonly weightOfStaticValue = 12;
  readonly #ranker: Ranker;
  readonly #turn: Turn;
  readonly #lead: number;
  readonly #replyWeight: number;
  readonly #random: Random;
  readonly #candidates = new Map<Move, Candidate>();
  readonly #repliesByLine = new Float64Array(LINE_COUNT);

  /** `sides` has the mover first, then the others in turn. */
  constructor(ranker: Ranker, turn: Turn, sides: readonly Side[], random: Random) {
    this.#ranker = ranker;
    this.#turn = turn;
    this.#lead = leadOf(sides.map(({ score }) => score));
    // With several rivals, helping the next one matters that much less.
    this.#replyWeight = REPLY_WEIGHT / (sides.length - 1);
    this.#random = random;
  }

  staticWorth(move: Move): number {
    return this.#worth(move, TYPICAL_REPLY);
  }

  run(moves: readonly Move[]): number[] {
    const ranker = this.#ranker;
    ranker.generator.loadRack(drawFrom(this.#turn.unseen, RACK_SIZE, this.#random));
    ranker.valueLeaves();
    for (const line of LINES) this.#repliesByLine[line] = ranker.bestValueAlong(this.#turn.grid, [line]);
    return moves.map((move) => {
      const { grid, changedLines, otherLines } = this.#candidate(move);
      let reply = Math.max(0, ranker.bestValueAlong(grid, changedLines));
      for (const line of otherLines) reply = Math.max(reply, this.#repliesByLine[line] ?? 0);
      return this.#worth(move, reply);
    });
  }

  /** Mostly a chance of winning, so that a leader prefers a quiet board and a trailer a wild one. */
  #worth(move: Move, reply: number): number {
    return worthOfLead(this.#lead + move.value - this.#replyWeight * reply, this.#turn.unseen.length);
  }

  #candidate(move: Move): Candidate {
    const known = this.#candidates.get(move);
    if (known) return known;
    const before = this.#turn.grid;
    const grid = this.#ranker.generator.newGrid();
    grid.follow(before, move.placements);
    const changedLines = LINES.filter((line) => !grid.isSameAlong(line, before));
    const candidate = { grid, changedLines, otherLines: LINES.filter((line) => !changedLines.includes(line)) };
    this.#candidates.set(move, candidate);
    return candidate;
  }
}
