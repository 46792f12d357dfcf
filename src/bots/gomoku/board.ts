import type { Seat } from "../../games/game.ts";
import { type Cell, type Geometry, geometryOf, pointOf, stepsToEdge } from "../../games/gomoku/geometry.ts";
import { EMPTY, type GomokuState, playingFrom } from "../../games/gomoku/state.ts";
import { range } from "../../lib/list.ts";
import { NO_CELL } from "./cell-set.ts";
import { CellThreats } from "./cell-threats.ts";
import { type PatternTable, patternTable } from "./patterns.ts";

/** Players are numbered in the order of their turns, from the one to move when the board is made. */
export type Player = number;

/** Holds a stone that is in everyone's way, such as one left by a seat that withdrew. */
export const NOBODY = 3;

export interface Position {
  readonly geometry: Geometry;
  readonly players: number;
  /** For each cell: a player, `NOBODY` or `EMPTY`. */
  readonly stones: Int8Array;
  /** Whether a row must have exactly the length that wins. */
  readonly exact: boolean;
}

/** What placing a stone and taking it back costs, beyond the views that change. */
const WORK_PER_STONE = 16;

/** A position under search: stones are placed and taken back, and each player's cell threats follow. */
export class Board {
  readonly geometry: Geometry;
  readonly stones: Int8Array;
  readonly threatsByPlayer: readonly CellThreats[];
  /** The stones placed since the board was made, oldest first. */
  readonly line: Cell[] = [];
  /** Two independent hashes of the stones: one finds a slot in a table, and the other checks it. */
  hash = 0;
  check = 0;
  /** Counts views changed and cells looked at, which is close to proportional to time on any board. */
  work = 0;

  constructor({ geometry, players, stones, exact }: Position) {
    const table = patternTable(geometry.row, exact);
    const views = emptyViews(geometry, table);
    this.geometry = geometry;
    this.stones = new Int8Array(geometry.cellCount).fill(EMPTY);
    this.threatsByPlayer = range(players).map(() => new CellThreats(geometry, table, views));
    stones.forEach((holder, cell) => {
      if (holder === EMPTY) return;
      this.place(cell, holder);
      for (const cellThreats of this.threatsByPlayer) cellThreats.forgetTrail();
    });
    this.line.length = 0;
    this.work = 0;
  }

  cellThreats(player: Player): CellThreats {
    const cellThreats = this.threatsByPlayer[player];
    if (!cellThreats) throw new RangeError(`There is no player ${player}.`);
    return cellThreats;
  }

  /** The cell of the stone placed so many turns ago, or `NO_CELL` if that was before the board was made. */
  recent(turnsAgo: number): Cell {
    return turnsAgo > this.line.length ? NO_CELL : (this.line[this.line.length - turnsAgo] ?? NO_CELL);
  }

  place(cell: Cell, player: Player): void {
    this.stones[cell] = player;
    this.line.push(cell);
    this.#toggleHashes(cell, player);
    this.work += WORK_PER_STONE;
    for (let viewer = 0; viewer < this.threatsByPlayer.length; viewer++) {
      this.work += this.cellThreats(viewer).addStone(cell, viewer === player);
    }
  }

  takeBack(): void {
    const cell = this.line.pop() ?? NO_CELL;
    this.#toggleHashes(cell, this.stones[cell] ?? EMPTY);
    this.stones[cell] = EMPTY;
    for (const cellThreats of this.threatsByPlayer) cellThreats.removeStone(cell);
  }

  #toggleHashes(cell: Cell, player: Player): void {
    const stone = cell * (NOBODY + 1) + player + 1;
    this.hash ^= scatter(stone);
    this.check ^= scatter(-stone);
  }
}

function scatter(key: number): number {
  let bits = Math.imul(key, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return bits ^ (bits >>> 15);
}

/** On an empty board the only obstacles are the edges. */
function emptyViews(geometry: Geometry, { reach, halfBits }: PatternTable): Int32Array {
  const views = new Int32Array(geometry.cellCount * geometry.directions.length);
  let index = 0;
  for (let cell = 0; cell < geometry.cellCount; cell++) {
    const point = pointOf(geometry, cell);
    for (const direction of geometry.directions) {
      const ahead = Math.min(reach, stepsToEdge(geometry, point, direction, 1));
      const behind = Math.min(reach, stepsToEdge(geometry, point, direction, -1));
      views[index++] = (1 << ahead) | (1 << (behind + halfBits));
    }
  }
  return views;
}

/** The seat of each player of a search. */
export function seatsInTurn(state: GomokuState): Seat[] {
  return playingFrom(state, state.toMove);
}

export function boardOf(state: GomokuState, geometry: Geometry = geometryOf(state.settings)): Board {
  const seats = seatsInTurn(state);
  const stones = state.stones.map((seat) => {
    if (seat === EMPTY) return EMPTY;
    return seats.includes(seat) ? seats.indexOf(seat) : NOBODY;
  });
  return new Board({ geometry, players: seats.length, stones, exact: false });
}
