import { analyse } from "chardet";
import iconv from "iconv-lite";

/** Reads a file that someone has brought: Unicode, or else Western text. A guess among code pages garbles names. */
export function decodeText(bytes: Uint8Array): string {
  const unicode = analyse(bytes).find(({ name }) => /^UTF-(8|16)/.test(name));
  return iconv.decode(bytes, unicode?.name ?? "windows-1252");
}
