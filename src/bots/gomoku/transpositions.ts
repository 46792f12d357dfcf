import type { Cell } from "../../games/gomoku/geometry.ts";
import type { Board, Player } from "./board.ts";
import { NO_CELL } from "./cell-set.ts";
import { highestBit } from "./patterns.ts";

/** What a stored score says of the true one. `exact` is both of the others. */
export const Bound = { lower: 1, upper: 2, exact: 3 } as const;

export const NO_ENTRY = -1;
export const BYTES_PER_ENTRY = 12;

const [CHECK, RESULT, DEPTH, ENTRY_LENGTH] = [0, 1, 2, 3];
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
    return this.#entries[entry + CHECK] === board.check && this.boundAt(entry) !== 0 ? entry : NO_ENTRY;
  }

  store(board: Board, player: Player, depth: number, bound: number, score: number, move: Cell): void {
    const entry = this.#entryFor(board, player);
    this.#entries[entry + CHECK] = board.check;
    this.#entries[entry + RESULT] = (score << 16) | (move - NO_CELL);
    this.#entries[entry + DEPTH] = (Math.ceil(depth * DEPTH_PARTS) << 2) | bound;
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
