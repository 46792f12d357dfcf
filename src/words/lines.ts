import { open, stat } from "node:fs/promises";
import { createInterface } from "node:readline";
import iconv from "iconv-lite";

const MAX_MEGABYTES = 400;
const LONGEST_MARK = 3;
const BYTE_ORDER_MARKS = [
  { hex: "efbbbf", encoding: "utf-8" },
  { hex: "fffe", encoding: "utf-16le" },
  { hex: "feff", encoding: "utf-16be" },
];

export interface LineFile {
  readonly encoding: string;
  readonly lines: AsyncIterable<string>;
  close(): void;
}

/** Streams a text file. Its encoding is never guessed: a byte order mark settles it, or else it is the one named. */
export async function openLines(path: string, named: string): Promise<LineFile> {
  if (!iconv.encodingExists(named)) {
    throw new Error(`There is no encoding called ${named}; try windows-1250, iso-8859-2 or cp852.`);
  }
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) throw new Error(`There is no file at ${path}.`);
  if (stats.size > MAX_MEGABYTES * 1e6) throw new Error(`${path} is over the limit of ${MAX_MEGABYTES} MB.`);

  const handle = await open(path);
  const { buffer } = await handle.read(Buffer.alloc(LONGEST_MARK), 0, LONGEST_MARK, 0);
  const encoding = BYTE_ORDER_MARKS.find(({ hex }) => buffer.toString("hex").startsWith(hex))?.encoding ?? named;
  const bytes = handle.createReadStream({ start: 0 });
  const input = bytes.pipe(iconv.decodeStream(encoding));
  bytes.on("error", (error) => input.emit("error", error));
  return { encoding, lines: createInterface({ input, crlfDelay: Infinity }), close: () => bytes.destroy() };
}
