import { parseWrittenPlay, type WrittenPlay } from "../../games/crossword/gcg/move.ts";
import { squareAt } from "../../games/crossword/layout.ts";
import type { Cursor } from "../crossword/draft.ts";

/** A play as it is being typed: where it starts, such as `8H`, and its word. */
export interface TypedPlay {
  readonly square: string;
  readonly word: string;
}

export const NOTHING_TYPED: TypedPlay = { square: "", word: "" };

/** Among capitals a small letter is a blank, but a word all in small letters has none. */
export function wordOf({ word }: TypedPlay): string {
  const letters = word.replace(/\s/g, "").normalize();
  return letters === letters.toLowerCase() ? letters.toUpperCase() : letters;
}

export function writtenOf(typed: TypedPlay): WrittenPlay | undefined {
  return parseWrittenPlay(typed.square.trim(), wordOf(typed));
}

export function cursorOf({ square: name }: TypedPlay): Cursor | undefined {
  const start = parseWrittenPlay(name.trim(), ".");
  const square = start && squareAt(start.row, start.column);
  return start && square !== undefined ? { square, direction: start.direction, isSteered: true } : undefined;
}
