import type { Cell } from "../../games/gomoku/geometry.ts";
import { NO_CELL } from "./cell-set.ts";

const CELL_BITS = 15;
const CELL_MASK = (1 << CELL_BITS) - 1;
const TOP_PRIORITY = CELL_MASK;

/** A crowded cube has thousands of promising cells. Only this many of the best are sure to be kept. */
const MOVES_KEPT = 150;

/** Moves, given out best first. They are not sorted, because a search seldom wants more than the first few. */
export class MoveList {
  /** Each is a priority and a cell in one number. */
  readonly #entries: number[] = [];
  readonly #bonuses: Int32Array | undefined;
  #floor = -Infinity;
  /** Of the move last given out. */
  priority = 0;

  /** With bonuses, each move's priority is raised by that of its cell. */
  constructor(bonuses?: Int32Array) {
    this.#bonuses = bonuses;
  }

  get size(): number {
    return this.#entries.length;
  }

  add(cell: Cell, priority: number): void {
    const entry = (Math.min(TOP_PRIORITY, priority + (this.#bonuses?.[cell] ?? 0)) << CELL_BITS) | cell;
    if (entry < this.#floor || this.#entries.push(entry) < 2 * MOVES_KEPT) return;
    this.#entries.sort((first, second) => second - first).length = MOVES_KEPT;
    this.#floor = this.#entries.at(-1) ?? this.#floor;
  }

  /** Removes the best move, or gives `NO_CELL`. */
  next(): Cell {
    const entries = this.#entries;
    let best = entries.pop();
    if (best === undefined) return NO_CELL;
    for (let index = 0; index < entries.length; index++) {
      const entry: number = entries[index] ?? best;
      if (entry <= best) continue;
      entries[index] = best;
      best = entry;
    }
    this.priority = best >> CELL_BITS;
    return best & CELL_MASK;
  }

  take(most: number): Cell[] {
    return Array.from({ length: Math.min(most, this.size) }, () => this.next());
  }
}
