import type { Seat } from "../../games/game.ts";
import { type Geometry, geometryOf } from "../../games/gomoku/geometry.ts";
import { EMPTY, type GomokuState, playingFrom } from "../../games/gomoku/state.ts";
import { NOBODY, type Position } from "./board.ts";
import { FlatBoard, suitsFlatBoard } from "./flat/flat-board.ts";
import type { Profile } from "./levels.ts";
import { PatternBoard } from "./pattern-board.ts";

/** The seat of each player of a search. */
export function seatsInTurn(state: GomokuState): Seat[] {
  return playingFrom(state, state.toMove);
}

export function positionOf(state: GomokuState, geometry: Geometry = geometryOf(state.settings)): Position {
  const seats = seatsInTurn(state);
  const stones = state.stones.map((seat) => {
    if (seat === EMPTY) return EMPTY;
    return seats.includes(seat) ? seats.indexOf(seat) : NOBODY;
  });
  return { geometry, players: seats.length, stones, exact: false };
}

export function boardOf(state: GomokuState): PatternBoard {
  return new PatternBoard(positionOf(state));
}

/** Where the level and the position allow the network. */
export function flatBoardFor(position: Position, { usesNetwork }: Profile): FlatBoard | undefined {
  return usesNetwork && suitsFlatBoard(position) ? new FlatBoard(position) : undefined;
}
