import { ok, type Result, refuse } from "../../lib/result.ts";
import { type Cell, cellAt, isOnBoard, pointOf, type Shape } from "./geometry.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** A column, a row, and a layer after any common separator. */
const CELL_PATTERN = /^([a-z]{1,2})\s*(\d+)(?:(?:\s*[:/,.;-]\s*|\s+)(\d+))?$/;

/** Columns run from `a` to `z`, and then `aa`. */
export function columnName(x: number): string {
  const prefix = x < LETTERS.length ? "" : columnName(Math.floor(x / LETTERS.length) - 1);
  return prefix + LETTERS.charAt(x % LETTERS.length);
}

/** Column and row, and in a cube the layer: `h8`, `d4:3`. */
export function writeCell(shape: Shape, cell: Cell): string {
  const { x, y, z } = pointOf(shape, cell);
  const square = `${columnName(x)}${y + 1}`;
  return shape.depth === 1 ? square : `${square}:${z + 1}`;
}

export function parseCell(shape: Shape, text: string): Result<Cell, "notACell" | "offBoard"> {
  const [, column, row, layer] = CELL_PATTERN.exec(text.trim().toLowerCase()) ?? [];
  if (!column || (!layer && shape.depth > 1)) return refuse("notACell");
  const x = [...column].reduce((total, letter) => total * LETTERS.length + LETTERS.indexOf(letter) + 1, 0) - 1;
  const point = { x, y: Number(row) - 1, z: Number(layer ?? 1) - 1 };
  return isOnBoard(shape, point) ? ok(cellAt(shape, point)) : refuse("offBoard");
}
