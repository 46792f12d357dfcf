import type { Budget } from "../bot.ts";
import type { Generator } from "./generator.ts";

/** What one search may spend, counted in the generator's nodes. */
export class NodeBudget {
  readonly #generator: Generator;
  readonly #firstNode: number;
  readonly #nodes: number;
  readonly #start = performance.now();
  readonly #milliseconds: number;
  #charged = 0;

  constructor(generator: Generator, nodesAtFullEffort: number, { effort, deadline }: Budget) {
    this.#generator = generator;
    this.#firstNode = generator.nodes;
    this.#nodes = nodesAtFullEffort * effort;
    this.#milliseconds = deadline - this.#start;
  }

  /** For work done outside the generator. */
  charge(nodes: number): void {
    this.#charged += nodes;
  }

  /** Whether that share of the nodes, or of the time, is gone. */
  hasSpent(share = 1): boolean {
    if (this.#generator.nodes - this.#firstNode + this.#charged >= share * this.#nodes) return true;
    return performance.now() - this.#start >= share * this.#milliseconds;
  }
}
