import { stripVTControlCharacters } from "node:util";
import { range } from "../../lib/list.ts";

export const COLUMN_GAP = 3;

export function widthOf(block: readonly string[]): number {
  return Math.max(0, ...block.map((line) => stripVTControlCharacters(line).length));
}

/** Sets blocks of lines, which may be painted, next to each other. */
export function sideBySide(blocks: readonly (readonly string[])[]): string[] {
  const height = Math.max(...blocks.map((block) => block.length));
  const padded = blocks.map((block) => {
    const width = widthOf(block) + COLUMN_GAP;
    return range(height).map((row) => {
      const line = block[row] ?? "";
      return line + " ".repeat(width - widthOf([line]));
    });
  });
  return range(height).map((row) => padded.map((block) => block[row]).join(""));
}
