import { SQUARES, type Square } from "../../games/crossword/layout.ts";
import type { BoardTile } from "../../games/crossword/play.ts";
import { RACK_SIZE, TILE_SETS, type Tiles } from "../../games/crossword/tiles.ts";
import type { Seat } from "../../games/game.ts";
import { range } from "../../lib/list.ts";
import { LANGUAGE } from "./codec.ts";

export interface SeenPlayer {
  readonly name: string;
  score: number;
  hasResigned: boolean;
}

/** As much of a game as the protocol shows to a client. Only its own blanks are known to be blanks. */
export interface View {
  seat: Seat | undefined;
  readonly players: Map<Seat, SeenPlayer>;
  readonly board: (BoardTile | null)[];
  rack: Tiles;
  /** The tiles of the latest play. */
  newest: Square[];
}

export function emptyView(): View {
  return { seat: undefined, players: new Map(), board: range(SQUARES).map(() => null), rack: "", newest: [] };
}

/** Nothing says it, but every rack is full while the bag holds a tile. */
export function tilesInBag({ board, players }: View): number {
  const racks = [...players.values()].filter(({ hasResigned }) => !hasResigned).length;
  return Math.max(0, TILE_SETS[LANGUAGE].tiles.length - board.filter(Boolean).length - racks * RACK_SIZE);
}
