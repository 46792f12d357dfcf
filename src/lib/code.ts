import type { Random } from "./random.ts";

/** Digits, and the capitals that no hand or font confuses with a digit or with each other. */
const SYMBOLS = "0123456789ACDEFGHJKMNPQRTVWXY";
/** Each letter that is left out is read as the symbol that it looks like. */
const LOOKALIKES: Readonly<Record<string, string>> = { O: "0", I: "1", L: "1", Z: "2", S: "5", B: "8", U: "V" };

/** 77 bits. */
export const PERSONAL_CODE_LENGTH = 16;

/** A secret for people to type and to read aloud, in the form that `readCode` gives. */
export function newCode(length: number, random: Random): string {
  return Array.from({ length }, () => SYMBOLS.charAt(random(SYMBOLS.length))).join("");
}

/** The one form of a code, whatever its case, spacing and dashes. A pasted link gives the code in its fragment. */
export function readCode(typed: string): string {
  const capitals = typed
    .slice(typed.lastIndexOf("#") + 1)
    .normalize("NFKC")
    .toUpperCase();
  return capitals.replace(/[^\p{L}\p{N}]/gu, "").replace(/./g, (symbol) => LOOKALIKES[symbol] ?? symbol);
}

/** In groups of four, as people are shown it. */
export function writeCode(code: string): string {
  return code.replace(/.{4}(?=.)/g, "$&-");
}
