import type { Cell } from "../../games/gomoku/geometry.ts";
import type { Board, Player } from "./board.ts";
import { NO_CELL } from "./cell-set.ts";
import { highestBit } from "./patterns.ts";

/** What a stored score says of the true one. `exact` is both of the others. */
export const Bound = { lower: 1, upper: 2, exact: 3 } as const;

export const NO_ENTRY = -1;
export const BYTES_PER_ENTRY = 16;

const CHECK = 0;
const RESULT = 1;
const DEPTH = 2;
const ESTIMATE = 3;
const ENTRY_LENGTH = 4;
/** Depths are fractions of a move, and are stored in these parts of one. */
const DEPTH_PARTS = 16;
const CAPACITIES = { least: 2 ** 10, most: 2 ** 21 } as const;

/** Remembers what a search found in positions that it may reach again. A newer entry replaces an older one. */
export class Transpositions {
  readonly capacity: number;
  readonly #entries: Int32Array;

  /** The capacity is kept within bounds, and rounded down to a power of two. */
  constructor(capacity: number) {
    this.capacity = 1 << highestBit(Math.min(CAPACITIES.most, Math.max(CAPACITIES.least, capacity)));
    this.#entries = new Int32Array(this.capacity * ENTRY_LENGTH);
  }

  /** The entry for the board with this player to move, or `NO_ENTRY`. */
  find(board: Board, player: Player): number {
    const entry = this.#entryFor(board, player);
    return this.#entries[entry + CHECK] === (board.check | 1) ? entry : NO_ENTRY;
  }

  store(board: Board, player: Player, depth: number, bound: number, score: number, move: Cell, estimate = 0): void {
    const entry = this.#entryFor(board, player);
    this.#entries[entry + CHECK] = board.check | 1;
    this.#entries[entry + RESULT] = (score << 16) | (move - NO_CELL);
    this.#entries[entry + DEPTH] = (Math.ceil(depth * DEPTH_PARTS) << 2) | bound;
    this.#entries[entry + ESTIMATE] = estimate;
  }

  /** An estimate alone takes no entry from the result of a search. */
  storeEstimate(board: Board, player: Player, estimate: number): void {
    if (this.boundAt(this.#entryFor(board, player)) === 0) this.store(board, player, 0, 0, 0, NO_CELL, estimate);
  }

  estimateAt(entry: number): number {
    return this.#entries[entry + ESTIMATE] ?? 0;
  }

  scoreAt(entry: number): number {
    return (this.#entries[entry + RESULT] ?? 0) >> 16;
  }

  moveAt(entry: number): Cell {
    return ((this.#entries[entry + RESULT] ?? 0) & 0xffff) + NO_CELL;
  }

  depthAt(entry: number): number {
    return ((this.#entries[entry + DEPTH] ?? 0) >> 2) / DEPTH_PARTS;
  }

  boundAt(entry: number): number {
    return (this.#entries[entry + DEPTH] ?? 0) & Bound.exact;
  }

  #entryFor(board: Board, player: Player): number {
    return ((board.hash ^ player) & (this.capacity - 1)) * ENTRY_LENGTH;
  }
}
