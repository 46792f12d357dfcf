// A list of names as it is pasted from a spreadsheet, a register or a message.
import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { range } from "../lib/list.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { comparable, LONGEST_NAME, lengthOf, tidy } from "../lib/text.ts";
import { freeName } from "./door.ts";

export const LONGEST_LIST = 200_000;
const MOST_COLUMNS = 50;

/** A comma comes last, since it is also part of "Kowalska, Anna". */
const DELIMITERS = ["\t", ";", "|", ","];
/** A heading made only of these words stands over names. "Parent's name" does not. */
const NAME_WORDS = new Set([
  ..."name names first last given family full forename surname firstname lastname nickname".split(" "),
  ..."pupil pupils student students player players member members and s".split(" "),
  ..."imię imie imiona nazwisko nazwiska uczeń uczen ucznia uczniowie gracz zawodnik i".split(" "),
  ..."nome nomi cognome nominativo alunno alunni studente studenti giocatore e".split(" "),
]);
const SHORTEST_HEADING = 4;
const LIST_MARK = /^(\d+\s*[.):-]\s*|\d+\s+|[-–•*]\s*)/;

export type NameListRefusalCode =
  | "listTooLong" // { most }
  | "badList"; // { line }

export interface NameList {
  /** For each column: its heading or, with none, its first cell. */
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The columns that seem to hold the names. */
  readonly suggested: readonly number[];
}

export function readNameList(pasted: string): Result<NameList, NameListRefusalCode> {
  if (pasted.length > LONGEST_LIST) return refuse("listTooLong", { most: LONGEST_LIST });
  const parsed = cellsOf(pasted);
  if (!parsed.ok) return parsed;
  const [only, ...others] = parsed.value;
  const isOneLine = only !== undefined && others.length === 0 && !pasted.includes("\t") && !only.some(isNameHeading);
  const all = isOneLine ? only.map((cell) => [cell]) : parsed.value.map((row) => row.slice(0, MOST_COLUMNS));

  const headingsAt = all.findIndex((row) => row.some(isNameHeading));
  const headings = all[headingsAt];
  const rows = headings ? all.slice(headingsAt + 1).filter((row) => !row.some(isNameHeading)) : withoutTitle(all);
  const indices = range(rows.reduce((widest, row) => Math.max(widest, row.length), 0));
  const suggested = headings
    ? indices.filter((column) => isNameHeading(headings[column] ?? ""))
    : indices.filter((column) => holdsNames(rows, column)).slice(0, 2);
  return ok({ columns: indices.map((column) => headings?.[column] || rows[0]?.[column] || ""), rows, suggested });
}

function cellsOf(pasted: string): Result<string[][], NameListRefusalCode> {
  const lines = pasted.split(/\r\n?|\n/);
  try {
    const rows = parse(lines.map((line) => line.trimEnd()).join("\n"), {
      bom: true,
      delimiter: delimiterOf(lines.filter((line) => line.trim() !== "")),
      ltrim: true,
      relax_column_count: true,
      relax_quotes: true,
    });
    return ok(rows.map((row) => row.map(tidy)).filter((row) => row.some((cell) => cell !== "")));
  } catch (error) {
    if (error instanceof CsvError) return refuse("badList", { line: Number(error.records) + 1 });
    throw error;
  }
}

/** The first that is on half the lines or more. */
function delimiterOf(lines: readonly string[]): string {
  const isCommon = (mark: string): boolean => lines.filter((line) => line.includes(mark)).length * 2 >= lines.length;
  return DELIMITERS.find(isCommon) ?? "\t";
}

function isNameHeading(cell: string): boolean {
  const words = cell.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return cell.length >= SHORTEST_HEADING && words.length > 0 && words.every((word) => NAME_WORDS.has(word));
}

/** A title is a lone cell above rows of several. */
function withoutTitle(rows: readonly string[][]): readonly string[][] {
  const isWide = (row: readonly string[]): boolean => row.filter((cell) => cell !== "").length > 1;
  return rows.filter(isWide).length * 2 > rows.length ? rows.slice(rows.findIndex(isWide)) : rows;
}

/** Not numbers, dates, addresses or marks, nor one word all the way down. */
function holdsNames(rows: NameList["rows"], column: number): boolean {
  const cells = rows.map((row) => row[column] ?? "");
  const names = cells.filter((cell) => /^\p{L}{2}[^@]*$/u.test(cell.replace(LIST_MARK, "")));
  return names.length * 2 >= cells.length && (rows.length < 3 || new Set(names).size > 1);
}

export interface ListedName {
  readonly name: string;
  /** So that a list can be pasted again with a newcomer in it. */
  readonly isMember: boolean;
}

/** Names as a group can take them: short enough, and numbered where the list has two alike. */
export function namesIn({ rows }: NameList, columns: readonly number[], members: readonly string[]): ListedName[] {
  const inGroup = new Set(members.map(comparable));
  const listed = new Set<string>();
  return rows.flatMap((row) => {
    const whole = tidy(columns.map((column) => (row[column] ?? "").replace(LIST_MARK, "")).join(" "));
    if (!/\p{L}/u.test(whole)) return [];
    const name = freeName(shortened(whole), listed);
    listed.add(comparable(name));
    return [{ name, isMember: inGroup.has(comparable(name)) }];
  });
}

/** Words become initials, from the last, until it fits. */
function shortened(name: string): string {
  const words = name.split(" ", LONGEST_NAME);
  for (let last = words.length - 1; last > 0 && lengthOf(words.join(" ")) > LONGEST_NAME; last--) {
    const [initial] = words[last] ?? "";
    words[last] = `${initial}.`;
  }
  return tidy([...words.join(" ")].slice(0, LONGEST_NAME).join(""));
}
