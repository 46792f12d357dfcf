import type { Cell, Geometry } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/state.ts";
import { NO_CELL } from "./cell-set.ts";
import type { MoveList } from "./move-list.ts";
import type { Selectivity } from "./selectivity.ts";
import type { ThreatMap } from "./threat-map.ts";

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

/** A position under search: stones are placed and taken back, and each player's threats follow. */
export abstract class Board {
  abstract readonly selectivity: Selectivity;
  readonly geometry: Geometry;
  readonly stones: Int8Array;
  /** The stones placed since the board was made, oldest first. */
  readonly line: Cell[] = [];
  /** Two independent hashes of the stones: one finds a slot in a table, and the other checks it. */
  hash = 0;
  check = 0;
  /** Counts what was changed and looked at, so that it is close to proportional to time on any board. */
  work = 0;

  constructor(geometry: Geometry) {
    this.geometry = geometry;
    this.stones = new Int8Array(geometry.cellCount).fill(EMPTY);
  }

  abstract cellThreats(player: Player): ThreatMap;

  /** The cells on which another player's stone leaves the attacker's `fork` a fork no longer. */
  abstract spoilersOf(attacker: Player, fork: Cell): Cell[];

  /** Judges the position between two players without searching, in points for the one to move. */
  abstract estimate(player: Player): number;

  /** How good a move looks before any search, in points. */
  abstract priorityOf(player: Player, cell: Cell): number;

  /** How much a stone builds for its owner. It is cheaper than a priority, and orders only attacks. */
  abstract strengthOf(player: Player, cell: Cell): number;

  /** Adds the cells in an open line with any stone. */
  abstract addPromising(player: Player, moves: MoveList): void;

  protected abstract addStone(cell: Cell, player: Player): void;
  protected abstract removeStone(cell: Cell, player: Player): void;

  place(cell: Cell, player: Player): void {
    this.stones[cell] = player;
    this.line.push(cell);
    this.#toggleHashes(cell, player);
    this.addStone(cell, player);
  }

  takeBack(): void {
    const cell = this.line.pop() ?? NO_CELL;
    const player = this.stones[cell] ?? EMPTY;
    this.#toggleHashes(cell, player);
    this.stones[cell] = EMPTY;
    this.removeStone(cell, player);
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
