import { parse } from "csv-parse/sync";
import { itemAt, range } from "../lib/list.ts";
import {
  firstCell,
  headerIndex,
  isColumnHeading,
  isInOrder,
  type Row,
  titleLength,
  WORD_HEADING,
} from "./list-heading.ts";

/** Where the words of a list are. Lines and columns are counted from 1 and from 0. */
export interface Layout {
  /** The last line of the title and header, or 0. */
  readonly headingEnd: number;
  /** For a table. Otherwise a line's word is its first. */
  readonly table?: { readonly delimiter: string; readonly column: number };
}

/** Neither blank nor a comment. */
export const HOLDS_WORD = /^\s*[^\s#]/;

export const CSV_OPTIONS = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  comment: "#",
  comment_no_infix: true,
  max_record_size: 100_000,
};

const DELIMITERS = ["\t", ";", ",", "|"];
const SEPARATOR_LINE = /^"?sep=(.)"?$/i;
const ONE_WORD = /^[\p{L}\p{M}\p{Cf}]+['’#+$]{0,2}$/u;

/** Works a list's layout out from its first lines. Throws the cause if they hold no one word a line. */
export function layoutOf(lines: readonly string[], path: string, column: string | undefined): Layout {
  const filled = lines.flatMap((text, index) =>
    HOLDS_WORD.test(text) ? [{ line: index + 1, cells: [text.trim()] }] : [],
  );
  const texts = filled.map(firstCell);
  if (/^\d+$/.test(texts[0] ?? "") && texts.some((text) => /^\p{L}+\/\S/u.test(text))) {
    throw new Error(
      `${path} is a Hunspell dictionary, which holds stems and affix flags instead of words. ` +
        'Expand it first, as in "unmunch NAME.dic NAME.aff > words.txt", and import the result.',
    );
  }
  if (isMostly(texts, isRunOfWords)) {
    throw new Error(`Line ${filled[0]?.line} of ${path} holds several words. Put each word on a line of its own.`);
  }

  const named = SEPARATOR_LINE.exec(texts[0] ?? "")?.[1];
  const body = named ? filled.slice(1) : filled;
  const delimiter = named ?? DELIMITERS.find((candidate) => isDelimiter(candidate, body));
  if (!delimiter) {
    if (column !== undefined && column !== "1" && texts[0]?.toLowerCase() !== column.toLowerCase()) {
      throw new Error(`${path} has no columns, so leave out --column.`);
    }
    return { headingEnd: filled[Math.max(titleLength(filled), Number(isName(column))) - 1]?.line ?? 0 };
  }

  const rows = rowsOf(lines, delimiter, named ? itemAt(filled, 0).line + 1 : 1);
  const headings = Math.max(titleLength(rows), headerIndex(rows, isName(column) ? column : undefined) + 1);
  const headingEnd = rows[headings - 1]?.line ?? (named ? itemAt(filled, 0).line : 0);
  const header = rows[headings - 1]?.cells ?? [];
  return { headingEnd, table: { delimiter, column: wordColumn(header, rows.slice(headings), path, column) } };
}

function isName(column: string | undefined): boolean {
  return column !== undefined && !/^\d+$/.test(column);
}

function isMostly<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return items.filter(holds).length > items.length / 2;
}

/** Such as `AA AB AD AE`: in alphabetical order or all of one length, which a definition is not. */
function isRunOfWords(text: string): boolean {
  const words = text.split(/[\s,;]+/).filter((word) => word !== "");
  if (words.length < 4 || !words.every((word) => ONE_WORD.test(word))) return false;
  return isInOrder(words) || new Set(words.map((word) => word.length)).size === 1;
}

/** It follows a first cell on most lines, unlike a comma in a definition. A cell may go on for several lines. */
function isDelimiter(delimiter: string, lines: readonly Row[]): boolean {
  const texts = lines.map(firstCell);
  const hasCells = (text: string): boolean =>
    text.includes(delimiter) && /^("[^"]*"|\S*) *$/.test(text.split(delimiter)[0] ?? "");
  const opensCell = (text: string): boolean => text.includes(`${delimiter}"`);
  const isHeader = (text: string): boolean => hasCells(text) && text.split(delimiter).some(isColumnHeading);
  return isMostly(texts, hasCells) || texts.some((text) => isHeader(text) || (hasCells(text) && opensCell(text)));
}

function rowsOf(lines: readonly string[], delimiter: string, from: number): Row[] {
  const rows: Row[] = [];
  parse(lines.join("\n"), {
    ...CSV_OPTIONS,
    delimiter,
    from_line: from,
    // The sample may end inside a cell.
    skip_records_with_error: true,
    on_record(cells: string[], { lines: line }): null {
      if (cells.some((cell) => cell.trim() !== ""))
        rows.push({ line, cells: cells.map((cell) => cell.trim().normalize()) });
      return null;
    },
  });
  return rows;
}

function wordColumn(header: readonly string[], rows: readonly Row[], path: string, wanted: string | undefined): number {
  const width = Math.max(header.length, ...rows.map(({ cells }) => cells.length));
  if (wanted !== undefined) {
    const byName = header.findIndex((cell) => cell.toLowerCase() === wanted.normalize().toLowerCase());
    const column = isName(wanted) ? byName : Number(wanted) - 1;
    if (column >= 0 && column < width) return column;
    throw new Error(`${path} has no column "${wanted}". Give --column a heading, or a number from 1 to ${width}.`);
  }
  const headed = header.findIndex((cell) => WORD_HEADING.test(cell));
  if (headed !== -1) return headed;

  const wordsIn = (column: number): string[] =>
    rows.map(({ cells }) => cells[column] ?? "").filter((cell) => ONE_WORD.test(cell));
  const ofWords = range(width).filter((column) => wordsIn(column).length > rows.length / 2);
  const [first = 0] = ofWords;
  const variety = (column: number): number => new Set(wordsIn(column)).size;
  // A column that repeats itself, such as a level, is not the list.
  if (ofWords.every((column) => variety(first) > 0.75 * variety(column))) return first;
  throw new Error(
    `It is not clear which column of ${path} holds the words. Name it with --column, by heading or number.`,
  );
}
