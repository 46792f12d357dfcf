import type { Seat } from "../../games/game.ts";
import { geometryOf } from "../../games/gomoku/geometry.ts";
import { playingFrom } from "../../games/gomoku/seats.ts";
import { EMPTY, type GomokuState } from "../../games/gomoku/types.ts";
import { Board, NOBODY } from "./board.ts";

/** The seat of each player of a search. */
export function seatsInTurn(state: GomokuState): Seat[] {
  return playingFrom(state, state.toMove);
}

export function boardOf(state: GomokuState): Board {
  const seats = seatsInTurn(state);
  const stones = state.stones.map((seat) => {
    if (seat === EMPTY) return EMPTY;
    return seats.includes(seat) ? seats.indexOf(seat) : NOBODY;
  });
  return new Board({ geometry: geometryOf(state.settings), players: seats.length, stones, exact: false });
}
