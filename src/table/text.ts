/** Controls, lone surrogates, and the marks that hide text or turn it around. Joiners stay: emoji need them. */
const INVISIBLE = /[\p{Cc}\p{Cs}\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\uFFFE\uFFFF]/gu;

/** One line of visible text, as it is stored. */
export function tidy(text: string): string {
  const spaced = text.replace(/[\t\n\r]/g, " ").replace(INVISIBLE, "");
  return spaced.replace(/\s+/g, " ").trim().normalize("NFC");
}

export function lengthOf(text: string): number {
  return [...text].length;
}

/** Names that differ only in case, width or unseen characters count as the same. */
export function comparable(name: string): string {
  const visible = name.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return visible.normalize("NFKC").trim().toLowerCase();
}
