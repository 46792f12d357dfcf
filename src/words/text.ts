import { analyse } from "chardet";
import iconv from "iconv-lite";

/** Reads a file that someone has brought, in whichever encoding its bytes suggest. */
export function decodeText(bytes: Uint8Array): string {
  const likeliest = analyse(bytes).find(({ name }) => iconv.encodingExists(name));
  return iconv.decode(bytes, likeliest?.name ?? "utf-8");
}
