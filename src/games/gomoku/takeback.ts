import { itemAt } from "../../lib/list.ts";
import type { Seat } from "../game.ts";
import { geometryOf } from "./geometry.ts";
import { recountLinesThrough } from "./lines.ts";
import { createGroups, joinStone } from "./paths.ts";
import { EMPTY, type GomokuEvent, type GomokuState, type Groups, hasSwapRule, SWAP } from "./state.ts";

type Takeback = Extract<GomokuEvent, { type: "tookBack" }>;

/** Who made a move. Only a duel has a swap, and the stone then belongs to whoever did not place it. */
function moverOf({ moves, stones }: GomokuState, index: number): Seat {
  const move = itemAt(moves, index);
  const holder = itemAt(stones, move === SWAP ? itemAt(moves, 0) : move);
  return moves[index + 1] === SWAP ? 1 - holder : holder;
}

/** Undoes the seat's latest move and all those after it. Gives no event if the seat has not moved. */
export function takeBack(state: GomokuState, seat: Seat): GomokuEvent[] {
  const first = state.moves.findLastIndex((_, index) => moverOf(state, index) === seat);
  if (first < 0) return [];
  const undone = state.moves.slice(first);
  return [{ type: "tookBack", seat, cells: undone.filter((move) => move !== SWAP), swap: undone.includes(SWAP) }];
}

export function evolveTakeback(state: GomokuState, { seat, cells, swap }: Takeback): void {
  const { moves, stones } = state;
  const geometry = geometryOf(state.settings);
  const opening = itemAt(moves, 0);
  moves.length -= cells.length + Number(swap);
  if (swap) stones[opening] = 1 - itemAt(stones, opening);
  for (const cell of cells) stones[cell] = EMPTY;
  for (const cell of swap ? [opening, ...cells] : cells) recountLinesThrough(state.lines, geometry, stones, cell);
  if (state.groups) state.groups = regroup(state);

  state.stoneCount -= cells.length;
  state.goals = state.goals.filter((goal) => !goal.cells.some((cell) => cells.includes(cell)));
  state.lastMove = moves.findLast((move) => move !== SWAP);
  state.swapOffered = moves.length === 1 && hasSwapRule(state);
  state.toMove = seat;
  state.turn++;
}

/** Groups can be joined but not split, so they are built again. */
function regroup({ settings, moves, stones }: GomokuState): Groups {
  const geometry = geometryOf(settings);
  const groups = createGroups(geometry);
  const placed = new Int8Array(stones.length).fill(EMPTY);
  for (const cell of moves) {
    placed[cell] = itemAt(stones, cell);
    joinStone(groups, placed, geometry, cell);
  }
  return groups;
}
