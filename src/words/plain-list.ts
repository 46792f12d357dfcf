import { pipeline } from "node:stream/promises";
import { CsvError, parse } from "csv-parse";
import { TILE_SETS } from "../games/crossword/tiles.ts";
import type { Language } from "../games/game.ts";
import { buildGraph } from "./build.ts";
import type { WordGraph } from "./graph.ts";
import { CSV_OPTIONS, HOLDS_WORD, type Layout, layoutOf } from "./list-layout.ts";
import { type Flaw, flawOf, inTiles } from "./spelling.ts";
import { hasUndecodedBytes, type LineFile, openLines } from "./text.ts";

const MAX_WORDS = 5_000_000;
const EXAMPLES = 3;
const SAMPLE_LINES = 200;
/** The mildest mistake, windows-1250 for iso-8859-2, loses about an eighth of a Polish list. */
const MAX_SHARE_LOST = 0.05;
const ENCODING_ADVICE =
  "name the file's encoding with --encoding (such as windows-1250, iso-8859-2, cp852 or utf-16le), or save it as UTF-8";

export type SkipReason = Flaw | "duplicate" | "noWord" | "heading";

export interface Skipped {
  count: number;
  readonly examples: { readonly line: number; readonly word: string }[];
}

interface PlainList {
  readonly graph: WordGraph;
  readonly words: number;
  readonly skipped: ReadonlyMap<SkipReason, Skipped>;
}

export interface ListOptions {
  /** UTF-8 by default. A byte order mark outranks it. */
  readonly encoding?: string | undefined;
  /** The heading or the number, from 1, of the column that holds the words. */
  readonly column?: string | undefined;
}

/** Unlike a spreadsheet's empty row, which is all separators. */
const HOLDS_LETTER = /\p{L}/u;
/** A line's word, quoted or not, up to whatever sets off a definition or a further column. */
const FIRST_WORD = /^[\s"]*([^\s",;:|=([–—]*)/;
/** A spreadsheet's sum, which stands out by its capital and has only numbers beside it. */
const TOTAL_ROW = /^(Total[es]?|Suma?|Razem)\P{L}*\d\P{L}*$/u;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;
/** Study programs flag new words and those of one lexicon only with these. */
const LEXICON_MARK = /[#+$]{1,2}$/;
/** Sound lists are full of entries such as "Ann's", "e-mail", "mp3" and "café". To skip those is to lose nothing. */
const ORDINARY_NON_TILES = /[A-ZÄÇÉÖÜ\d'’.-]/g;

/** Reads a word list as people save it: a word a line or a table, perhaps under a title. */
export async function readPlainList(path: string, language: Language, options: ListOptions = {}): Promise<PlainList> {
  const file = await openLines(path, options.encoding ?? "utf-8");
  const layout = layoutOf(await checkedSample(file, path), path, options.column);

  const words = new Set<string>();
  const skipped = new Map<SkipReason, Skipped>();
  const lost = { count: 0, firstLine: 0 };
  let line = 0;
  let entries = 0;
  let lastCell = "";

  function skip(reason: SkipReason, word: string): void {
    const lines = skipped.get(reason) ?? { count: 0, examples: [] };
    if (++lines.count <= EXAMPLES) lines.examples.push({ line, word });
    skipped.set(reason, lines);
  }

  function readEntry(number: number, text: string, cell: string): void {
    line = number;
    if (!HOLDS_WORD.test(text)) return;
    const isTotal = layout.table && TOTAL_ROW.test(text) && !CAPITALISED.test(lastCell);
    lastCell = cell;
    if (line <= layout.headingEnd || isTotal) {
      if (HOLDS_LETTER.test(text)) skip("heading", text.trim());
      return;
    }
    readWord(text, cell);
  }

  function readWord(text: string, cell: string): void {
    const word = FIRST_WORD.exec(cell)?.[1]?.replace(LEXICON_MARK, "") ?? "";
    if (word === "") {
      if (HOLDS_LETTER.test(text)) skip("noWord", text.trim());
      return;
    }

    entries++;
    const tiles = inTiles(word, language);
    const reason = words.has(tiles) ? "duplicate" : flawOf(tiles, language);
    if (reason) skip(reason, word);
    else words.add(tiles);
    if (reason === "foreignCharacter" && isLost(tiles, language)) {
      lost.count++;
      lost.firstLine ||= line;
    }
  }

  await (layout.table ? readTable(file, layout.table, path, readEntry) : readLines(file, readEntry));
  if (lost.count > entries * MAX_SHARE_LOST) {
    const share = Math.round((100 * lost.count) / entries);
    throw new Error(
      `Line ${lost.firstLine} of ${path} has a character that no ${language} tile has, as do ${share}% of its words. ` +
        "Likely causes: the wrong --encoding or --lang, letters garbled when the file was saved, " +
        "or a Hunspell dictionary, whose stems must be expanded first.",
    );
  }
  if (words.size === 0) throw new Error(`No line of ${path} starts with a word that the ${language} tiles can spell.`);
  return { graph: buildGraph(words, TILE_SETS[language].alphabet), words: words.size, skipped };
}

function isLost(tiles: string, language: Language): boolean {
  return flawOf(tiles.replace(ORDINARY_NON_TILES, ""), language) === "foreignCharacter";
}

/** Gives the first lines. Checking all of them is far quicker than reading their words, so a refusal comes early. */
async function checkedSample(file: LineFile, path: string): Promise<string[]> {
  const sample: string[] = [];
  let words = 0;
  await readLines(file, (line, text) => {
    if (hasUndecodedBytes(text))
      throw new Error(`Line ${line} of ${path} is not ${file.encoding} text: ${ENCODING_ADVICE}.`);
    if (HOLDS_WORD.test(text) && ++words > MAX_WORDS) {
      throw new Error(`${path} is over the limit of ${MAX_WORDS.toLocaleString("en")} words.`);
    }
    if (line <= SAMPLE_LINES) sample.push(text);
  });
  return sample;
}

/** `cell` is the part of the text that starts with the word. */
type EntryReader = (line: number, text: string, cell: string) => void;

async function readLines(file: LineFile, read: EntryReader): Promise<void> {
  let line = 0;
  for await (const batch of file.batches()) for (const text of batch) read(++line, text, text);
}

async function readTable(
  file: LineFile,
  table: NonNullable<Layout["table"]>,
  path: string,
  read: EntryReader,
): Promise<void> {
  const { delimiter, column } = table;
  async function* text(): AsyncIterable<string> {
    for await (const batch of file.batches()) yield batch.map((line) => `${line}\n`).join("");
  }
  // A cell may run over several lines, but one that holds another row has lost its closing quotation mark.
  const rowWithin = new RegExp(`\\n\\p{L}+[${delimiter}]\\S`, "u");
  function readRow(cells: string[], { lines }: { readonly lines: number }): null {
    const row = cells.join(delimiter);
    if (cells.some((cell) => rowWithin.test(cell))) {
      const start = lines - row.split("\n").length + 1;
      throw new Error(`${path} is not a sound table: a quotation mark in line ${start} is not closed.`);
    }
    read(lines, row, cells[column] ?? "");
    return null;
  }
  await pipeline(text, parse({ ...CSV_OPTIONS, delimiter, on_record: readRow }).resume()).catch((error: unknown) => {
    if (!(error instanceof CsvError)) throw error;
    throw new Error(`${path} is not a sound table: a quotation mark is still open at line ${error.lines}.`);
  });
}
