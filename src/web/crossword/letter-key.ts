import { isLetter } from "../../games/crossword/tiles.ts";
import type { Language } from "../../games/game.ts";

/** The part of a `KeyboardEvent` that decides which letter was typed. */
export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly altKey: boolean;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  getModifierState(modifier: string): boolean;
}

/** Where a Polish keyboard has them, so that they can be typed on any other too. */
const POLISH_WITH_ALT: Readonly<Record<string, string>> = {
  KeyA: "Ą",
  KeyC: "Ć",
  KeyE: "Ę",
  KeyL: "Ł",
  KeyN: "Ń",
  KeyO: "Ó",
  KeyS: "Ś",
  KeyX: "Ź",
  KeyZ: "Ż",
};

/** AltGr arrives as AltGraph on Linux, as Ctrl+Alt on Windows, and as Alt on a Mac. */
function hasAlt(press: KeyPress): boolean {
  return press.altKey || press.getModifierState("AltGraph");
}

export function isModified(press: KeyPress): boolean {
  return hasAlt(press) || press.ctrlKey || press.metaKey;
}

/** The tile letter that a key stands for. Nothing for other keys, and for the browser's own shortcuts. */
export function letterOf(press: KeyPress, language: Language): string | undefined {
  if (press.metaKey || (press.ctrlKey && !hasAlt(press))) return undefined;
  const typed = press.key.toUpperCase();
  const unaccented = typed.normalize("NFD").replace(/\p{M}/gu, "");
  const letter = language === "pl" ? typed : unaccented;
  const isPlain = /^[A-Z]$/.test(typed);
  if (isLetter(language, letter) && !(isPlain && hasAlt(press))) return letter;
  return language === "pl" && hasAlt(press) ? POLISH_WITH_ALT[press.code] : undefined;
}
