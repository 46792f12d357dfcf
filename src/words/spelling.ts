import { BOARD_SIZE } from "../games/crossword/layout.ts";
import { TILE_SETS } from "../games/crossword/tiles.ts";
import type { Language } from "../games/game.ts";

export const SHORTEST_WORD = 2;
export const LONGEST_WORD = BOARD_SIZE;

export type Flaw = "foreignCharacter" | "tooShort" | "tooLong";

const TILES_ONLY: Readonly<Record<Language, RegExp>> = {
  pl: tilesOnly("pl"),
  en: tilesOnly("en"),
  it: tilesOnly("it"),
};

function tilesOnly(language: Language): RegExp {
  return new RegExp(`^[${TILE_SETS[language].alphabet}]*$`);
}

/** A word as tiles spell it. Polish letters are tiles of their own; Italian and English drop their accents. */
export function inTiles(word: string, language: Language): string {
  const upper = word.toUpperCase();
  if (TILES_ONLY[language].test(upper)) return upper;

  // Soft hyphens and zero-width marks come along with pasted text.
  const visible = upper.replace(/\p{Cf}/gu, "");
  if (language === "pl") return visible.normalize("NFC");
  const unaccented = visible.normalize("NFD").replace(/\p{M}/gu, "");
  // Without the accented key, Italians type CITTA' for CITTÀ.
  return language === "it" ? unaccented.replace(/(?<=[AEIOU])['’]$/, "") : unaccented;
}

/** Why a result of `inTiles` could never lie on the board, if it could not. */
export function flawOf(tiles: string, language: Language): Flaw | undefined {
  if (!TILES_ONLY[language].test(tiles)) return "foreignCharacter";
  if (tiles.length < SHORTEST_WORD) return "tooShort";
  return tiles.length > LONGEST_WORD ? "tooLong" : undefined;
}
