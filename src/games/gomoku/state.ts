import * as v from "valibot";
import { byType } from "../../lib/by-type.ts";
import type { Outcome, Seat } from "../game.ts";
import type { Cell } from "./geometry.ts";
import type { LineCounts } from "./lines.ts";
import type { GomokuSettings } from "./settings.ts";

export const actionSchema = byType([
  /** While a swap is on offer, placing a stone declines it. */
  v.object({ type: v.literal("place"), cell: v.pipe(v.number(), v.integer()) }),
  v.object({ type: v.literal("swap") }),
]);

export type GomokuAction = v.InferOutput<typeof actionSchema>;

/** `cellTaken` has the parameter `cell`, in notation. */
export type GomokuRefusalCode = "offBoard" | "cellTaken" | "swapNotOffered";

/** `shared`: several seats reached a goal in one round. `lastPlayer`: all the others withdrew. */
export type GomokuReason = "row" | "path" | "shared" | "draw" | "lastPlayer" | "stopped";

interface GomokuOutcome extends Outcome {
  readonly reason: GomokuReason;
}

export interface Goal {
  readonly kind: "row" | "path";
  readonly cells: readonly Cell[];
}

export type GomokuEvent =
  | { readonly type: "placed"; readonly seat: Seat; readonly cell: Cell; readonly goal?: Goal }
  /** The seat takes the first stone for its own, and the seat that placed it moves again. */
  | { readonly type: "swapped"; readonly seat: Seat }
  /** The stones on `cells` leave the board, the swap too is undone if `swap` is set, and the seat moves again. */
  | { readonly type: "tookBack"; readonly seat: Seat; readonly cells: readonly Cell[]; readonly swap: boolean }
  | { readonly type: "withdrew"; readonly seat: Seat }
  | ({ readonly type: "ended" } & GomokuOutcome);

/** Marks a cell of `stones` that nobody holds. */
export const EMPTY = -1;

/** Stands for the swap among `moves`. */
export const SWAP = -1;

/** Stones joined face to face, as a union-find forest. */
export interface Groups {
  /** For each cell its parent, or at a root the size of the group, negated. */
  readonly parents: Int16Array;
  /** At a root, the faces of the cube that the group touches. */
  readonly faces: Uint8Array;
  /** The roots of the groups that touch a face and are large enough to be the longer half of a path. */
  readonly halfPaths: Set<Cell>;
}

export interface GomokuState {
  readonly settings: GomokuSettings;
  readonly seats: number;
  /** For each cell, the seat whose stone is there, or `EMPTY`. */
  readonly stones: Int8Array;
  stoneCount: number;
  /** The moves that stand, oldest first: a cell, or `SWAP`. */
  readonly moves: Cell[];
  turn: number;
  toMove: Seat;
  /** The cell of the newest stone. */
  lastMove: Cell | undefined;
  swapOffered: boolean;
  /** Earliest first. Their stones stay on the board. */
  readonly withdrawn: Seat[];
  /** The winning cells. Under classic rules they are here while the round is played out. */
  goals: (Goal & { readonly seat: Seat })[];
  outcome: GomokuOutcome | undefined;
  lines: LineCounts;
  /** Only where a path wins. */
  groups: Groups | undefined;
}

/** The seats still playing, in the order in which they move, starting at `first` or the next one after it. */
export function playingFrom({ seats, withdrawn }: GomokuState, first: Seat): Seat[] {
  const order: Seat[] = [];
  for (let offset = 0; offset < seats; offset++) {
    const seat = (first + offset) % seats;
    if (!withdrawn.includes(seat)) order.push(seat);
  }
  return order;
}

export function hasSwapRule({ settings, seats }: GomokuState): boolean {
  return settings.rules === "free" && settings.swap && seats === 2;
}
