import { CENTRE, crossing, type Direction, type Square, shifted } from "../../games/crossword/layout.ts";
import type { Board } from "../../games/crossword/play.ts";
import { BLANK } from "../../games/crossword/tiles.ts";
import { ok, type Result, refuse } from "../../lib/result.ts";
import { type Cursor, type Draft, isFree, lay, nameBlank, spareTile, type TileId, takeBack, trialAt } from "./draft.ts";

const FIRST_CURSOR: Cursor = { square: CENTRE, direction: "across", isSteered: true };

export type TypingRefusalCode = "noCursor" | "noFreeSquare" | "notOnRack";
type Typed = Result<Draft, TypingRefusalCode>;

/** Once for across, again for down, and a third time to put the cursor away. */
export function pointAt(draft: Draft, square: Square): Draft {
  const { cursor } = draft;
  if (cursor?.square !== square) return { ...draft, cursor: { square, direction: "across", isSteered: false } };
  return cursor.direction === "across" ? turnCursor(draft) : withoutCursor(draft);
}

export function turnCursor(draft: Draft): Draft {
  const { cursor } = draft;
  return cursor ? { ...draft, cursor: { ...cursor, direction: crossing(cursor.direction) } } : withCursor(draft);
}

export function withCursor(draft: Draft): Draft {
  return { ...draft, cursor: draft.cursor ?? FIRST_CURSOR };
}

export function withoutCursor(draft: Draft): Draft {
  return { ...draft, cursor: undefined };
}

/** It passes over tiles too, so that a screen reader can read the board, and stops at the edge. */
export function moveCursor(draft: Draft, along: Direction, steps: number): Draft {
  const { cursor } = draft;
  if (!cursor) return withCursor(draft);
  const square = shifted(cursor.square, along, steps) ?? cursor.square;
  return { ...draft, cursor: { ...cursor, square, isSteered: true } };
}

function nextFree(draft: Draft, board: Board, { square, direction }: Cursor): Square | undefined {
  let next: Square | undefined = square;
  while (next !== undefined && !isFree(draft, board, next)) next = shifted(next, direction, 1);
  return next;
}

/** Lays a tile on the first free square from the cursor on, and moves the cursor to the next. */
export function layAtCursor(draft: Draft, board: Board, id: TileId): Typed {
  const { cursor } = draft;
  if (!cursor) return refuse("noCursor");
  const square = nextFree(draft, board, cursor);
  if (square === undefined) return refuse("noFreeSquare");
  const next = lay(draft, id, square);
  return ok({ ...next, cursor: { ...cursor, square: nextFree(next, board, cursor) ?? square } });
}

/** A blank stands in for a letter that the rack lacks. The first word of a game needs no cursor: it starts at the centre. */
export function typeLetter(draft: Draft, board: Board, letter: string, prefersBlank: boolean): Typed {
  const [real, blank] = [spareTile(draft, letter), spareTile(draft, BLANK)];
  const chosen = prefersBlank ? (blank ?? real) : (real ?? blank);
  if (!chosen) return refuse("notOnRack", { tiles: letter });
  const typed = layAtCursor(board.some(Boolean) ? draft : withCursor(draft), board, chosen.id);
  return typed.ok ? ok(nameBlank(typed.value, chosen.id, letter)) : typed;
}

/** Takes back the trial tile under the cursor, or else the one laid last. */
export function backspace(draft: Draft): Draft {
  const trial = (draft.cursor && trialAt(draft, draft.cursor.square)) ?? draft.laid.at(-1);
  return trial ? takeBack(draft, trial.id) : draft;
}
