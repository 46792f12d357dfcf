import type { Seat } from "../game.ts";
import { type Cell, cellsOfLine, type Geometry, type Line, linesThrough, pointOf, stepsToEdge } from "./geometry.ts";

/** Who can still fill each line, kept up to date stone by stone. */
export interface LineCounts {
  /** For each line: `UNTOUCHED`, `BLOCKED`, or the mark of its only seat and that seat's number of stones. */
  readonly marks: Uint8Array;
  /** For each mark, how many lines bear it. */
  readonly tally: Int32Array;
}

const UNTOUCHED = 0;
const MARKS_PER_SEAT = 10;
const BLOCKED = 3 * MARKS_PER_SEAT;

function markOf(seat: Seat, stones: number): number {
  return stones === 0 ? UNTOUCHED : seat * MARKS_PER_SEAT + stones;
}

function markAfterStone(mark: number, seat: Seat): number {
  if (mark === UNTOUCHED) return markOf(seat, 1);
  return Math.floor(mark / MARKS_PER_SEAT) === seat ? mark + 1 : BLOCKED;
}

export function createLineCounts(geometry: Geometry): LineCounts {
  const tally = new Int32Array(BLOCKED + 1);
  tally[UNTOUCHED] = geometry.lineCount;
  return { marks: new Uint8Array(geometry.directions.length * geometry.cellCount), tally };
}

function setMark({ marks, tally }: LineCounts, line: Line, mark: number): void {
  const before = marks[line] ?? BLOCKED;
  marks[line] = mark;
  tally[before] = (tally[before] ?? 0) - 1;
  tally[mark] = (tally[mark] ?? 0) + 1;
}

export function countStone(counts: LineCounts, geometry: Geometry, cell: Cell, seat: Seat): void {
  for (const line of linesThrough(geometry, cell))
    setMark(counts, line, markAfterStone(counts.marks[line] ?? BLOCKED, seat));
}

/** For a cell whose stone has been taken back, or has changed hands. */
export function recountLinesThrough(counts: LineCounts, geometry: Geometry, stones: Int8Array, cell: Cell): void {
  for (const line of linesThrough(geometry, cell)) {
    const holders = cellsOfLine(geometry, line).map((each) => stones[each] ?? -1);
    setMark(counts, line, holders.filter((holder) => holder >= 0).reduce(markAfterStone, UNTOUCHED));
  }
}

/** Whether a line that is open to the seat holds exactly so many of its stones, once `next` is placed too. */
export function hasOpenLine(
  { marks, tally }: LineCounts,
  geometry: Geometry,
  { seat, stones }: { seat: Seat; stones: number },
  next: { seat: Seat; cell: Cell } | undefined,
): boolean {
  const wanted = markOf(seat, stones);
  let count = tally[wanted] ?? 0;
  const mostLinesThroughCell = geometry.directions.length * geometry.row;
  if (!next || count > mostLinesThroughCell) return count > 0;
  for (const line of linesThrough(geometry, next.cell)) {
    const before = marks[line] ?? BLOCKED;
    if (before === wanted) count--;
    if (markAfterStone(before, next.seat) === wanted) count++;
  }
  return count > 0;
}

/** The lines that lack just so many stones of the seat, and hold at least one. */
export function linesShortBy(missing: number, { marks, tally }: LineCounts, geometry: Geometry, seat: Seat): Line[] {
  const mark = markOf(seat, geometry.row - missing);
  const lines: Line[] = [];
  while (lines.length < (tally[mark] ?? 0)) lines.push(marks.indexOf(mark, (lines.at(-1) ?? -1) + 1));
  return lines;
}

/** How many of the seat's stones follow `cell` without a gap. */
function runLength(stones: Int8Array, cell: Cell, seat: Seat, step: number, mostSteps: number): number {
  let length = 0;
  while (length < mostSteps && stones[cell + (length + 1) * step] === seat) length++;
  return length;
}

/** The whole of every winning row that a stone on `cell` would make, in rising order. Empty if it makes none. */
export function rowThrough(stones: Int8Array, geometry: Geometry, cell: Cell, seat: Seat): Cell[] {
  const point = pointOf(geometry, cell);
  const cells: Cell[] = [];
  for (const direction of geometry.directions) {
    const behind = runLength(stones, cell, seat, -direction.step, stepsToEdge(geometry, point, direction, -1));
    const ahead = runLength(stones, cell, seat, direction.step, stepsToEdge(geometry, point, direction, 1));
    if (behind + 1 + ahead < geometry.row) continue;
    for (let offset = -behind; offset <= ahead; offset++) cells.push(cell + offset * direction.step);
  }
  return cells.length === 0 ? cells : [...new Set(cells)].sort((first, second) => first - second);
}
