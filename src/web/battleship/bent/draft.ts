import { signal } from "@preact/signals";
import * as v from "valibot";
import { checkShip } from "../../../games/battleship/fleet.ts";
import { type Cell, cellsBeside, isCell } from "../../../games/battleship/grid.ts";
import { missingLengths } from "../../../games/battleship/partial-fleet.ts";
import { placementsBeside } from "../../../games/battleship/placement.ts";
import { cellsOf, joinedGroups, type Ship, shipAt, shipOf, surroundingsOf } from "../../../games/battleship/ship.ts";
import type { Draft } from "../../game-ui.ts";

export const PRESET = "bent";

export interface Layout {
  /** Always legal, though they need not be the whole fleet. */
  readonly ships: readonly Ship[];
  /** Those of the ship being laid, oldest first. */
  readonly masts: readonly Cell[];
}

/** Why a mast cannot go on a cell. */
export type MastFault = "unfinished" | "notBeside" | "touches" | "tooTight";

/** A fleet being laid mast by mast, always with the longest ship that it lacks. */
export class BentDraft {
  readonly #layout = signal<Layout>({ ships: [], masts: [] });
  readonly #earlier = signal<readonly Layout[]>([]);

  constructor(layout: Layout) {
    this.#layout.value = layout;
  }

  get layout(): Layout {
    return this.#layout.value;
  }

  /** Nothing once the whole fleet is laid. */
  get nextLength(): number | undefined {
    return missingLengths(this.layout.ships, PRESET)[0];
  }

  get canUndo(): boolean {
    return this.#earlier.value.length > 0;
  }

  /** Where the next mast may go, such that its ship can still be finished. */
  get openCells(): Set<Cell> {
    const { masts } = this.layout;
    const cells = possibleShips(this.layout).flatMap(cellsOf);
    const beside = new Set(masts.flatMap(cellsBeside));
    const isNext = (cell: Cell): boolean => masts.length === 0 || (beside.has(cell) && !masts.includes(cell));
    return new Set(cells.filter(isNext));
  }

  /** Adds a mast on water, takes back a mast of the ship being laid, or takes a whole ship off to be laid again. */
  tap(cell: Cell): MastFault | undefined {
    const { ships, masts } = this.layout;
    const ship = shipAt(ships, cell);
    if (ship && masts.length > 0) return "unfinished";
    if (ship) {
      this.replace(ships.filter((other) => other !== ship));
    } else if (masts.includes(cell)) {
      const [kept = []] = joinedGroups(masts.filter((mast) => mast !== cell));
      this.#change({ ships, masts: kept });
    } else if (this.openCells.has(cell)) {
      const grown = [...masts, cell];
      if (grown.length === this.nextLength) this.replace([...ships, shipOf(grown)]);
      else this.#change({ ships, masts: grown });
    } else if (this.nextLength !== undefined) {
      if (masts.length > 0 && !masts.flatMap(cellsBeside).includes(cell)) return "notBeside";
      return ships.flatMap(surroundingsOf).includes(cell) ? "touches" : "tooTight";
    }
    return undefined;
  }

  replace(ships: readonly Ship[]): void {
    this.#change({ ships, masts: [] });
  }

  undo(): void {
    this.#layout.value = this.#earlier.value.at(-1) ?? this.layout;
    this.#earlier.value = this.#earlier.value.slice(0, -1);
  }

  #change(layout: Layout): void {
    this.#earlier.value = [...this.#earlier.value, this.layout];
    this.#layout.value = layout;
  }
}

/** Every ship that the one being laid could become. */
export function possibleShips({ ships, masts }: Layout): Ship[] {
  const [length] = missingLengths(ships, PRESET);
  const free = length === undefined ? [] : placementsBeside(ships, length, PRESET);
  return free.filter(({ cells }) => masts.every((mast) => cells.includes(mast))).map(({ ship }) => ship);
}

export function saveLayout(draft: Draft, { ships, masts }: Layout): void {
  draft.save([masts, ...ships.map(cellsOf)]);
}

const cellsSchema = v.array(v.pipe(v.number(), v.check(isCell)));
const savedSchema = v.tupleWithRest([cellsSchema], v.pipe(cellsSchema, v.nonEmpty()));

/** As it was before a reload. */
export function savedLayout(draft: Draft): Layout | undefined {
  const [masts, ...laid] = draft.load(savedSchema) ?? [];
  const ships = laid.map(shipOf);
  return masts && ships.every((_, index) => checkShip(ships, index, PRESET).ok) ? { ships, masts } : undefined;
}
