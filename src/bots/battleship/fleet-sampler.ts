import type { Cell } from "../../games/battleship/grid.ts";
import { itemAt } from "../../lib/list.ts";
import type { Random } from "../../lib/random.ts";
import type { Evidence } from "./evidence.ts";
import {
  bitAtRank,
  countIn,
  hasBit,
  type NumberedPlacement,
  type PlacementSet,
  removeAll,
  setOf,
} from "./placement-table.ts";

/** How much more often a placement is tried for each hit that it accounts for. It changes the noise, not the answer. */
const HIT_PULL = 8;

interface Explanation {
  readonly placement: NumberedPlacement;
  readonly pull: number;
}

/**
 * Sequential importance sampling: lays a ship over each hit, then the other ships wherever there is room. A fleet
 * weighs the inverse of its chance of being drawn, so that in the total every fleet that fits counts the same.
 */
export class FleetSampler {
  /** The placements of the latest draw, as bits. */
  readonly fleet: Int32Array;
  readonly #evidence: Evidence;
  readonly #random: Random;
  readonly #explanations: readonly { readonly hit: Cell; readonly options: readonly Explanation[] }[];
  readonly #open: PlacementSet;
  readonly #free: PlacementSet;
  /** Both by ship length. */
  readonly #afloat: Int32Array;
  readonly #toLay: Int32Array;
  #laid = 0;

  constructor(evidence: Evidence, random: Random) {
    const { table, afloat, hits, open } = evidence;
    this.fleet = new Int32Array(afloat.length);
    this.#evidence = evidence;
    this.#random = random;
    this.#explanations = hits.map((hit) => {
      const over = open.filter(({ placement }) => placement.cells.includes(hit));
      return {
        hit,
        options: over.map((option) => ({ placement: option.placement, pull: HIT_PULL ** (option.hits - 1) })),
      };
    });
    this.#open = setOf(
      open.map(({ placement }) => placement),
      table.words,
    );
    this.#free = this.#open.slice();
    this.#afloat = Int32Array.from(table.spans, (_, length) => afloat.filter((other) => other === length).length);
    this.#toLay = this.#afloat.slice();
  }

  /** Gives the weight of the fleet drawn, or 0 for a dead end. */
  draw(): number {
    this.#free.set(this.#open);
    this.#toLay.set(this.#afloat);
    this.#laid = 0;
    let weight = 1;
    for (const { hit, options } of this.#explanations) {
      if (!this.#isExplained(hit)) weight *= this.#layOverHit(options);
      if (weight === 0) return 0;
    }
    for (let length = this.#toLay.length - 1; length > 0; length--) {
      for (let ships = this.#toLay[length] ?? 0; ships > 0 && weight > 0; ships--) weight *= this.#layAnywhere(length);
    }
    return weight;
  }

  #isExplained(hit: Cell): boolean {
    for (let ship = 0; ship < this.#laid; ship++) {
      if (this.#evidence.table.byBit[this.fleet[ship] ?? 0]?.cells.includes(hit)) return true;
    }
    return false;
  }

  #layOverHit(options: readonly Explanation[]): number {
    let total = 0;
    for (const option of options) total += this.#tickets(option);
    let ticket = this.#random(total);
    for (const option of options) {
      ticket -= this.#tickets(option);
      if (ticket >= 0) continue;
      const { length } = option.placement.ship;
      this.#toLay[length] = (this.#toLay[length] ?? 0) - 1;
      this.#take(option.placement, 0);
      return total / option.pull;
    }
    return 0;
  }

  #tickets({ placement, pull }: Explanation): number {
    return hasBit(this.#free, placement.bit) ? pull * (this.#toLay[placement.ship.length] ?? 0) : 0;
  }

  #layAnywhere(length: number): number {
    const { spans, byBit } = this.#evidence.table;
    const span = spans[length];
    if (!span) return 0;
    const choices = countIn(this.#free, span);
    if (choices === 0) return 0;
    // Longer ships come earlier in a set and are all laid by now, so their words can be left stale.
    this.#take(itemAt(byBit, bitAtRank(this.#free, span, this.#random(choices))), span.start);
    return choices;
  }

  #take(placement: NumberedPlacement, fromWord: number): void {
    this.fleet[this.#laid++] = placement.bit;
    removeAll(this.#free, placement.clashes, fromWord);
  }
}
