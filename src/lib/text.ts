import { ok, type Result, refuse } from "./result.ts";

export const LONGEST_NAME = 24;
export const LONGEST_CHAT_LINE = 500;

/** Line breaks, and the letters and symbols that are drawn as a gap, such as the empty braille cell. */
const BLANK = /[\t\n\r\u2800\u3164\uFFA0\uFFFC\u{13441}\u{13442}\u{1D159}]/gu;
/** Controls, lone surrogates, and the marks that hide text or turn it around. Joiners stay: emoji need them. */
const INVISIBLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}\u200B\u2060-\u206F\uFEFF\uFFF9-\uFFFB]/gu;
/** What may shape its neighbours, but shows nothing by itself. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
const MARKS_ON_NO_LETTER = /(^|\s)\p{M}+/gu;

/** Cyrillic and then Greek capitals, and under each the Latin one that is drawn the same. */
const LOOKALIKES = {
  other: "АВЕКМНОРСТУХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",
  latin: "ABEKMHOPCTYXIJSABEZHIKMNOPTYX",
};
const LOOKALIKE = new RegExp(`[${LOOKALIKES.other}]`, "g");

/** One line of visible text, as it is stored. */
export function tidy(text: string): string {
  const spaced = text.replace(BLANK, " ").replace(INVISIBLE, "");
  return spaced.replace(/\s+/g, " ").trim().normalize("NFC");
}

export function lengthOf(text: string): number {
  return [...text].length;
}

/** What a reader sees of tidy text. */
function visiblePart(text: string): string {
  return text.replace(UNSEEN, "").normalize("NFKD").replace(MARKS_ON_NO_LETTER, "$1").replace(/\s+/g, " ").trim();
}

/** The same for names that differ only in case, width, spacing, unseen characters or look-alike letters. */
export function comparable(name: string): string {
  // Through lower case first, so that ẞ becomes SS as ß does.
  const capitals = visiblePart(tidy(name)).toLowerCase().toUpperCase();
  return capitals.replace(LOOKALIKE, (letter) => LOOKALIKES.latin.charAt(LOOKALIKES.other.indexOf(letter)));
}

/** Gives the name as it is stored. `taken` are the names of the others at the same table or in the same group. */
export function checkName(
  typed: string,
  taken: readonly string[],
): Result<string, "nameEmpty" | "nameTooLong" | "nameTaken"> {
  const name = tidy(typed);
  if (visiblePart(name) === "") return refuse("nameEmpty");
  if (lengthOf(name) > LONGEST_NAME) return refuse("nameTooLong", { most: LONGEST_NAME });
  const wanted = comparable(name);
  return taken.some((other) => comparable(other) === wanted) ? refuse("nameTaken", { name }) : ok(name);
}

/** Gives the line as it is stored. */
export function checkChatLine(typed: string): Result<string, "chatEmpty" | "chatTooLong"> {
  const text = tidy(typed);
  if (visiblePart(text) === "") return refuse("chatEmpty");
  return lengthOf(text) > LONGEST_CHAT_LINE ? refuse("chatTooLong", { most: LONGEST_CHAT_LINE }) : ok(text);
}
