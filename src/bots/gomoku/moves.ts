import type { Cell } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/state.ts";
import type { Board, Player } from "./board.ts";
import { NO_CELL } from "./cell-set.ts";
import type { CellThreats } from "./cell-threats.ts";
import { NO_COMBO, Threat } from "./combos.ts";
import { ATTACK, DEFENCE } from "./worth.ts";

const CELL_BITS = 15;
const CELL_MASK = (1 << CELL_BITS) - 1;
const TOP_PRIORITY = CELL_MASK;

/** A crowded cube has thousands of promising cells. Only this many of the best are sure to be kept. */
const MOVES_KEPT = 150;

/** A move to choose from at the root of a search. */
export interface Candidate {
  readonly cell: Cell;
  /** Whole points added to its score, unless that is a forced result: for variety, and for the path goal. */
  readonly bonus: number;
}

/** Moves, given out best first. They are not sorted, because a search seldom wants more than the first few. */
export class MoveList {
  /** Each is a priority and a cell in one number. */
  readonly #entries: number[] = [];
  #floor = -Infinity;
  /** Of the move last given out. */
  priority = 0;

  get size(): number {
    return this.#entries.length;
  }

  add(cell: Cell, priority: number): void {
    const entry = (Math.min(TOP_PRIORITY, priority) << CELL_BITS) | cell;
    if (entry < this.#floor || this.#entries.push(entry) < 2 * MOVES_KEPT) return;
    this.#entries.sort((first, second) => second - first).length = MOVES_KEPT;
    this.#floor = this.#entries.at(-1) ?? this.#floor;
  }

  /** Removes the best move, or gives `NO_CELL`. */
  next(): Cell {
    const entries = this.#entries;
    let best = entries.pop();
    if (best === undefined) return NO_CELL;
    for (let index = 0; index < entries.length; index++) {
      const entry: number = entries[index] ?? best;
      if (entry <= best) continue;
      entries[index] = best;
      best = entry;
    }
    this.priority = best >> CELL_BITS;
    return best & CELL_MASK;
  }

  take(most: number): Cell[] {
    return Array.from({ length: Math.min(most, this.size) }, () => this.next());
  }
}

/** How good a move looks before any search. */
export function priorityOf(board: Board, player: Player, cell: Cell): number {
  let priority = 0;
  for (let viewer = 0; viewer < board.threatsByPlayer.length; viewer++) {
    priority += board.cellThreats(viewer).worthOf(cell, viewer === player ? ATTACK : DEFENCE);
  }
  return priority;
}

/** The cells in an open line with any stone, or every free cell where there are none such. */
export function promisingMoves(board: Board, player: Player): MoveList {
  const moves = new MoveList();
  for (let viewer = 0; viewer < board.threatsByPlayer.length; viewer++) {
    const { promising } = board.cellThreats(viewer);
    for (let cell = promising.after(NO_CELL); cell !== NO_CELL; cell = promising.after(cell)) {
      board.work++;
      if (!promisesEarlierPlayer(board, viewer, cell)) moves.add(cell, priorityOf(board, player, cell));
    }
  }
  return moves.size > 0 ? moves : allMoves(board, player);
}

function promisesEarlierPlayer(board: Board, player: Player, cell: Cell): boolean {
  for (let earlier = 0; earlier < player; earlier++) {
    if (board.cellThreats(earlier).combos[cell] !== NO_COMBO) return true;
  }
  return false;
}

function allMoves(board: Board, player: Player): MoveList {
  const moves = new MoveList();
  board.work += board.stones.length;
  board.stones.forEach((holder, cell) => {
    if (holder === EMPTY) moves.add(cell, priorityOf(board, player, cell));
  });
  return moves;
}

/** The cells on which a stone spoils every fork of the attacker at once. */
export function forkSpoilers(attacker: CellThreats): Cell[] {
  let fork = attacker.find(Threat.fork);
  let common = attacker.spoilersOf(fork);
  for (let left = attacker.count(Threat.fork) - 1; left > 0 && common.length > 0; left--) {
    fork = attacker.find(Threat.fork, fork);
    const spoilers = attacker.spoilersOf(fork);
    common = common.filter((cell) => spoilers.includes(cell));
  }
  return common;
}

/** Between two players, the only moves that do not lose to the other's fork: spoiling it, and making a four. */
export function defendingMoves(board: Board, player: Player): MoveList {
  const own = board.cellThreats(player);
  const moves = new MoveList();
  for (const cell of forkSpoilers(board.cellThreats(1 - player))) {
    if (own.threatAt(cell) < Threat.four) moves.add(cell, priorityOf(board, player, cell));
  }
  for (let cell = own.forcing.after(NO_CELL); cell !== NO_CELL; cell = own.forcing.after(cell)) {
    board.work++;
    moves.add(cell, priorityOf(board, player, cell));
  }
  return moves;
}

/** For a player who has no four to block. */
export function movesInDuel(board: Board, player: Player): MoveList {
  const isThreatened = board.cellThreats(1 - player).count(Threat.fork) > 0;
  return isThreatened ? defendingMoves(board, player) : promisingMoves(board, player);
}
