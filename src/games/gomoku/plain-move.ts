import { pick, type Random } from "../../lib/random.ts";
import { type Cell, cellsOfLine, centreOf, geometryOf, linesThrough, neighboursOf } from "./geometry.ts";
import { EMPTY, type GomokuState } from "./state.ts";
import { threatenedCells } from "./threats.ts";

/** The move made for a seat that ran out of time: it wins, or blocks, or stays close to the last stone. */
export function plainMove(state: GomokuState, random: Random): Cell {
  const [urgent] = threatenedCells(state);
  if (urgent) return urgent.cell;
  const geometry = geometryOf(state.settings);
  if (state.lastMove === undefined) return centreOf(geometry);
  const isFree = (cell: Cell): boolean => state.stones[cell] === EMPTY;
  const beside = neighboursOf(geometry, state.lastMove).filter(isFree);
  if (beside.length > 0) return pick(beside, random);
  const inLine = linesThrough(geometry, state.lastMove).flatMap((line) => cellsOfLine(geometry, line));
  return inLine.find(isFree) ?? state.stones.indexOf(EMPTY);
}
