import type { Cell } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/state.ts";
import type { Board, Player } from "./board.ts";
import { NO_CELL } from "./cell-set.ts";
import { Threat } from "./combos.ts";
import { type MoveList, movesInDuel } from "./moves.ts";
import type { NodeBudget } from "./node-budget.ts";
import { estimate, isLoss, isWin, WIN } from "./score.ts";
import { NO_WIN, plainWin, type ThreatSearch } from "./threat-search.ts";
import { Bound, NO_ENTRY, type Transpositions } from "./transpositions.ts";

const LONGEST_LINE = 80;
const FOURS_AT_EACH_NODE = 8;

/** Answering a fork leaves little choice, so it costs little depth, and is searched even past the horizon. */
const DEFENCE_COST = 0.3;
const DEFENCE_HORIZON = -1;
/** With less depth than this, a four is not tried merely to put off a fork. */
const DEPTH_FOR_DELAYING = 2;

/** How far a move of depth is trusted to lower a score, and to raise it. */
const FALL_PER_DEPTH = 90;
const RISE_PER_DEPTH = 150;

/** Once a move is found that does not lose, only so many are tried. */
const LEAST_MOVES_TRIED = 4;
const MOVES_PER_DEPTH = 2;

const REDUCTION_RATE = 0.5;
const REDUCTION_OF_THREATS = 0.5;

/** The depth taken from a move for coming late in the order. */
export function lateMoveReduction(depth: number, rank: number): number {
  return REDUCTION_RATE * Math.log(rank + 1) * Math.log(Math.max(1, depth) + 1);
}

/**
 * Alpha-beta between two players, as a principal variation search. Forced moves cost no depth. Moves are pruned only
 * once one is known not to lose, so a forced win or loss that it reports stands against every promising move.
 */
export class AlphaBeta {
  readonly #board: Board;
  readonly #table: Transpositions;
  readonly #threats: ThreatSearch | undefined;
  readonly #nodeBudget: NodeBudget;

  constructor(board: Board, table: Transpositions, threats: ThreatSearch | undefined, nodeBudget: NodeBudget) {
    this.#board = board;
    this.#table = table;
    this.#threats = threats;
    this.#nodeBudget = nodeBudget;
  }

  /** The score of a move for the player who makes it. Meaningless once the budget is spent. */
  scoreMove(player: Player, cell: Cell, depth: number, alpha: number, beta: number): number {
    this.#board.place(cell, player);
    const score = -this.#search(1 - player, depth, -beta, -alpha);
    this.#board.takeBack();
    return score;
  }

  /** Scores a move that is not expected to beat `alpha`: cheaply at first, and in full only if it does. */
  scoreLateMove(player: Player, cell: Cell, depth: number, reduction: number, alpha: number, beta: number): number {
    this.#board.place(cell, player);
    let score = -this.#search(1 - player, depth - reduction, -alpha - 1, -alpha);
    if (score > alpha && reduction > 0 && depth > 0) score = -this.#search(1 - player, depth, -alpha - 1, -alpha);
    if (score > alpha && score < beta) score = -this.#search(1 - player, depth, -beta, -alpha);
    this.#board.takeBack();
    return score;
  }

  #search(player: Player, depth: number, alpha: number, beta: number): number {
    const board = this.#board;
    const table = this.#table;
    const other = board.cellThreats(1 - player);
    const ply = board.line.length;
    const plain = plainWin(board.cellThreats(player), other);
    if (plain !== NO_WIN) return WIN - ply - plain;
    if (other.count(Threat.win) > 1) return ply + 2 - WIN;
    if (other.count(Threat.win) === 1) return this.scoreMove(player, other.find(Threat.win), depth, alpha, beta);
    if (ply >= LONGEST_LINE || this.#nodeBudget.isSpent()) return estimate(board, player);

    const entry = table.find(board, player);
    if (entry !== NO_ENTRY) {
      const stored = shiftWin(table.scoreAt(entry), -ply);
      const bound = table.boundAt(entry);
      const isDeepEnough = table.depthAt(entry) >= depth;
      if (bound & Bound.lower && stored >= beta && (isDeepEnough || isWin(stored))) return stored;
      if (bound & Bound.upper && stored <= alpha && (isDeepEnough || isLoss(stored))) return stored;
    }
    const storedMove = entry === NO_ENTRY ? NO_CELL : table.moveAt(entry);
    return (
      this.#scoreWithoutMoves(player, depth, alpha, beta) ?? this.#tryMoves(player, storedMove, depth, alpha, beta)
    );
  }

  /** At the horizon, far outside the window, or with a win by fours, no move needs to be tried. */
  #scoreWithoutMoves(player: Player, depth: number, alpha: number, beta: number): number | undefined {
    const board = this.#board;
    const guess = estimate(board, player);
    const isThreatened = board.cellThreats(1 - player).count(Threat.fork) > 0;
    const mayPrune = !isThreatened && (beta - alpha === 1 || depth <= 0);
    if (mayPrune && !isLoss(beta) && guess - FALL_PER_DEPTH * Math.max(0, depth) >= beta) return guess;

    const length = this.#threats?.quickWinByFours(player, FOURS_AT_EACH_NODE, this.#nodeBudget) ?? NO_WIN;
    if (length !== NO_WIN) return WIN - board.line.length - length;
    if (depth <= (isThreatened ? DEFENCE_HORIZON : 0)) return guess;
    return mayPrune && !isWin(alpha) && guess + RISE_PER_DEPTH * (depth + 1 / 2) <= alpha ? guess : undefined;
  }

  /** The stored move comes from the table, and is tried before any move is listed. */
  #tryMoves(player: Player, storedMove: Cell, depth: number, alpha: number, beta: number): number {
    const board = this.#board;
    const isThreatened = board.cellThreats(1 - player).count(Threat.fork) > 0;
    const rest = depth - (isThreatened ? DEFENCE_COST : 1);
    const mostTried = isThreatened ? Infinity : LEAST_MOVES_TRIED + MOVES_PER_DEPTH * depth;
    const hasStoredMove = storedMove !== NO_CELL && board.stones[storedMove] === EMPTY;
    let best = hasStoredMove ? this.scoreMove(player, storedMove, rest, alpha, beta) : board.line.length + 4 - WIN;
    let bestMove = storedMove;
    let tried = Number(hasStoredMove);
    let moves: MoveList | undefined;

    while (best < beta && (tried < mostTried || isLoss(best)) && !this.#nodeBudget.isSpent()) {
      moves ??= movesInDuel(board, player);
      const cell = moves.next();
      if (cell === NO_CELL) break;
      if (cell === storedMove || (!isLoss(best) && this.#onlyDelays(player, cell, depth))) continue;
      const score = this.#scoreRankedMove(player, cell, tried++, rest, Math.max(alpha, best), beta);
      if (score > best && (score > alpha || isLoss(best))) bestMove = cell;
      best = Math.max(best, score);
    }
    const boardIsFull = moves !== undefined && tried === 0 && !isThreatened;
    return boardIsFull ? 0 : this.#remember(player, depth, alpha, beta, best, bestMove);
  }

  #onlyDelays(player: Player, cell: Cell, depth: number): boolean {
    const other = this.#board.cellThreats(1 - player);
    return depth < DEPTH_FOR_DELAYING && other.count(Threat.fork) > 0 && other.threatAt(cell) < Threat.four;
  }

  #scoreRankedMove(player: Player, cell: Cell, rank: number, depth: number, alpha: number, beta: number): number {
    if (rank === 0) return this.scoreMove(player, cell, depth, alpha, beta);
    const isThreat = this.#board.cellThreats(player).threatAt(cell) !== Threat.none;
    const reduction = lateMoveReduction(depth + 1, rank) * (isThreat ? REDUCTION_OF_THREATS : 1);
    return this.scoreLateMove(player, cell, depth, reduction, alpha, beta);
  }

  #remember(player: Player, depth: number, alpha: number, beta: number, score: number, move: Cell): number {
    if (this.#nodeBudget.isSpent()) return score;
    const bound = (score > alpha ? Bound.lower : 0) | (score < beta ? Bound.upper : 0);
    this.#table.store(this.#board, player, depth, bound, shiftWin(score, this.#board.line.length), move);
    return score;
  }
}

/** A table counts the length of a win from its own position, and a search from the root. */
function shiftWin(score: number, plies: number): number {
  if (isWin(score)) return score + plies;
  return isLoss(score) ? score - plies : score;
}
