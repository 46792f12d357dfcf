import { type Cell, centreOf } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/state.ts";
import { itemAt } from "../../lib/list.ts";
import { AlphaBeta } from "./alpha-beta.ts";
import type { Board, Player } from "./board.ts";
import { NO_CELL } from "./cell-set.ts";
import { Threat } from "./combos.ts";
import type { Profile } from "./levels.ts";
import { type Candidate, forkSpoilers, movesInDuel } from "./moves.ts";
import type { NodeBudget } from "./node-budget.ts";
import { isLoss, isWin, LONG_LOSS, WIN } from "./score.ts";
import { lateMoveReduction } from "./selectivity.ts";
import { NO_WIN, plainWin, plainWinningMove, ThreatSearch } from "./threat-search.ts";
import { NO_ENTRY, type Transpositions } from "./transpositions.ts";

export interface Choice {
  readonly cell: Cell;
  readonly score: number;
}

type Style = Pick<Profile, "depth" | "threatSearch">;

const MOST_CANDIDATES = 100;
/** The threat search gets new tables for each move, and clearing large ones would take a part of its time. */
const MOST_THREAT_ENTRIES = 2 ** 16;

/** The parts of a move's budget spent on finding a win by threats, and on not walking into one. */
const SHARE_FOR_ATTACK = 0.05;
const SHARE_FOR_DEFENCE = 0.07;

/** Chooses a move for player 0 against player 1. */
export class Duel {
  readonly threats: ThreatSearch;
  readonly board: Board;
  readonly #table: Transpositions;

  constructor(board: Board, table: Transpositions) {
    this.board = board;
    this.#table = table;
    this.threats = new ThreatSearch(board, Math.min(table.capacity / 4, MOST_THREAT_ENTRIES));
  }

  /** The moves worth a search, likeliest first. There is at least one while a cell is free. */
  sensibleMoves(): Cell[] {
    const own = this.board.cellThreats(0);
    const other = this.board.cellThreats(1);
    if (own.count(Threat.win) > 0) return [own.find(Threat.win)];
    if (other.count(Threat.win) > 0) return [other.find(Threat.win)];
    if (own.count(Threat.fork) > 0) return [own.find(Threat.fork)];
    const moves = movesInDuel(this.board, 0).take(MOST_CANDIDATES);
    if (other.count(Threat.fork) > 0) return moves.length > 0 ? moves : [other.find(Threat.fork)];
    // Where the stones are all by an edge, the centre may be best though it is in line with none.
    const centre = centreOf(this.board.geometry);
    return this.board.stones[centre] === EMPTY && !moves.includes(centre) ? [...moves, centre] : moves;
  }

  /** A win by threats, wherever it starts, or else the best of the candidates. */
  best(candidates: readonly Candidate[], style: Style, nodeBudget: NodeBudget): Choice {
    const length = style.threatSearch ? this.threats.winByThreats(0, nodeBudget.share(SHARE_FOR_ATTACK)) : NO_WIN;
    return length === NO_WIN
      ? this.bestAmong(candidates, style, nodeBudget)
      : { cell: this.threats.move, score: WIN - length };
  }

  bestAmong(candidates: readonly Candidate[], style: Style, nodeBudget: NodeBudget): Choice {
    if (!style.threatSearch) return this.#deepen(candidates, style, nodeBudget);
    const safe = this.#dropRefuted(candidates, nodeBudget.share(SHARE_FOR_DEFENCE));
    if (safe.length > 0) return this.#deepen(safe, style, nodeBudget);
    const { cell, score } = this.#deepen(candidates, style, nodeBudget);
    return { cell, score: isLoss(score) ? score : LONG_LOSS };
  }

  /** How a forced win goes on after this move, as far as the searches remember. It starts with the move. */
  lineFrom(cell: Cell, nodeBudget: NodeBudget): Cell[] {
    const board = this.board;
    const start = board.line.length;
    let player: Player = 0;
    for (
      let next = cell;
      next !== NO_CELL && board.stones[next] === EMPTY;
      next = this.#expectedMove(player, nodeBudget)
    ) {
      const wins = board.cellThreats(player).threatAt(next) === Threat.win;
      board.place(next, player);
      if (wins) break;
      player = 1 - player;
    }
    const line = board.line.slice(start);
    for (const _ of line) board.takeBack();
    return line;
  }

  #expectedMove(player: Player, nodeBudget: NodeBudget): Cell {
    const board = this.board;
    const table = this.#table;
    const threats = this.threats;
    const own = board.cellThreats(player);
    const other = board.cellThreats(1 - player);
    if (plainWin(own, other) !== NO_WIN) return plainWinningMove(own);
    if (other.count(Threat.win) > 0) return other.find(Threat.win);
    if (player === 0 && threats.winByThreats(player, nodeBudget.share(1 / 2)) !== NO_WIN) return threats.move;
    if (player === 1 && other.count(Threat.fork) > 0) return forkSpoilers(board, 0)[0] ?? other.find(Threat.fork);
    const entry = table.find(board, player);
    if (entry === NO_ENTRY) return NO_CELL;
    return player === 1 || isWin(table.scoreAt(entry)) ? table.moveAt(entry) : NO_CELL;
  }

  /** Drops the leading candidates for as long as the opponent is seen to answer them with a win by threats. */
  #dropRefuted(candidates: readonly Candidate[], nodeBudget: NodeBudget): readonly Candidate[] {
    const firstSafe = candidates.findIndex(({ cell }) => {
      this.board.place(cell, 0);
      const length = this.threats.winByThreats(1, nodeBudget.share(1 / 2));
      this.board.takeBack();
      return length === NO_WIN;
    });
    return firstSafe < 0 ? [] : candidates.slice(firstSafe);
  }

  /** Iterative deepening. The best move so far is searched first, so an unfinished iteration still counts. */
  #deepen(candidates: readonly Candidate[], style: Style, nodeBudget: NodeBudget): Choice {
    const search = new AlphaBeta(this.board, this.#table, style.threatSearch ? this.threats : undefined, nodeBudget);
    const open = [...candidates];
    let choice: Choice = { cell: itemAt(open, 0).cell, score: this.board.estimate(0) };
    for (let depth = 0; depth < style.depth && !nodeBudget.isSpent(); depth++) {
      const found = this.#iterate(search, open, depth, nodeBudget);
      // Where every move loses, the one that took longest to refute gives the opponent most room to go wrong.
      if (open.length === 0) return { cell: choice.cell, score: found?.score ?? LONG_LOSS };
      choice = found && !isLoss(found.score) ? found : { cell: itemAt(open, 0).cell, score: choice.score };
      if (isWin(choice.score)) break;
    }
    return choice;
  }

  /** Moves each new best candidate to the front of `open`, and removes those that lose. */
  #iterate(search: AlphaBeta, open: Candidate[], depth: number, nodeBudget: NodeBudget): Choice | undefined {
    let choice: Choice | undefined;
    let best = -WIN;
    const priorities = new Map(open.map(({ cell }) => [cell, this.board.priorityOf(0, cell)]));
    const top = Math.max(...priorities.values());
    for (const candidate of [...open]) {
      const { cell, bonus } = candidate;
      const rank = open.indexOf(candidate);
      const floor = isWin(best) ? best : best - bonus;
      const gap = top - (priorities.get(cell) ?? top);
      const reduction = lateMoveReduction(this.board.selectivity, depth + 1, rank, gap);
      const score =
        rank === 0
          ? search.scoreMove(0, cell, depth, -WIN, WIN)
          : search.scoreLateMove(0, cell, depth, reduction, floor, WIN);
      if (nodeBudget.isSpent()) break;
      const total = isWin(score) || isLoss(score) ? score : score + bonus;
      const isBest = total > best;
      if (isBest || isLoss(score)) open.splice(rank, 1);
      if (!isBest) continue;
      if (!isLoss(score)) open.unshift(candidate);
      best = total;
      choice = { cell, score };
    }
    return choice;
  }
}
