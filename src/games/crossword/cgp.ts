import { range } from "../../lib/list.ts";
import { ok, type Result, refuse } from "../../lib/result.ts";
import type { Language } from "../game.ts";
import { BOARD_SIZE } from "./layout.ts";
import type { Board, BoardTile } from "./play.ts";
import { BLANK, isLetter, RACK_SIZE, type Tiles } from "./tiles.ts";

/** What finding plays needs of a line of CGP (Crossword Game Position). */
export interface Position {
  readonly board: Board;
  /** Of the player to move. */
  readonly rack: Tiles;
}

/**
 * With parameters: `rowCount` {count}, `rowLength` {row, length}, `unknownLetter` {letter}, `rackTooLong` {length}.
 */
export type CgpRefusalCode = "rowCount" | "rowLength" | "unknownLetter" | "noRack" | "rackTooLong";

const GAP_OR_TILE = /(?<gap>[0-9]+)|./gu;

/** Reads the rows and the first rack. The scores and options that follow them change no play, and are passed over. */
export function parsePosition(line: string, language: Language): Result<Position, CgpRefusalCode> {
  const [rowsField = "", racksField] = line.normalize().trim().split(/\s+/);
  const rows = rowsField.split("/");
  if (rows.length !== BOARD_SIZE) return refuse("rowCount", { count: rows.length });

  const board: (BoardTile | null)[] = [];
  for (const [index, text] of rows.entries()) {
    const row = parseRow(text, index + 1, language);
    if (!row.ok) return row;
    board.push(...row.value);
  }

  if (racksField === undefined) return refuse("noRack");
  const [written = ""] = racksField.split("/");
  const foreign = [...written].find((tile) => tile !== BLANK && !isLetter(language, tile.toUpperCase()));
  if (foreign) return refuse("unknownLetter", { letter: foreign });
  if (written.length > RACK_SIZE) return refuse("rackTooLong", { length: written.length });
  return ok({ board, rack: written.toUpperCase() });
}

/** With no scores, which a position here does not have. */
export function writePosition({ board, rack }: Position): string {
  const squares = board.map((tile) => (tile?.blank ? tile.letter.toLowerCase() : (tile?.letter ?? " ")));
  const rows = range(BOARD_SIZE).map((row) => squares.slice(row * BOARD_SIZE, (row + 1) * BOARD_SIZE).join(""));
  return `${rows.join("/").replace(/ +/g, (gap) => String(gap.length))} ${rack}/ 0/0 0`;
}

function parseRow(text: string, row: number, language: Language): Result<(BoardTile | null)[], CgpRefusalCode> {
  const squares: (BoardTile | null)[] = [];
  let length = 0;
  for (const { 0: written, groups } of text.matchAll(GAP_OR_TILE)) {
    const letter = written.toUpperCase();
    if (!groups?.gap && !isLetter(language, letter)) return refuse("unknownLetter", { letter: written });
    length += groups?.gap ? Number(written) : 1;
    if (length > BOARD_SIZE) continue;
    if (groups?.gap) squares.push(...new Array<null>(Number(written)).fill(null));
    else squares.push({ letter, blank: written !== letter });
  }
  return length === BOARD_SIZE ? ok(squares) : refuse("rowLength", { row, length });
}
