import iconv from "iconv-lite";

/** Both Polish protocols were written for Windows. */
const CODE_PAGE = "windows-1250";

/** A character that the code page lacks becomes a question mark. */
export function encodeCodePage(text: string): Buffer {
  return iconv.encode(text, CODE_PAGE);
}

export function decodeCodePage(bytes: Buffer): string {
  return iconv.decode(bytes, CODE_PAGE);
}
