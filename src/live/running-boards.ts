// How the study board knows a game in play. It never looks at a rack, so its answers give none away.
import { BOARD_SIZE, columnOf, rowOf, type Square } from "../games/crossword/layout.ts";
import type { Board } from "../games/crossword/play.ts";
import type { CrosswordState } from "../games/crossword/state.ts";
import type { GameId } from "../games/game.ts";
import type { SummaryChange } from "../store/backend.ts";
import { boardChange } from "../store/boards.ts";
import type { Entry } from "../table/events.ts";
import { peoplePlaying, runningMatch, type Table } from "../table/table.ts";

/** Two games may well open with the same word. */
const FEWEST_TILES = 8;
/** So that leaving out or changing a tile or two makes no difference. */
const SHARE_THAT_MAY_DIFFER = 0.25;
const EMPTY = ".";

/** The games that the study board has an engine for. */
const STUDIED: Readonly<Partial<Record<GameId, { boardOf(state: unknown): Board }>>> = {
  crossword: { boardOf: (state: CrosswordState) => state.board },
};

export function boardOf(game: GameId, state: unknown): Board | undefined {
  return STUDIED[game]?.boardOf(state);
}

/** Keeps a table's board in the store for as long as people play on it. */
export function boardChanges(table: Table, entries: readonly Entry[]): SummaryChange[] {
  const board = table.match && boardOf(table.setup.game, table.match.state);
  if (!board || entries.every(({ event }) => event.type === "said")) return [];
  const isPlayedOn = runningMatch(table) !== undefined && peoplePlaying(table).length > 0;
  const isRecognisable = board.filter((tile) => tile !== null).length >= FEWEST_TILES;
  return [boardChange(isPlayedOn && isRecognisable ? lettersOf(board) : undefined, table.at)];
}

/** Whether one of the stored boards is part of this one, as it is or with rows and columns swapped. */
export function isInPlay(board: Board, running: readonly string[]): boolean {
  const swapped = board.map((_, square: Square) => board[columnOf(square) * BOARD_SIZE + rowOf(square)] ?? null);
  return [board, swapped].map(lettersOf).some((whole) => running.some((part) => isPartOf(part, whole)));
}

function lettersOf(board: Board): string {
  return board.map((tile) => tile?.letter ?? EMPTY).join("");
}

function isPartOf(part: string, whole: string): boolean {
  let tiles = 0;
  let differing = 0;
  for (let square = 0; square < part.length; square++) {
    if (part[square] === EMPTY) continue;
    tiles++;
    if (part[square] !== whole[square]) differing++;
  }
  return differing <= tiles * SHARE_THAT_MAY_DIFFER;
}
