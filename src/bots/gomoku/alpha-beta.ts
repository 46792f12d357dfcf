import type { Cell } from "../../games/gomoku/geometry.ts";
import type { Board, Player } from "./board.ts";
import { NO_CELL } from "./cell-set.ts";
import { Threat } from "./combos.ts";
import { History, MoveOrder } from "./move-order.ts";
import type { NodeBudget } from "./node-budget.ts";
import { isLoss, isWin, WIN } from "./score.ts";
import { atDepth, lateMoveReduction } from "./selectivity.ts";
import { NO_WIN, plainWin, type ThreatSearch } from "./threat-search.ts";
import { Bound, NO_ENTRY, type Transpositions } from "./transpositions.ts";

const LONGEST_LINE = 80;
const FOURS_AT_EACH_NODE = 8;
/** With less depth than this, a four is not tried merely to put off a fork. */
const DEPTH_FOR_DELAYING = 2;

/**
 * Alpha-beta between two players, as a principal variation search. Forced moves cost no depth. Moves are pruned only
 * once one is known not to lose, so a forced win or loss that it reports stands against every promising move.
 */
export class AlphaBeta {
  readonly #board: Board;
  readonly #table: Transpositions;
  readonly #threats: ThreatSearch | undefined;
  readonly #nodeBudget: NodeBudget;
  readonly #history: History;

  constructor(board: Board, table: Transpositions, threats: ThreatSearch | undefined, nodeBudget: NodeBudget) {
    this.#board = board;
    this.#table = table;
    this.#threats = threats;
    this.#nodeBudget = nodeBudget;
    this.#history = new History(board);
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
    if (ply >= LONGEST_LINE || this.#nodeBudget.isSpent()) return board.estimate(player);

    const entry = table.find(board, player);
    if (entry !== NO_ENTRY) {
      const stored = shiftWin(table.scoreAt(entry), -ply);
      const bound = table.boundAt(entry);
      const isDeepEnough = table.depthAt(entry) >= depth;
      if (bound & Bound.lower && stored >= beta && (isDeepEnough || isWin(stored))) return stored;
      if (bound & Bound.upper && stored <= alpha && (isDeepEnough || isLoss(stored))) return stored;
    }
    const guess = entry === NO_ENTRY ? board.estimate(player) : table.estimateAt(entry);
    const storedMove = entry === NO_ENTRY ? NO_CELL : table.moveAt(entry);
    if (entry === NO_ENTRY) table.storeEstimate(board, player, guess);
    return (
      this.#scoreWithoutMoves(player, guess, depth, alpha, beta) ??
      this.#tryMoves(player, storedMove, guess, depth, alpha, beta)
    );
  }

  /** At the horizon, far outside the window, or with a win by fours, no move needs to be tried. */
  #scoreWithoutMoves(player: Player, guess: number, depth: number, alpha: number, beta: number): number | undefined {
    const board = this.#board;
    const isThreatened = board.cellThreats(1 - player).count(Threat.fork) > 0;
    const { fall, rise, defence } = board.selectivity;
    const mayPrune = !isThreatened && (beta - alpha === 1 || depth <= 0);
    if (mayPrune && !isLoss(beta) && guess - (depth > 0 ? atDepth(fall, depth) : 0) >= beta) return guess;

    const length = this.#threats?.quickWinByFours(player, FOURS_AT_EACH_NODE, this.#nodeBudget) ?? NO_WIN;
    if (length !== NO_WIN) return WIN - board.line.length - length;
    if (depth <= (isThreatened ? defence.horizon : 0)) return guess;
    return mayPrune && !isWin(alpha) && guess + atDepth(rise, depth) <= alpha ? guess : undefined;
  }

  #tryMoves(player: Player, storedMove: Cell, guess: number, depth: number, alpha: number, beta: number): number {
    const board = this.#board;
    const { defence, mostMoves, widestGap } = board.selectivity;
    const moves = new MoveOrder(board, this.#history, player, storedMove);
    const isThreatened = board.cellThreats(1 - player).count(Threat.fork) > 0;
    const rest = depth - (isThreatened ? defence.cost : 1);
    const mostTried = isThreatened ? Infinity : atDepth(mostMoves, depth);
    let best = board.line.length + 4 - WIN;
    let bestMove = storedMove;
    let tried = 0;

    while (best < beta && (tried < mostTried || isLoss(best)) && !this.#nodeBudget.isSpent()) {
      const cell = moves.next();
      if (cell === NO_CELL || (!isLoss(best) && moves.gap > atDepth(widestGap, depth))) break;
      if (!isLoss(best) && this.#onlyDelays(player, cell, depth)) continue;
      const floor = Math.max(alpha, best);
      const score = this.#scoreRankedMove(player, cell, tried++, moves.gap, rest, floor, beta);
      this.#history.note(player, cell, depth, score > floor, score >= beta);
      if (score > best && (score > alpha || isLoss(best))) bestMove = cell;
      best = Math.max(best, score);
    }
    const boardIsFull = tried === 0 && best < beta && !isThreatened;
    if (boardIsFull) return 0;
    if (this.#nodeBudget.isSpent()) return best;
    this.#table.store(
      board,
      player,
      depth,
      boundOf(best, alpha, beta),
      shiftWin(best, board.line.length),
      bestMove,
      guess,
    );
    return best;
  }

  #scoreRankedMove(
    player: Player,
    cell: Cell,
    rank: number,
    gap: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    if (rank === 0) return this.scoreMove(player, cell, depth, alpha, beta);
    const { selectivity } = this.#board;
    let reduction = lateMoveReduction(selectivity, depth + 1, rank, gap);
    if (this.#board.cellThreats(player).threatAt(cell) !== Threat.none) reduction *= selectivity.reduction.ofThreats;
    if (this.#board.cellThreats(1 - player).count(Threat.fork) > 0) reduction *= selectivity.reduction.ofDefences;
    return this.scoreLateMove(player, cell, depth, reduction, alpha, beta);
  }

  #onlyDelays(player: Player, cell: Cell, depth: number): boolean {
    const other = this.#board.cellThreats(1 - player);
    return depth < DEPTH_FOR_DELAYING && other.count(Threat.fork) > 0 && other.threatAt(cell) < Threat.four;
  }
}

function boundOf(score: number, alpha: number, beta: number): number {
  return (score > alpha ? Bound.lower : 0) | (score < beta ? Bound.upper : 0);
}

/** A table counts the length of a win from its own position, and a search from the root. */
function shiftWin(score: number, plies: number): number {
  if (isWin(score)) return score + plies;
  return isLoss(score) ? score - plies : score;
}
