import { exchangeRefusal } from "../../games/crossword/decide.ts";
import { reasonToEnd } from "../../games/crossword/ending.ts";
import { evolve } from "../../games/crossword/evolve.ts";
import {
  bagSize,
  type CrosswordState,
  copyState,
  playerAt,
  seatsPlaying,
  unseenTiles,
} from "../../games/crossword/state.ts";
import { knownTiles, RACK_SIZE, type Tiles } from "../../games/crossword/tiles.ts";
import type { Seat } from "../../games/game.ts";
import type { Generator } from "./generator.ts";
import type { Grid } from "./grid.ts";

/** A seat's turn, as far as that seat can know it. */
export interface Turn {
  readonly grid: Grid;
  readonly rack: Tiles;
  /** The bag and the other racks together. */
  readonly unseen: Tiles;
  readonly bagSize: number;
  readonly mayExchange: boolean;
}

export interface Side {
  readonly score: number;
  readonly rackSize: number;
}

/** Two players and an empty bag, so that each knows the other's rack. */
export interface Endgame {
  readonly grid: Grid;
  readonly rack: Tiles;
  readonly rivalRack: Tiles;
  /** Whether a pass now would end the game. */
  readonly passEnds: boolean;
}

export function turnOf(state: CrosswordState, seat: Seat, generator: Generator): Turn {
  return {
    grid: generator.newGrid(state.board),
    rack: knownTiles(playerAt(state, seat).rack),
    unseen: unseenTiles(state, seat),
    bagSize: bagSize(state),
    mayExchange: !exchangeRefusal(state, seat),
  };
}

/** The seats still playing, in turn from this one. */
export function sidesFrom(state: CrosswordState, seat: Seat): Side[] {
  const playing = seatsPlaying(state);
  const inTurn = [...playing.filter((other) => other >= seat), ...playing.filter((other) => other < seat)];
  return inTurn.map((other) => playerAt(state, other)).map(({ score, rack }) => ({ score, rackSize: rack.length }));
}

/** Of the first score over the best of the others. */
export function leadOf([own = 0, ...others]: readonly number[]): number {
  return own - Math.max(...others);
}

export function endgameOf(state: CrosswordState, seat: Seat, turn: Turn): Endgame | undefined {
  // A record's board may hold tiles that the set lacks, and then more are unseen than any rack could hold.
  if (turn.bagSize > 0 || seatsPlaying(state).length !== 2 || turn.unseen.length > RACK_SIZE) return undefined;
  return { grid: turn.grid, rack: turn.rack, rivalRack: turn.unseen, passEnds: passEnds(state, seat) };
}

/** Whether one more turn without a score would end the game while the seat is not ahead. */
export function scorelessTurnLoses(state: CrosswordState, seat: Seat): boolean {
  return passEnds(state, seat) && leadOf(sidesFrom(state, seat).map(({ score }) => score)) <= 0;
}

function passEnds(state: CrosswordState, seat: Seat): boolean {
  const after = copyState(state);
  evolve(after, { type: "passed", seat });
  return reasonToEnd(after) !== undefined;
}
