import type { Cell } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/state.ts";
import type { Board, Player } from "./board.ts";
import { NO_CELL } from "./cell-set.ts";
import { MoveList } from "./move-list.ts";
import { movesInDuel } from "./moves.ts";

/** Each result takes a move's bonus this much of the way to its limit, for each move of depth. */
const LEARNING_RATE = 0.04;

/** Learns during one search which moves refute others, since the same fight comes up in many of its lines. */
export class History {
  readonly #board: Board;
  /** For each player and cell, the points to add to that move's priority. */
  readonly #bonuses: readonly [Int32Array, Int32Array];
  /** For each move, the one that last refuted it. */
  readonly #replies: Int32Array;

  constructor(board: Board) {
    const { length } = board.stones;
    this.#board = board;
    this.#bonuses = [new Int32Array(length), new Int32Array(length)];
    this.#replies = new Int32Array(2 * length).fill(NO_CELL);
  }

  /** For a move that has been searched and taken back. */
  note(player: Player, cell: Cell, depth: number, isBest: boolean, refutes: boolean): void {
    const bonuses = this.#bonuses[player === 0 ? 0 : 1];
    const bonus = bonuses[cell] ?? 0;
    const { greatest } = this.#board.selectivity.bonus;
    const share = Math.min(1, LEARNING_RATE * (Math.max(0, depth) + 1));
    bonuses[cell] = bonus + share * ((isBest ? greatest : -greatest) - bonus);
    if (refutes) this.#replies[this.#lastMove(player)] = cell;
  }

  listMoves(player: Player): MoveList {
    const bonuses = this.#bonuses[player === 0 ? 0 : 1];
    const reply = this.#replies[this.#lastMove(player)] ?? NO_CELL;
    if (reply === NO_CELL) return movesInDuel(this.#board, player, new MoveList(bonuses));
    const usual = bonuses[reply] ?? 0;
    bonuses[reply] = usual + this.#board.selectivity.bonus.ofReply;
    const moves = movesInDuel(this.#board, player, new MoveList(bonuses));
    bonuses[reply] = usual;
    return moves;
  }

  #lastMove(player: Player): number {
    const { line } = this.#board;
    return 2 * (line[line.length - 1] ?? 0) + player;
  }
}

/** The moves of one position, as a search tries them. The table's move comes first, and often spares listing the rest. */
export class MoveOrder {
  /** How many points of priority the move last given out lies below the likeliest. */
  gap = 0;
  readonly #history: History;
  readonly #player: Player;
  readonly #storedMove: Cell;
  #storedMoveIsDue: boolean;
  #listed: MoveList | undefined;
  #topPriority: number | undefined;

  constructor(board: Board, history: History, player: Player, storedMove: Cell) {
    this.#history = history;
    this.#player = player;
    this.#storedMove = storedMove;
    this.#storedMoveIsDue = storedMove !== NO_CELL && board.stones[storedMove] === EMPTY;
  }

  /** Gives `NO_CELL` after the last. */
  next(): Cell {
    if (this.#storedMoveIsDue) {
      this.#storedMoveIsDue = false;
      return this.#storedMove;
    }
    this.#listed ??= this.#history.listMoves(this.#player);
    const cell = this.#listed.next();
    this.#topPriority ??= this.#listed.priority;
    this.gap = this.#topPriority - this.#listed.priority;
    return cell !== NO_CELL && cell === this.#storedMove ? this.next() : cell;
  }
}
