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
}

type Action =
  | WrittenPlay
  | { readonly kind: "pass" | "lostTurn" | "withdrawal" | "challengeBonus" | "timePenalty" }
  | { readonly kind: "exchange" | "rackBonus" | "rackPenalty"; readonly tiles: Tiles };

/** What follows `>nickname:` on a line. */
export type Move = Action & {
  /** Just the tiles that the line names: all of the rack, some or none. */
  readonly rack: Tiles;
  readonly points: number;
  readonly total: number;
};

export const PLAYED_THROUGH = ".";

/** Some programs write a penalty as `+-10`. */
const POINTS = /^(\+|\+?-)(\d{1,6})$/;
const TOTAL = /^-?\d{1,6}$/;
const ACROSS = /^(?<row>\d+)(?<column>[a-z])$/i;
const DOWN = /^(?<column>[a-z])(?<row>\d+)$/i;
const FIXED_ACTIONS = new Map<string, Action>([
  ["-", { kind: "pass" }],
  ["-0", { kind: "pass" }],
  ["--", { kind: "withdrawal" }],
  ["(challenge)", { kind: "challengeBonus" }],
  ["(time)", { kind: "timePenalty" }],
]);

/** Reads `[RACK] ACTION POINTS TOTAL`, and ignores any text after it. */
export function parseMove(text: string): Move | undefined {
  const fields = text.trim().split(/\s+/);
  const pointsAt = fields.findIndex((field, index) => POINTS.test(field) && TOTAL.test(fields[index + 1] ?? ""));
  const [, sign, digits] = POINTS.exec(fields[pointsAt] ?? "") ?? [];
  if (sign === undefined) return undefined;
  const isLoss = sign !== "+";

  const head = fields.slice(0, pointsAt);
  const last = head.pop() ?? "";
  const play = parseWrittenPlay(head.at(-1) ?? "", last);
  if (play) head.pop();
  const action = play ?? parseAction(last, isLoss);
  if (!action || head.length > 1) return undefined;

  const points = isLoss ? 0 - Number(digits) : Number(digits);
  return { ...action, rack: parseRack(head[0] ?? ""), points, total: Number(fields[pointsAt + 1]) };
}

export function parseRack(field: string): Tiles {
  return knownTiles(field.toUpperCase());
}

export function parseWrittenPlay(position: string, word: string): WrittenPlay | undefined {
  const across = ACROSS.exec(position);
  const { row, column } = (across ?? DOWN.exec(position))?.groups ?? {};
  if (row === undefined || column === undefined) return undefined;
  return {
    kind: "play",
    row: Number(row) - 1,
    column: COLUMN_NAMES.indexOf(column.toUpperCase()),
    direction: across ? "across" : "down",
    // People put the letters played through in brackets.
    word: word.replace(/[()]/g, ""),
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
