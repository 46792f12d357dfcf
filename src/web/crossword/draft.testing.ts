import { SQUARES } from "../../games/crossword/layout.ts";
import { squareName } from "../../games/crossword/notation.ts";
import type { Board } from "../../games/crossword/play.ts";
import { lay } from "../../games/crossword/position.testing.ts";
import { range } from "../../lib/list.ts";
import { type Draft, EMPTY_DRAFT, fitted, placementsOf } from "./draft.ts";

/** Plays as players write them, such as `8H CAT`. */
export function boardWith(...plays: string[]): Board {
  const tiles = plays.flatMap(lay);
  return range(SQUARES).map((square) => tiles.find((tile) => tile.square === square) ?? null);
}

export const EMPTY_BOARD = boardWith();

export const at = (name: string) => lay(`${name} A`)[0].square;
export const holding = (tiles: string) => fitted(EMPTY_DRAFT, tiles, EMPTY_BOARD);

/** The trial tiles, oldest first, such as `H8=C I8=a`. A blank is in lower case. */
export function trialsOf(draft: Draft) {
  return placementsOf(draft)
    .map(({ square, letter, blank }) => `${squareName(square)}=${blank ? letter.toLowerCase() : letter}`)
    .join(" ");
}
