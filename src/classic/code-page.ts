import iconv from "iconv-lite";

/** Both Polish protocols were written for Windows. */
const CODE_PAGE = "windows-1250";

/** A character that the code page lacks becomes a question mark. */
export function encodeCodePage(text: string): Buffer {
  return iconv.encode(text, CODE_PAGE);
}

/** The code page has no grave accents, so Italian is spelt as on a typewriter: `e'` for `è`. */
export function withoutGraveAccents(text: string): string {
  return text.replace(/[àèìòù]/gi, (vowel) => `${vowel.normalize("NFD").charAt(0)}'`);
}

export function decodeCodePage(bytes: Buffer): string {
  return iconv.decode(bytes, CODE_PAGE);
}
