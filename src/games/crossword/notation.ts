import { itemAt } from "../../lib/list.ts";
import { coordinate, type Square, shifted } from "./layout.ts";
import type { Play, Word } from "./play.ts";
import type { Tiles } from "./tiles.ts";

/** Column, then row: `H8`. */
export function squareName(square: Square): string {
  return coordinate(square, "down");
}

/** In alphabetical order, blanks first. Polish order suits the other two alphabets as well. */
export function alphagram(tiles: Tiles): Tiles {
  return [...tiles].sort(new Intl.Collator("pl").compare).join("");
}

export function squaresOf({ word, start, direction }: Word): Square[] {
  return [...word].flatMap((_, index) => shifted(start, direction, index) ?? []);
}

export function mainWord(play: Play): Word {
  return itemAt(play.words, 0);
}

/** As players write it, with a blank in lower case: `8H QUiZ`. */
export function writePlay(play: Play): string {
  const main = mainWord(play);
  const blanks = play.placements.filter(({ blank }) => blank).map(({ square }) => square);
  const letters = squaresOf(main).map((square, index) => {
    const letter = itemAt(main.word, index);
    return blanks.includes(square) ? letter.toLowerCase() : letter;
  });
  return `${coordinate(main.start, main.direction)} ${letters.join("")}`;
}
