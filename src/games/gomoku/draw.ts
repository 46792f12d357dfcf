import type { Seat } from "../game.ts";
import { type Cell, type Geometry, geometryOf } from "./geometry.ts";
import { hasOpenLine } from "./lines.ts";
import { cheapestPath, withStone } from "./paths.ts";
import { EMPTY, type GomokuState } from "./state.ts";

export interface Placement {
  readonly seat: Seat;
  readonly cell: Cell;
}

/** A seat that is still playing, and how many more stones it can place before the board is full. */
interface Contender {
  readonly seat: Seat;
  readonly movesLeft: number;
}

/**
 * Whether any seat could still reach a goal, were the others to let it. `order` is the seats that play on, the next
 * to move first, and `next` is a stone that the state does not hold yet.
 */
export function someoneCanWin(state: GomokuState, order: readonly Seat[], next: Placement | undefined): boolean {
  const geometry = geometryOf(state.settings);
  const freeCells = geometry.cellCount - state.stoneCount - (next ? 1 : 0);
  const contenders = order.map((seat, wait) => ({ seat, movesLeft: Math.ceil((freeCells - wait) / order.length) }));
  if (contenders.some((contender) => canMakeRow(state, geometry, contender, next))) return true;
  return state.groups !== undefined && someoneCanMakePath(state, geometry, contenders, next);
}

function canMakeRow(state: GomokuState, geometry: Geometry, contender: Contender, next?: Placement): boolean {
  for (let stones = Math.max(0, geometry.row - contender.movesLeft); stones < geometry.row; stones++) {
    if (hasOpenLine(state.lines, geometry, { seat: contender.seat, stones }, next)) return true;
  }
  return false;
}

/**
 * The last open path found in a game. Checking it is quick, so the cube is searched only once every
 * row is blocked, and again only when this path is. It saves work and never changes an answer.
 */
const knownPaths = new WeakMap<GomokuState, { readonly seat: Seat; readonly path: readonly Cell[] }>();

function someoneCanMakePath(
  state: GomokuState,
  geometry: Geometry,
  contenders: readonly Contender[],
  next: Placement | undefined,
): boolean {
  const known = knownPaths.get(state);
  const owner = contenders.find(({ seat }) => seat === known?.seat);
  if (known && owner) {
    const holders = known.path.map((cell) => (cell === next?.cell ? next.seat : state.stones[cell]));
    const missing = holders.filter((holder) => holder !== owner.seat);
    if (missing.length <= owner.movesLeft && missing.every((holder) => holder === EMPTY)) return true;
  }
  const stones = next ? withStone(state.stones, next.cell, next.seat) : state.stones;
  for (const { seat, movesLeft } of contenders) {
    const path = cheapestPath(stones, geometry, seat, movesLeft);
    if (!path) continue;
    knownPaths.set(state, { seat, path });
    return true;
  }
  return false;
}
