import type { Cell } from "../../games/gomoku/geometry.ts";
import { highestBit } from "./patterns.ts";

export const NO_CELL = -1;

const WORD_SHIFT = 5;

/** A set of cells as bits, cheap to change and to walk in order. */
export class CellSet {
  readonly #words: Int32Array;

  constructor(cellCount: number) {
    this.#words = new Int32Array((cellCount >> WORD_SHIFT) + 1);
  }

  toggle(cell: Cell): void {
    const index = cell >> WORD_SHIFT;
    this.#words[index] = (this.#words[index] ?? 0) ^ (1 << cell);
  }

  /** The lowest member above `cell`, or `NO_CELL`. Start a walk from `NO_CELL`. */
  after(cell: Cell): Cell {
    const words = this.#words;
    let index = (cell + 1) >> WORD_SHIFT;
    let bits = (words[index] ?? 0) & (-1 << (cell + 1));
    while (bits === 0) {
      if (++index >= words.length) return NO_CELL;
      bits = words[index] ?? 0;
    }
    return (index << WORD_SHIFT) + highestBit(bits & -bits);
  }
}
