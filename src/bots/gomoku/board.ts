import { type Cell, type Geometry, pointOf, stepsToEdge } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/types.ts";
import { range } from "../../games/list.ts";
import { NO_CELL } from "./cell-set.ts";
import { Outlook } from "./outlook.ts";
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

/** A position under search: stones are placed and taken back, and each player's outlook follows. */
export class Board {
  readonly geometry: Geometry;
  readonly stones: Int8Array;
  readonly outlooks: readonly Outlook[];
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
    this.outlooks = range(players).map(() => new Outlook(geometry, table, views));
    stones.forEach((holder, cell) => {
      if (holder === EMPTY) return;
      this.place(cell, holder);
      for (const outlook of this.outlooks) outlook.forgetTrail();
    });
    this.line.length = 0;
    this.work = 0;
  }

  outlook(player: Player): Outlook {
    const outlook = this.outlooks[player];
    if (!outlook) throw new RangeError(`There is no player ${player}.`);
    return outlook;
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
    for (let viewer = 0; viewer < this.outlooks.length; viewer++) {
      this.work += this.outlook(viewer).addStone(cell, viewer === player);
    }
  }

  takeBack(): void {
    const cell = this.line.pop() ?? NO_CELL;
    this.#toggleHashes(cell, this.stones[cell] ?? EMPTY);
    this.stones[cell] = EMPTY;
    for (const outlook of this.outlooks) outlook.removeStone(cell);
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
function emptyViews(geometry: Geometry, { sight, halfBits }: PatternTable): Int32Array {
  const views = new Int32Array(geometry.cellCount * geometry.directions.length);
  let index = 0;
  for (let cell = 0; cell < geometry.cellCount; cell++) {
    const point = pointOf(geometry, cell);
    for (const direction of geometry.directions) {
      const ahead = Math.min(sight, stepsToEdge(geometry, point, direction, 1));
      const behind = Math.min(sight, stepsToEdge(geometry, point, direction, -1));
      views[index++] = (1 << ahead) | (1 << (behind + halfBits));
    }
  }
  return views;
}
