import type { Board } from "./board.ts";

/** A node is this much of a board's work: about one stone placed and taken back on a flat board. */
const WORK_PER_NODE = 64;
const WORK_BETWEEN_CLOCK_READINGS = 64 * WORK_PER_NODE;

interface Limits {
  readonly nodes: number;
  /** In `performance.now()` time. */
  readonly deadline: number;
}

/** Tells a search when to stop. */
export class NodeBudget {
  readonly #board: Board;
  readonly #lastWork: number;
  readonly #deadline: number;
  #nextReading = 0;
  #spent = false;

  constructor(board: Board, { nodes, deadline }: Limits) {
    this.#board = board;
    this.#lastWork = board.work + nodes * WORK_PER_NODE;
    this.#deadline = deadline;
  }

  /** Once true, it stays true. */
  isSpent(): boolean {
    const { work } = this.#board;
    if (this.#spent || work < this.#nextReading) return this.#spent;
    this.#nextReading = Math.min(this.#lastWork, work + WORK_BETWEEN_CLOCK_READINGS);
    this.#spent = work >= this.#lastWork || performance.now() >= this.#deadline;
    return this.#spent;
  }

  /** A budget for this fraction of the nodes and the time that are left. */
  share(fraction: number): NodeBudget {
    const now = performance.now();
    const nodes = ((this.#lastWork - this.#board.work) / WORK_PER_NODE) * fraction;
    return new NodeBudget(this.#board, { nodes, deadline: now + (this.#deadline - now) * fraction });
  }
}
