import type { Game } from "boardgame.io";
import { CELLS, EMPTY, isFree, wins } from "../stones.ts";

interface Stones {
  board: number[];
  isWon: boolean;
}

export const stones: Game<Stones> = {
  name: "stones",
  disableUndo: true,
  setup: () => ({ board: Array(CELLS).fill(EMPTY), isWon: false }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place: {
      // The clients wait for the server's word, as all the others do.
      client: false,
      move: ({ G, playerID }, cell: unknown) => {
        if (!isFree(G.board, cell)) return "INVALID_MOVE";
        G.board[cell] = Number(playerID) + 1;
        G.isWon = wins(G.board, cell);
        return undefined;
      },
    },
  },
  endIf: ({ G }) => G.isWon || undefined,
};
