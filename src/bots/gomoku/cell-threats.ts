import type { Cell, Geometry } from "../../games/gomoku/geometry.ts";
import { CellSet } from "./cell-set.ts";
import { censusUnit, comboOf, NO_COMBO, THREAT_OF_COMBO, Threat } from "./combos.ts";
import { NO_SPACE, PATTERN_BITS, PATTERN_MASK, Pattern, type PatternTable } from "./patterns.ts";
import { ThreatMap } from "./threat-map.ts";
import { MOVER, WAITER, type Worth } from "./worth.ts";

/** What the trail keeps of a cell that a stone changes. */
const [CELL, VIEW_INDEX, VIEW, POTENTIAL, CENSUS, COMBO, CHANGE_LENGTH] = [0, 1, 2, 3, 4, 5, 6];

const { ofCombo: WORTH_AS_MOVER } = MOVER;
const { ofCombo: WORTH_AS_WAITER } = WAITER;

/**
 * What every free cell offers one player. A stone changes only the views that reach it, and stones are taken back in
 * reverse order, so the views of an occupied cell are simply left as they were.
 */
export class CellThreats extends ThreatMap {
  /** The free cells with any pattern. */
  readonly promising: CellSet;
  readonly combos: Uint16Array;
  readonly potentials: Int32Array;
  readonly #table: PatternTable;
  readonly #steps: Int32Array;
  readonly #views: Int32Array;
  readonly #censuses: Int32Array;
  #trail = new Int32Array(0);
  /** For each stone added, the length of the trail and the three totals before it. */
  readonly #checkpoints: number[] = [];
  #trailLength = 0;
  #totalPotential = 0;
  #totalAsMover = 0;
  #totalAsWaiter = 0;

  constructor({ cellCount, directions }: Geometry, table: PatternTable, views: Int32Array) {
    super(cellCount);
    this.promising = new CellSet(cellCount);
    this.combos = new Uint16Array(cellCount);
    this.potentials = new Int32Array(cellCount);
    this.#table = table;
    this.#steps = Int32Array.from(directions, ({ step }) => step);
    this.#views = views.slice();
    this.#censuses = new Int32Array(cellCount);
    for (let cell = 0, index = 0; cell < cellCount; cell++) {
      let potential = 0;
      let census = 0;
      for (const end = index + directions.length; index < end; index++) {
        const reading = table.read(views[index] ?? 0);
        potential += reading >> PATTERN_BITS;
        census += censusUnit(reading & PATTERN_MASK);
      }
      this.potentials[cell] = potential;
      this.#totalPotential += potential;
      this.#setCensus(cell, census);
    }
  }

  /** The worth of all free cells together, if this player is to move. */
  get asMover(): number {
    return this.#totalAsMover + this.#totalPotential * MOVER.ofPotential;
  }

  get asWaiter(): number {
    return this.#totalAsWaiter + this.#totalPotential * WAITER.ofPotential;
  }

  worthOf(cell: Cell, { ofCombo, ofPotential }: Worth): number {
    return (ofCombo[this.combos[cell] ?? 0] ?? 0) + (this.potentials[cell] ?? 0) * ofPotential;
  }

  spoilersOf(fork: Cell): Cell[] {
    const spoilers = [fork];
    for (let direction = 0; direction < this.#steps.length; direction++) {
      const view = this.#views[fork * this.#steps.length + direction] ?? 0;
      if ((this.#table.read(view) & PATTERN_MASK) < Pattern.four) continue;
      const step = this.#steps[direction] ?? 0;
      this.#addSpoilers(spoilers, fork, view, 0, step);
      this.#addSpoilers(spoilers, fork, view, this.#table.halfBits, -step);
    }
    return spoilers;
  }

  #addSpoilers(spoilers: Cell[], fork: Cell, view: number, shift: number, step: number): void {
    const otherDirections = (this.#censuses[fork] ?? 0) - censusUnit(this.#table.read(view) & PATTERN_MASK);
    const half = this.#halfOf(view, shift);
    for (let distance = 0; half >> distance > 1; distance++) {
      if ((half >> distance) & 1) continue;
      const pattern = this.#table.read(this.#cutShort(view, shift, distance)) & PATTERN_MASK;
      const threat = THREAT_OF_COMBO[comboOf((otherDirections + censusUnit(pattern)) | 0)] ?? Threat.none;
      if (threat < Threat.fork) spoilers.push(fork + (distance + 1) * step);
    }
  }

  /** Gives the number of views that changed. */
  addStone(cell: Cell, isOwn: boolean): number {
    const steps = this.#steps;
    const table = this.#table;
    const start = this.#trailLength;
    this.#growTrail();
    this.#checkpoints.push(start, this.#totalPotential, this.#totalAsMover, this.#totalAsWaiter);
    this.#totalPotential -= this.potentials[cell] ?? 0;
    this.#weighCombo(cell, NO_COMBO);
    for (let direction = 0; direction < steps.length; direction++) {
      const view = this.#views[cell * steps.length + direction] ?? 0;
      if (table.read(view) === NO_SPACE) continue;
      const step = steps[direction] ?? 0;
      // The cells ahead of the stone see it behind them, and the other way round.
      this.#showStone(cell, direction, step, this.#halfOf(view, 0), table.halfBits, isOwn);
      this.#showStone(cell, direction, -step, view >> table.halfBits, 0, isOwn);
    }
    return (this.#trailLength - start) / CHANGE_LENGTH;
  }

  /** Undoes the latest `addStone`. */
  removeStone(stone: Cell): void {
    const trail = this.#trail;
    const checkpoints = this.#checkpoints;
    const views = this.#views;
    const potentials = this.potentials;
    const censuses = this.#censuses;
    const combos = this.combos;
    this.#totalAsWaiter = checkpoints.pop() ?? 0;
    this.#totalAsMover = checkpoints.pop() ?? 0;
    this.#totalPotential = checkpoints.pop() ?? 0;
    const start = checkpoints.pop() ?? 0;
    for (let change = this.#trailLength - CHANGE_LENGTH; change >= start; change -= CHANGE_LENGTH) {
      const cell = trail[change + CELL] ?? 0;
      const combo = trail[change + COMBO] ?? 0;
      views[trail[change + VIEW_INDEX] ?? 0] = trail[change + VIEW] ?? 0;
      potentials[cell] = trail[change + POTENTIAL] ?? 0;
      censuses[cell] = trail[change + CENSUS] ?? 0;
      if (combos[cell] !== combo) this.#setCombo(cell, combo);
    }
    this.#trailLength = start;
    this.#setCombo(stone, comboOf(censuses[stone] ?? 0));
  }

  /** Makes the stones added so far permanent. */
  forgetTrail(): void {
    this.#trailLength = 0;
    this.#checkpoints.length = 0;
  }

  #growTrail(): void {
    const needed = this.#trailLength + this.#steps.length * 2 * this.#table.reach * CHANGE_LENGTH;
    if (needed <= this.#trail.length) return;
    const longer = new Int32Array(2 * needed);
    longer.set(this.#trail);
    this.#trail = longer;
  }

  /** Updates the free cells in `half` of a new stone's view. In their own views it goes in the half at `shift`. */
  #showStone(stone: Cell, direction: number, step: number, half: number, shift: number, isOwn: boolean): void {
    const table = this.#table;
    const trail = this.#trail;
    const views = this.#views;
    const potentials = this.potentials;
    const censuses = this.#censuses;
    const combos = this.combos;
    const directionCount = this.#steps.length;
    for (let distance = 0; half >> distance > 1; distance++) {
      if ((half >> distance) & 1) continue;
      const cell = stone + (distance + 1) * step;
      const index = cell * directionCount + direction;
      const view = views[index] ?? 0;
      const potential = potentials[cell] ?? 0;
      const census = censuses[cell] ?? 0;

      const change = this.#trailLength;
      trail[change + CELL] = cell;
      trail[change + VIEW_INDEX] = index;
      trail[change + VIEW] = view;
      trail[change + POTENTIAL] = potential;
      trail[change + CENSUS] = census;
      trail[change + COMBO] = combos[cell] ?? 0;
      this.#trailLength = change + CHANGE_LENGTH;

      const newView = isOwn ? view | (1 << (shift + distance)) : this.#cutShort(view, shift, distance);
      const before = table.read(view);
      const after = table.read(newView);
      const gain = (after >> PATTERN_BITS) - (before >> PATTERN_BITS);
      views[index] = newView;
      potentials[cell] = potential + gain;
      this.#totalPotential += gain;
      if (((before ^ after) & PATTERN_MASK) === 0) continue;
      this.#setCensus(cell, (census + censusUnit(after & PATTERN_MASK) - censusUnit(before & PATTERN_MASK)) | 0);
    }
  }

  #halfOf(view: number, shift: number): number {
    return (view >> shift) & ((1 << this.#table.halfBits) - 1);
  }

  /** The view with an obstacle at this distance in the half at `shift`. */
  #cutShort(view: number, shift: number, distance: number): number {
    const obstacle = 1 << (shift + distance);
    const hidden = (1 << (shift + this.#table.halfBits)) - obstacle;
    return (view & ~hidden) | obstacle;
  }

  #setCensus(cell: Cell, census: number): void {
    this.#censuses[cell] = census;
    this.#weighCombo(cell, comboOf(census));
  }

  /** Sets the combo, and the totals with it. */
  #weighCombo(cell: Cell, combo: number): void {
    const before = this.combos[cell] ?? NO_COMBO;
    this.#totalAsMover += (WORTH_AS_MOVER[combo] ?? 0) - (WORTH_AS_MOVER[before] ?? 0);
    this.#totalAsWaiter += (WORTH_AS_WAITER[combo] ?? 0) - (WORTH_AS_WAITER[before] ?? 0);
    this.#setCombo(cell, combo);
  }

  #setCombo(cell: Cell, combo: number): void {
    const before = this.combos[cell] ?? NO_COMBO;
    this.combos[cell] = combo;
    if ((before === NO_COMBO) !== (combo === NO_COMBO)) this.promising.toggle(cell);
    this.setThreat(cell, THREAT_OF_COMBO[combo] ?? Threat.none);
  }
}
