import { type Cell, COLUMN_LETTERS, cellAt, columnOf, GRID_SIDE, rowOf } from "../../games/battleship/grid.ts";

const LAST = GRID_SIDE - 1;
/** By row. As 0 is the tenth, typing "10" ends on row 10. */
const ROW_DIGITS = "1234567890";

/** Where a key takes the cursor: an arrow steps, a letter picks the column and a digit the row. */
export function cellAfterKey(cell: Cell, key: string): Cell | undefined {
  const row = rowOf(cell);
  const column = columnOf(cell);
  switch (key) {
    case "ArrowLeft":
      return cellAt(row, Math.max(0, column - 1));
    case "ArrowRight":
      return cellAt(row, Math.min(LAST, column + 1));
    case "ArrowUp":
      return cellAt(Math.max(0, row - 1), column);
    case "ArrowDown":
      return cellAt(Math.min(LAST, row + 1), column);
    case "Home":
      return cellAt(row, 0);
    case "End":
      return cellAt(row, LAST);
  }
  const typedColumn = [...COLUMN_LETTERS].indexOf(key.toUpperCase());
  if (typedColumn >= 0) return cellAt(row, typedColumn);
  const typedRow = [...ROW_DIGITS].indexOf(key);
  return typedRow >= 0 ? cellAt(typedRow, column) : undefined;
}
