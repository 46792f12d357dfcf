import type { Cell } from "../../games/gomoku/geometry.ts";
import type { Board, Player } from "./board.ts";
import { NO_CELL } from "./cell-set.ts";
import { Threat } from "./combos.ts";
import { MoveList } from "./move-list.ts";
import { defendingMoves } from "./moves.ts";
import type { NodeBudget } from "./node-budget.ts";
import type { ThreatMap } from "./threat-map.ts";
import { Bound, NO_ENTRY, Transpositions } from "./transpositions.ts";

/** In place of the length of a win. */
export const NO_WIN = 0;

const MOST_FOURS = 24;
const MOST_THREATS = 16;

/** The threats that win with no search, and in how many stones of both players. */
const STONES_TO_WIN = { win: 1, fork: 3, doubleThreat: 5 } as const;

/** How many stones the player to move needs for a win that takes no search to see, or `NO_WIN`. */
export function plainWin(own: ThreatMap, other: ThreatMap): number {
  if (own.count(Threat.win) > 0) return STONES_TO_WIN.win;
  if (other.count(Threat.win) > 0) return NO_WIN;
  if (own.count(Threat.fork) > 0) return STONES_TO_WIN.fork;
  const hasDoubleThreat = own.count(Threat.fourThree) + own.count(Threat.doubleThree) > 0;
  return hasDoubleThreat && !other.canForce() ? STONES_TO_WIN.doubleThreat : NO_WIN;
}

/** The first move of a `plainWin`. */
export function plainWinningMove(own: ThreatMap): Cell {
  const strongest = [Threat.win, Threat.fork, Threat.fourThree].find((threat) => own.count(threat) > 0);
  return own.find(strongest ?? Threat.doubleThree);
}

/**
 * Threat-space search between two players: the attacker makes only threats, so the defender has few replies and the
 * search goes deep. A win that it finds is certain. Wins are given as their length in stones.
 */
export class ThreatSearch {
  /** The first move of the last win found. */
  move: Cell = NO_CELL;
  readonly #board: Board;
  readonly #byFours: Transpositions;
  readonly #byThreats: Transpositions;

  constructor(board: Board, capacity: number) {
    this.#board = board;
    this.#byFours = new Transpositions(capacity);
    this.#byThreats = new Transpositions(capacity);
  }

  /** Victory by continuous fours (VCF). */
  winByFours(player: Player, nodeBudget: NodeBudget): number {
    return this.#attackWithFours(player, MOST_FOURS, Threat.four, nodeBudget);
  }

  /** Quick enough for every leaf of another search, because it tries only fours that also build something. */
  quickWinByFours(player: Player, mostFours: number, nodeBudget: NodeBudget): number {
    return this.#attackWithFours(player, mostFours, Threat.fourPlus, nodeBudget);
  }

  /** Victory by continuous threats (VCT): fours and open threes, fewest first. */
  winByThreats(player: Player, nodeBudget: NodeBudget): number {
    let length = this.winByFours(player, nodeBudget.share(1 / 2));
    for (let threats = 1; threats <= MOST_THREATS && length === NO_WIN && !nodeBudget.isSpent(); threats++) {
      length = this.#attack(player, threats, nodeBudget);
    }
    return length;
  }

  #attackWithFours(player: Player, foursLeft: number, weakest: number, nodeBudget: NodeBudget): number {
    const board = this.#board;
    const own = board.cellThreats(player);
    const other = board.cellThreats(1 - player);
    const plain = plainWin(own, other);
    if (plain !== NO_WIN) {
      this.move = plainWinningMove(own);
      return plain;
    }
    if (foursLeft === 0 || other.count(Threat.win) > 1) return NO_WIN;
    const moves = this.#fours(player, weakest);
    if (moves.size === 0 || nodeBudget.isSpent()) return NO_WIN;
    // A search of all fours outranks any quick one.
    const depth = weakest === Threat.four ? MOST_FOURS + foursLeft : foursLeft;
    const known = this.#recall(this.#byFours, player, depth);
    if (known !== undefined) return known;

    for (let cell = moves.next(); cell !== NO_CELL; cell = moves.next()) {
      board.place(cell, player);
      let rest = 1;
      if (own.count(Threat.win) === 1) {
        board.place(own.find(Threat.win), 1 - player);
        rest = this.#attackWithFours(player, foursLeft - 1, weakest, nodeBudget);
        board.takeBack();
      }
      board.takeBack();
      if (rest !== NO_WIN) return this.#remember(this.#byFours, player, depth, rest + 2, cell);
    }
    return nodeBudget.isSpent() ? NO_WIN : this.#remember(this.#byFours, player, depth, NO_WIN, NO_CELL);
  }

  #fours(player: Player, weakest: number): MoveList {
    const own = this.#board.cellThreats(player);
    const other = this.#board.cellThreats(1 - player);
    const moves = new MoveList();
    if (other.count(Threat.win) > 0) {
      const block = other.find(Threat.win);
      if (own.threatAt(block) >= Threat.four) moves.add(block, 0);
      return moves;
    }
    for (let cell = own.forcing.after(NO_CELL); cell !== NO_CELL; cell = own.forcing.after(cell)) {
      this.#board.work++;
      if (own.threatAt(cell) >= weakest) moves.add(cell, this.#board.strengthOf(player, cell));
    }
    return moves;
  }

  #attack(player: Player, threatsLeft: number, nodeBudget: NodeBudget): number {
    const board = this.#board;
    const other = board.cellThreats(1 - player);
    const byFours = this.quickWinByFours(player, MOST_FOURS, nodeBudget);
    if (byFours !== NO_WIN || other.count(Threat.win) > 1 || nodeBudget.isSpent()) return byFours;
    const mustBlock = other.count(Threat.win) === 1;
    if (threatsLeft === 0 && !mustBlock) return NO_WIN;
    const known = this.#recall(this.#byThreats, player, threatsLeft);
    if (known !== undefined) return known;

    const moves = this.#threats(player);
    for (let cell = moves.next(); cell !== NO_CELL; cell = moves.next()) {
      board.place(cell, player);
      const rest = this.#defend(1 - player, mustBlock ? threatsLeft : threatsLeft - 1, nodeBudget);
      board.takeBack();
      if (rest !== NO_WIN) return this.#remember(this.#byThreats, player, threatsLeft, rest + 1, cell);
      if (nodeBudget.isSpent()) return NO_WIN;
    }
    return this.#remember(this.#byThreats, player, threatsLeft, NO_WIN, NO_CELL);
  }

  #threats(player: Player): MoveList {
    const own = this.#board.cellThreats(player);
    const other = this.#board.cellThreats(1 - player);
    if (other.count(Threat.win) > 0) return blockOf(other);
    if (other.count(Threat.fork) > 0) return defendingMoves(this.#board, player);
    const moves = new MoveList();
    for (let cell = own.threatening.after(NO_CELL); cell !== NO_CELL; cell = own.threatening.after(cell)) {
      this.#board.work++;
      if (own.threatAt(cell) !== Threat.four) moves.add(cell, this.#board.strengthOf(player, cell));
    }
    return moves;
  }

  /** How many stones the player to move can hold out for, or `NO_WIN` if some reply holds. */
  #defend(player: Player, threatsLeft: number, nodeBudget: NodeBudget): number {
    const board = this.#board;
    const own = board.cellThreats(player);
    const attacker = board.cellThreats(1 - player);
    if (plainWin(own, attacker) !== NO_WIN) return NO_WIN;
    const mustBlock = attacker.count(Threat.win) > 0;
    if (!mustBlock && attacker.count(Threat.fork) === 0) return NO_WIN;

    const moves = mustBlock ? blockOf(attacker) : defendingMoves(board, player);
    let longest: number = mustBlock ? STONES_TO_WIN.win : STONES_TO_WIN.fork;
    for (let cell = moves.next(); cell !== NO_CELL; cell = moves.next()) {
      board.place(cell, player);
      const rest = this.#attack(1 - player, threatsLeft, nodeBudget);
      board.takeBack();
      if (rest === NO_WIN) return NO_WIN;
      longest = Math.max(longest, rest);
    }
    return longest + 1;
  }

  #recall(table: Transpositions, player: Player, depth: number): number | undefined {
    const entry = table.find(this.#board, player);
    if (entry === NO_ENTRY) return undefined;
    const length = table.scoreAt(entry);
    if (length === NO_WIN) return table.depthAt(entry) >= depth ? NO_WIN : undefined;
    this.move = table.moveAt(entry);
    return length;
  }

  #remember(table: Transpositions, player: Player, depth: number, length: number, move: Cell): number {
    table.store(this.#board, player, depth, Bound.exact, length, move);
    this.move = move;
    return length;
  }
}

function blockOf(attacker: ThreatMap): MoveList {
  const moves = new MoveList();
  moves.add(attacker.find(Threat.win), 0);
  return moves;
}
