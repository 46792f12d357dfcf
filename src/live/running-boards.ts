import { BOARD_SIZE, columnOf, rowOf, type Square } from "../games/crossword/layout.ts";
import type { Board } from "../games/crossword/play.ts";
import type { CrosswordState } from "../games/crossword/state.ts";
import type { GameId } from "../games/game.ts";
import type { TableId } from "../lib/ids.ts";
import type { LogListener } from "../log/live-log.ts";
import type { LogView } from "../log/stored-log.ts";
import { peoplePlaying, runningMatch } from "../table/table.ts";
import type { TableTypes } from "./table-kind.ts";

/** Two games may well open with the same word. */
const FEWEST_TILES = 8;
/** So that leaving out or changing a tile or two makes no difference. */
const SHARE_THAT_MAY_DIFFER = 0.25;

/** The games that the study board has an engine for. */
const STUDIED: Readonly<Partial<Record<GameId, { boardOf(state: unknown): Board }>>> = {
  crossword: { boardOf: (state: CrosswordState) => state.board },
};

export function boardOf(game: GameId, state: unknown): Board | undefined {
  return STUDIED[game]?.boardOf(state);
}

/** Knows the boards of the games in play on this node. It never looks at a rack, so its answers give none away. */
export class RunningBoards implements LogListener<TableTypes> {
  readonly #logs = new Map<TableId, LogView<TableTypes>>();

  onLoad(log: LogView<TableTypes>): void {
    if (STUDIED[log.state.setup.game]) this.#logs.set(log.id, log);
  }

  onUnload(id: TableId): void {
    this.#logs.delete(id);
  }

  /** Whether a board that people are playing on is part of this one, as it is or with rows and columns swapped. */
  isInPlay(board: Board): boolean {
    const swapped = board.map((_, square: Square) => board[columnOf(square) * BOARD_SIZE + rowOf(square)] ?? null);
    for (const { state: table } of this.#logs.values()) {
      const match = runningMatch(table);
      const running = match && peoplePlaying(table).length > 0 && boardOf(table.setup.game, match.state);
      if (running && (isPartOf(running, board) || isPartOf(running, swapped))) return true;
    }
    return false;
  }
}

function isPartOf(part: Board, whole: Board): boolean {
  let tiles = 0;
  let differing = 0;
  for (let square = 0; square < part.length; square++) {
    const letter = part[square]?.letter;
    if (letter === undefined) continue;
    tiles++;
    if (letter !== whole[square]?.letter) differing++;
  }
  return tiles >= FEWEST_TILES && differing <= tiles * SHARE_THAT_MAY_DIFFER;
}
