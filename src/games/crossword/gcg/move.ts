import { COLUMN_NAMES, type Direction } from "../layout.ts";
import { hidden, knownTiles, type Tiles } from "../tiles.ts";

export interface WrittenPlay {
  readonly kind: "play";
  /** Counted from 0, and perhaps off the board. */
  readonly row: number;
  readonly column: number;
  readonly direction: Direction;
  /** Lower case for a blank; `PLAYED_THROUGH` or the letter itself for a tile already on the board. */
  readonly word: string;
  /** By a vote, so that it never reached the board. */
  readonly isRefused?: boolean;
}

type Action =
  | WrittenPlay
  | { readonly kind: "pass" | "lostTurn" | "withdrawal" | "challengeBonus" | "timePenalty" }
  | { readonly kind: "exchange" | "rackBonus" | "rackPenalty"; readonly tiles: Tiles };

interface Scores {
  readonly points: number | undefined;
  readonly total: number | undefined;
}

/** What follows `>nickname:` on a line. The rack is just the tiles that the line names: all, some or none. */
export type Move = Action & Scores & { readonly rack: Tiles };

export const PLAYED_THROUGH = ".";
/** Quackle's word for a rack that it does not know. */
export const UNKNOWN_RACK = "UNKNOWN";

/** Quackle writes a penalty as `+-10`. */
const POINTS = /^(?<sign>\+|\+?-|)(?<digits>\d{1,6})$/;
const TOTAL = /^[+-]?\d{1,6}$/;
const ACROSS = /^(?<row>\d+)(?<column>[a-z])$/i;
const DOWN = /^(?<column>[a-z])(?<row>\d+)$/i;
const FIXED_ACTIONS = new Map<string, Action>([
  ["-", { kind: "pass" }],
  ["-0", { kind: "pass" }],
  ["pass", { kind: "pass" }],
  ["(pass)", { kind: "pass" }],
  ["--", { kind: "withdrawal" }],
  ["(challenge)", { kind: "challengeBonus" }],
  ["(time)", { kind: "timePenalty" }],
  ["(overtime)", { kind: "timePenalty" }],
]);

/** Reads `[RACK] ACTION [POINTS [TOTAL]]`, and ignores any text after the numbers. */
export function parseMove(text: string): Move | undefined {
  // A word processor turns hyphens into dashes.
  const fields = text.replace(/[−–]/g, "-").replaceAll("—", "--").trim().split(/\s+/);
  return parseAfterRack("", fields) ?? parseAfterRack(fields[0] ?? "", fields.slice(1));
}

function parseAfterRack(rack: string, fields: readonly string[]): Move | undefined {
  const [first = "", second = ""] = fields;
  const play = parseWrittenPlay(first, second);
  const [points, total = ""] = fields.slice(play ? 2 : 1);
  const { sign = "", digits } = POINTS.exec(points ?? "")?.groups ?? {};
  if (points !== undefined && digits === undefined) return undefined;

  const isLoss = sign.endsWith("-");
  const action = play ?? parseAction(first, digits === undefined ? first === `(${rack})` : isLoss);
  if (!action) return undefined;
  const value = isLoss ? 0 - Number(digits) : Number(digits);
  const scores = {
    points: digits === undefined ? undefined : value,
    total: TOTAL.test(total) ? Number(total) : undefined,
  };
  // A turn that cannot score may have its total alone.
  const isLoneTotal = sign === "" && scores.total === undefined && ["pass", "exchange"].includes(action.kind);
  return { ...action, rack: parseRack(rack), ...(isLoneTotal ? { points: 0, total: scores.points } : scores) };
}

export function parseRack(field: string): Tiles {
  const tiles = field.toUpperCase();
  return tiles === UNKNOWN_RACK ? "" : knownTiles(tiles);
}

export function parseWrittenPlay(position: string, word: string): WrittenPlay | undefined {
  const across = ACROSS.exec(position);
  const { row, column } = (across ?? DOWN.exec(position))?.groups ?? {};
  if (row === undefined || column === undefined || word === "") return undefined;
  return {
    kind: "play",
    row: Number(row) - 1,
    column: COLUMN_NAMES.indexOf(column.toUpperCase()),
    direction: across ? "across" : "down",
    // People put the letters played through in brackets, and mark a word that their list lacks.
    word: word.replace(/[()*#$]/g, ""),
  };
}

function parseAction(field: string, isLoss: boolean): Action | undefined {
  const fixed = FIXED_ACTIONS.get(field.toLowerCase());
  if (fixed) return fixed;
  if (/^-\d$/.test(field)) return { kind: "exchange", tiles: hidden(Number(field.slice(1))) };
  if (/^-\D+$/.test(field)) return { kind: "exchange", tiles: field.slice(1).toUpperCase() };
  if (/^\(.*\)$/.test(field)) {
    return { kind: isLoss ? "rackPenalty" : "rackBonus", tiles: parseRack(field.slice(1, -1)) };
  }
  return undefined;
}
