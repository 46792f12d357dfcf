import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { analyse, type Match } from "chardet";
import iconv from "iconv-lite";

const MAX_MEGABYTES = 400;
/** Enough for a byte order mark, and too few for chardet to be certain of anything else. */
const FIRST_BYTES = 3;
const CERTAIN = 100;
/** What a line holds past this may be dropped, so that a file with no line ends costs no memory. */
const LONGEST_LINE = 1000;

/** chardet is not asked about code pages: its guess among them garbles names. */
function detectUnicode(bytes: Uint8Array): Match | undefined {
  return analyse(bytes).find(({ name }) => /^UTF-(8|16)/.test(name));
}

/** Reads a small file that someone has brought: Unicode, or else Western text, which is GCG's own encoding. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, detectUnicode(bytes)?.name ?? "windows-1252");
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

  const unicode = detectUnicode(await buffer(createReadStream(path, { end: FIRST_BYTES - 1 })));
  const encoding = unicode?.confidence === CERTAIN ? unicode.name : named;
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
