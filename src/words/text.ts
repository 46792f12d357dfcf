import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { analyse } from "chardet";
import iconv from "iconv-lite";
import type { CodePage } from "../games/game.ts";

const MAX_MEGABYTES = 400;
const LONGEST_BYTE_ORDER_MARK = 3;
/** What a line holds past this may be dropped, so that a file with no line ends costs no memory. */
const LONGEST_LINE = 1000;

/** Reads a small file as Unicode or in its format's code page. A few names show too little to tell code pages apart. */
export function decodeText(bytes: Uint8Array, codePage: CodePage): string {
  return iconv.decode(bytes, analyse(bytes).find(({ name }) => name.startsWith("UTF"))?.name ?? codePage);
}

/** Whether the decoder met bytes that are no text in its encoding. */
export function hasUndecodedBytes(text: string): boolean {
  return text.includes("\ufffd") || text.includes("\0");
}

export interface LineFile {
  readonly encoding: string;
  /** Reads the file from its start. Lines come many at a time, since a promise for each of millions is slow. */
  batches(): AsyncIterable<string[]>;
}

/** Streams a text file. Its encoding is never guessed: a byte order mark settles it, or else it is the one named. */
export async function openLines(path: string, named: string): Promise<LineFile> {
  if (!iconv.encodingExists(named)) {
    throw new Error(`There is no encoding called ${named}; try windows-1250, iso-8859-2 or cp852.`);
  }
  const stats = await stat(path).catch(() => undefined);
  if (!stats || stats.isDirectory()) throw new Error(`There is no file at ${path}.`);
  if (!stats.isFile())
    throw new Error(`A list is read twice, so it cannot come from ${path}; save it to a file first.`);
  if (stats.size > MAX_MEGABYTES * 1e6) throw new Error(`${path} is over the limit of ${MAX_MEGABYTES} MB.`);

  const encoding = getBOMEncoding(await buffer(createReadStream(path, { end: LONGEST_BYTE_ORDER_MARK - 1 }))) ?? named;
  return { encoding, batches: () => readBatches(path, encoding) };
}

async function* readBatches(path: string, encoding: string): AsyncIterable<string[]> {
  const decoder = iconv.getDecoder(encoding);
  let unfinished = "";
  for await (const bytes of createReadStream(path)) {
    // A CR at the very end may be half of a CRLF, so it waits for the next piece.
    const lines = (unfinished + decoder.write(bytes)).split(/\r\n|\n|\r(?!$)/);
    const last = lines.pop() ?? "";
    unfinished = last.length > LONGEST_LINE ? last.slice(0, LONGEST_LINE) + last.slice(-1) : last;
    yield lines;
  }
  yield (unfinished + (decoder.end() ?? "")).split("\r");
}
