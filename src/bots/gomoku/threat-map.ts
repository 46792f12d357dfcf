import type { Cell } from "../../games/gomoku/geometry.ts";
import { CellSet, NO_CELL } from "./cell-set.ts";
import { THREAT_COUNT, Threat } from "./combos.ts";

/** The threat that a stone of one player would make on each free cell. */
export class ThreatMap {
  /** The cells that make any threat, and those that make at least a four. */
  readonly threatening: CellSet;
  readonly forcing: CellSet;
  readonly #threats: Uint8Array;
  readonly #counts = new Int32Array(THREAT_COUNT);

  constructor(cellCount: number) {
    this.threatening = new CellSet(cellCount);
    this.forcing = new CellSet(cellCount);
    this.#threats = new Uint8Array(cellCount);
  }

  threatAt(cell: Cell): number {
    return this.#threats[cell] ?? Threat.none;
  }

  /** How many free cells make exactly this threat. */
  count(threat: number): number {
    return this.#counts[threat] ?? 0;
  }

  /** The first cell after `from` that makes exactly this threat, or `NO_CELL`. */
  find(threat: number, from: Cell = NO_CELL): Cell {
    const cells = threat >= Threat.four ? this.forcing : this.threatening;
    let cell = cells.after(from);
    while (cell !== NO_CELL && this.threatAt(cell) !== threat) cell = cells.after(cell);
    return cell;
  }

  canForce(): boolean {
    return this.forcing.after(NO_CELL) !== NO_CELL;
  }

  setThreat(cell: Cell, threat: number): void {
    const before = this.threatAt(cell);
    if (before === threat) return;
    this.#threats[cell] = threat;
    this.#counts[before] = this.count(before) - 1;
    this.#counts[threat] = this.count(threat) + 1;
    if (before === Threat.none || threat === Threat.none) this.threatening.toggle(cell);
    if (before >= Threat.four !== threat >= Threat.four) this.forcing.toggle(cell);
  }
}
