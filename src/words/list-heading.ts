import { itemAt } from "../lib/list.ts";

/** A line of a word list that is neither blank nor a comment, or a row of a table. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export const WORD_HEADING =
  /^(words?|word ?list|headwords?|terms?|entry|hasł[oa]|słow[oa]|wyrazy?|parol[ae]|lemm[ai]|vocabol[oi])$/i;
const OTHER_HEADING =
  /^(definitions?|meanings?|points|score|length|level|definicja|znaczenie|punkty|definizione|significato|punti)$/i;
const NUMBER = /^[\d.,]+$/;
const MOST_TITLE_LINES = 5;

export function firstCell({ cells }: Row): string {
  return cells.find((cell) => cell !== "") ?? "";
}

export function isInOrder(words: readonly string[]): boolean {
  return words.every((word, index) => index === 0 || itemAt(words, index - 1).localeCompare(word, "pl") <= 0);
}

function bare(cell: string): string {
  return cell.replace(/[":]/g, "").trim().normalize();
}

export function isColumnHeading(cell: string): boolean {
  return WORD_HEADING.test(bare(cell)) || OTHER_HEADING.test(bare(cell));
}

/** Of the row that names a table's columns, or -1. `wanted` is a heading that the user has named. */
export function headerIndex(rows: readonly Row[], wanted: string | undefined): number {
  const isWanted = (cell: string): boolean => cell.toLowerCase() === wanted?.normalize().toLowerCase();
  const named = rows.slice(0, MOST_TITLE_LINES + 1).findIndex(({ cells }) => cells.some(isWanted));
  if (named !== -1) return named;

  const candidates = rows.slice(0, titleLength(rows) + 1);
  return candidates.findIndex(({ cells }, index) => {
    const below = rows.slice(index + 1);
    const headsNumbers = (cell: string, column: number): boolean =>
      /\p{L}/u.test(cell) && below.length > 0 && below.every((row) => NUMBER.test(row.cells[column] ?? ""));
    return cells.some(headsNumbers) || cells.slice(1).some(isColumnHeading);
  });
}

/** How many of the first rows are a title: those that do not look like the rows further down. */
export function titleLength(rows: readonly Row[]): number {
  const candidates = rows.slice(0, Math.min(MOST_TITLE_LINES, Math.ceil(rows.length / 2), rows.length - 1));
  const entries = rows.slice(candidates.length);
  const firstEntry = candidates.findIndex((_, index) => !isTitle(rows.slice(index), entries));
  return firstEntry === -1 ? candidates.length : firstEntry;
}

function letterCaseOf(row: Row): "lower" | "upper" | "capitalised" {
  const [word = ""] = /[\p{L}\p{M}]+/u.exec(firstCell(row)) ?? [];
  if (word === word.toLowerCase()) return "lower";
  return word === word.toUpperCase() ? "upper" : "capitalised";
}

function isPhrase(row: Row): boolean {
  return /\s/.test(firstCell(row));
}

function widthOf({ cells }: Row): number {
  return cells.filter((cell) => cell !== "").length;
}

/** Judges the first of `rows`. */
function isTitle(rows: readonly Row[], entries: readonly Row[]): boolean {
  const row = itemAt(rows, 0);
  const text = firstCell(row);
  if (!/\p{L}/u.test(text)) return widthOf(row) === 1;

  const isSpacedOut = entries.length > 1 && entries.every(({ line }, index) => line - 1 !== entries[index - 1]?.line);
  const hasGapBelow = !isSpacedOut && itemAt(rows, 1).line > row.line + 1;
  const standsApart = hasGapBelow || entries.every((entry) => widthOf(entry) > widthOf(row));
  const letterCase = letterCaseOf(row);
  const differsInCase = entries.every((entry) => letterCaseOf(entry) !== letterCase);
  // "Word" is a word too, where the order of the list puts it.
  if (WORD_HEADING.test(bare(text))) return differsInCase || standsApart || !isInOrder(rows.map(firstCell));
  if (!isPhrase(row)) return letterCase === "capitalised" && differsInCase && standsApart;
  if (differsInCase && (letterCase === "capitalised" || standsApart)) return true;
  // Among bare words, a phrase may still be a word with its definition, which is in small letters.
  const looksDefined = letterCase === "lower" || /\s.*\p{Ll}/u.test(text);
  return !entries.some(isPhrase) && (standsApart || !looksDefined);
}
