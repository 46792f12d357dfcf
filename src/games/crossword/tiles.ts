import { sum } from "../../lib/list.ts";
import type { Language } from "../game.ts";

/** Tiles off the board, a character each and in no order: an upper-case letter, `BLANK` or `HIDDEN`. */
export type Tiles = string;

export const BLANK = "?";
/** Stands for a tile that the viewer may not see, or that a record does not name. */
export const HIDDEN = "_";

export const RACK_SIZE = 7;
export const BINGO_BONUS = 50;
export const FEWEST_IN_BAG_TO_EXCHANGE = 7;
export const BLANKS = 2;

interface TileSet {
  /** Upper-case letters, in the language's own order. */
  readonly alphabet: string;
  readonly vowels: string;
  /** By letter. A blank is worth nothing, and is not listed. */
  readonly values: Readonly<Record<string, number>>;
  /** Every tile of the set, in alphabet order with the blanks last. */
  readonly tiles: Tiles;
}

function tileSet(vowels: string, letters: Record<string, [count: number, value: number]>): TileSet {
  const entries = Object.entries(letters);
  return {
    alphabet: Object.keys(letters).join(""),
    vowels,
    values: Object.fromEntries(entries.map(([letter, [, value]]) => [letter, value])),
    tiles: entries.map(([letter, [count]]) => letter.repeat(count)).join("") + BLANK.repeat(BLANKS),
  };
}

// biome-ignore format: a table reads better than a hundred lines
export const TILE_SETS: Readonly<Record<Language, TileSet>> = {
  pl: tileSet("AĄEĘIOÓUY", {
    A: [9, 1], Ą: [1, 5], B: [2, 3], C: [3, 2], Ć: [1, 6], D: [3, 2], E: [7, 1], Ę: [1, 5],
    F: [1, 5], G: [2, 3], H: [2, 3], I: [8, 1], J: [2, 3], K: [3, 2], L: [3, 2], Ł: [2, 3],
    M: [3, 2], N: [5, 1], Ń: [1, 7], O: [6, 1], Ó: [1, 5], P: [3, 2], R: [4, 1], S: [4, 1],
    Ś: [1, 5], T: [3, 2], U: [2, 3], W: [4, 1], Y: [4, 2], Z: [5, 1], Ź: [1, 9], Ż: [1, 5],
  }),
  en: tileSet("AEIOU", {
    A: [9, 1], B: [2, 3], C: [2, 3], D: [4, 2], E: [12, 1], F: [2, 4], G: [3, 2], H: [2, 4], I: [9, 1],
    J: [1, 8], K: [1, 5], L: [4, 1], M: [2, 3], N: [6, 1], O: [8, 1], P: [2, 3], Q: [1, 10], R: [6, 1],
    S: [4, 1], T: [6, 1], U: [4, 1], V: [2, 4], W: [2, 4], X: [1, 8], Y: [2, 4], Z: [1, 10],
  }),
  it: tileSet("AEIOU", {
    A: [14, 1], B: [3, 5], C: [6, 2], D: [3, 5], E: [11, 1], F: [3, 5], G: [2, 8],
    H: [2, 8], I: [12, 1], L: [5, 3], M: [5, 3], N: [5, 3], O: [15, 1], P: [3, 5],
    Q: [1, 10], R: [6, 2], S: [6, 2], T: [6, 2], U: [5, 3], V: [3, 5], Z: [2, 8],
  }),
};

export function isLetter(language: Language, letter: string): boolean {
  return Object.hasOwn(TILE_SETS[language].values, letter);
}

export function tileValue(language: Language, tile: string): number {
  return TILE_SETS[language].values[tile] ?? 0;
}

export function rackValue(language: Language, tiles: Tiles): number {
  return sum([...tiles].map((tile) => tileValue(language, tile)));
}

export function hidden(count: number): Tiles {
  return HIDDEN.repeat(count);
}

export function knownTiles(tiles: Tiles): Tiles {
  return tiles.replaceAll(HIDDEN, "");
}

/** What is left of `tiles` once each of `taken` that is among them has gone. */
export function without(tiles: Tiles, taken: Tiles): Tiles {
  let left = tiles;
  for (const tile of taken) left = left.replace(tile, "");
  return left;
}
