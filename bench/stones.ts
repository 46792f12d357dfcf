// The game that every server plays: five in a row on a flat 15x15 board, for two.

export const SIDE = 15;
export const CELLS = SIDE * SIDE;
export const ROW = 5;
export const EMPTY = 0;

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

export function isFree(board: ArrayLike<number>, cell: unknown): cell is number {
  return typeof cell === "number" && board[cell] === EMPTY;
}

/** Whether the stone on `cell` completes a row. */
export function wins(board: ArrayLike<number>, cell: number): boolean {
  function runLength(stepX: number, stepY: number): number {
    let length = 0;
    let x = (cell % SIDE) + stepX;
    let y = Math.floor(cell / SIDE) + stepY;
    for (; x >= 0 && x < SIDE && board[y * SIDE + x] === board[cell]; x += stepX, y += stepY) length++;
    return length;
  }
  return DIRECTIONS.some(([stepX, stepY]) => 1 + runLength(stepX, stepY) + runLength(-stepX, -stepY) >= ROW);
}

/** The cell of each move of a game that nobody wins: the stones come to lie in staggered pairs. */
export const SCRIPT: readonly number[] = (() => {
  const cells = Array.from({ length: CELLS }, (_, cell) => cell);
  const ownerOf = (cell: number): number => (Math.floor((cell % SIDE) / 2) + Math.floor(cell / SIDE)) % 2;
  const second = cells.filter((cell) => ownerOf(cell) === 1);
  const first = cells.filter((cell) => ownerOf(cell) === 0);
  return first.flatMap((cell, index) => [cell, ...second.slice(index, index + 1)]);
})();
