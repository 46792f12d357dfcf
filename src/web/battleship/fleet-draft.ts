import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Cell } from "../../games/battleship/grid.ts";
import { randomFleet } from "../../games/battleship/random-fleet.ts";
import { FLEET_RULES, type FleetPreset } from "../../games/battleship/settings.ts";
import {
  cellsOf,
  DIRECTIONS,
  type Direction,
  fitsOnGrid,
  isStraight,
  type StraightShip,
} from "../../games/battleship/ship.ts";
import { itemAt } from "../../lib/list.ts";
import type { Draft } from "../game-ui.ts";
import { crosswise, shipThrough, turnedShip } from "./ship-position.ts";

type StraightPreset = Exclude<FleetPreset, "bent">;

/** A ship, and the mast that it was taken by. */
interface Grip {
  readonly index: number;
  readonly mast: number;
}

/**
 * A fleet of straight ships being arranged. Its ships always lie on the grid, longest first, but they may break the other rules: on a
 * crowded grid the way from one legal fleet to the next often leads through an illegal one.
 */
export class FleetDraft {
  readonly preset: StraightPreset;

  readonly #laid = signal<readonly StraightShip[]>([]);
  readonly #earlier = signal<readonly (readonly StraightShip[])[]>([]);
  readonly #grip = signal<Grip>();
  /** Where the gripped ship would land. */
  readonly #held = signal<StraightShip>();
  readonly #heading = signal<Direction>("across");

  constructor(preset: StraightPreset, ships: readonly StraightShip[]) {
    this.preset = preset;
    this.#laid.value = ships;
  }

  get laid(): readonly StraightShip[] {
    return this.#laid.value;
  }

  /** The laid ships, with one in the hand where it would land. */
  get ships(): readonly StraightShip[] {
    const { chosen, held } = this;
    return held && chosen !== undefined ? this.laid.toSpliced(chosen, 1, held) : this.laid;
  }

  /** The index of the ship last handled. */
  get chosen(): number | undefined {
    return this.#grip.value?.index;
  }

  get held(): StraightShip | undefined {
    return this.#held.value;
  }

  /** Nothing once the whole fleet is laid. */
  get nextLength(): number | undefined {
    return FLEET_RULES[this.preset].lengths[this.laid.length];
  }

  get canUndo(): boolean {
    return this.#earlier.value.length > 0;
  }

  /** Of ships that overlap, the shortest, which is drawn on top. */
  shipAt(cell: Cell): StraightShip | undefined {
    return this.laid.findLast((ship) => cellsOf(ship).includes(cell));
  }

  /** The next ship, as it would be laid from this cell. */
  nextShipAt(cell: Cell): StraightShip | undefined {
    const length = this.nextLength;
    if (length === undefined || this.shipAt(cell)) return undefined;
    return shipThrough(cell, 0, { length, direction: this.#heading.value });
  }

  /** Turns the ship on the cell. On water it lays the next ship, or else brings the chosen one. */
  tap(cell: Cell): void {
    if (!this.held && this.shipAt(cell)) {
      this.turnAt(cell);
      return;
    }
    if (this.held || !this.lift(cell)) this.carryTo(cell);
    this.putDown();
  }

  /** Takes up the ship on the cell, or on water the next to be laid. Gives the ship, if there is one. */
  lift(cell: Cell): StraightShip | undefined {
    const laid = this.shipAt(cell);
    const ship = laid ?? this.nextShipAt(cell);
    if (!ship) return undefined;
    this.#grip.value = { index: laid ? this.laid.indexOf(laid) : this.laid.length, mast: cellsOf(ship).indexOf(cell) };
    this.#held.value = ship;
    return ship;
  }

  /** Takes up the next ship to be laid, away from the grid. */
  liftNext(): StraightShip | undefined {
    const length = this.nextLength;
    if (length === undefined) return undefined;
    this.#grip.value = { index: this.laid.length, mast: 0 };
    this.#held.value = shipThrough(0, 0, { length, direction: this.#heading.value });
    return this.held;
  }

  holdAt(ship: StraightShip): void {
    this.#held.value = ship;
  }

  carryTo(cell: Cell): void {
    const grip = this.#grip.value;
    if (grip) this.holdAt(shipThrough(cell, grip.mast, itemAt(this.ships, grip.index)));
  }

  putDown(): void {
    this.#change(this.ships);
    this.#held.value = undefined;
  }

  putBack(): void {
    if (this.chosen === this.laid.length) this.#grip.value = undefined;
    this.#held.value = undefined;
  }

  /** Turns the ship in the hand or on the cell about that cell. On water it turns the next to be laid, or else the chosen one. */
  turnAt(cell: Cell): void {
    if (this.held) {
      this.#turnHeld(cell);
    } else if (this.shipAt(cell)) {
      this.lift(cell);
      this.#turnHeld(cell);
      this.putDown();
    } else if (this.nextLength === undefined) {
      this.turnChosen();
    } else {
      this.#heading.value = crosswise(this.#heading.value);
    }
  }

  turnChosen(): void {
    const grip = this.#grip.value;
    if (!grip) return;
    const ship = itemAt(this.ships, grip.index);
    this.holdAt(ship);
    this.#turnHeld(itemAt(cellsOf(ship), grip.mast));
    this.putDown();
  }

  /** With a whole fleet, or with none to start laying by hand. */
  replace(ships: readonly StraightShip[]): void {
    this.#letGo();
    this.#change(ships);
  }

  undo(): void {
    this.#letGo();
    this.#laid.value = this.#earlier.value.at(-1) ?? this.laid;
    this.#earlier.value = this.#earlier.value.slice(0, -1);
  }

  #turnHeld(pivot: Cell): void {
    const { chosen: index, held } = this;
    if (index === undefined || !held || held.length === 1) return;
    // A second turn takes the first one back, even if that one had to slide the ship.
    const former = this.#earlier.value.at(-1)?.[index];
    const turnsBack = former && former.direction !== held.direction && cellsOf(former).includes(pivot);
    const turned = turnsBack ? former : turnedShip(this.ships, index, pivot, this.preset);
    this.#grip.value = { index, mast: cellsOf(turned).indexOf(pivot) };
    this.#heading.value = turned.direction;
    this.holdAt(turned);
  }

  #letGo(): void {
    this.#grip.value = undefined;
    this.#held.value = undefined;
  }

  #change(ships: readonly StraightShip[]): void {
    const isUnmoved = ({ cell, direction }: StraightShip, index: number): boolean =>
      this.laid[index]?.cell === cell && this.laid[index].direction === direction;
    if (ships.length === this.laid.length && ships.every(isUnmoved)) return;
    this.#earlier.value = [...this.#earlier.value, this.laid];
    this.#laid.value = ships;
  }
}

const WORD_RANGE = 2 ** 32;

const shipSchema = v.object({ cell: v.number(), length: v.number(), direction: v.picklist(DIRECTIONS) });

/** Not from a seed, which an opponent could search for. */
export function secretRandom(bound: number): number {
  return Math.floor((itemAt(crypto.getRandomValues(new Uint32Array(1)), 0) / WORD_RANGE) * bound);
}

export function shuffledFleet(preset: StraightPreset): StraightShip[] {
  return randomFleet(preset, secretRandom).filter(isStraight);
}

/** The ships laid before a reload, which need be neither a whole fleet nor a legal one. */
export function savedFleet(draft: Draft, preset: StraightPreset): StraightShip[] | undefined {
  const { lengths } = FLEET_RULES[preset];
  const ships = draft.load(v.array(shipSchema));
  return ships?.every((ship, index) => ship.length === lengths[index] && fitsOnGrid(ship)) ? ships : undefined;
}
