import type { Cell } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/state.ts";
import type { Board, Player } from "./board.ts";
import { NO_CELL } from "./cell-set.ts";
import { Threat } from "./combos.ts";
import { MoveList } from "./move-list.ts";

/** A move to choose from at the root of a search. */
export interface Candidate {
  readonly cell: Cell;
  /** Whole points added to its score, unless that is a forced result: for variety, and for the path goal. */
  readonly bonus: number;
}

/** The cells in an open line with any stone, or every free cell where there are none such. */
export function promisingMoves(board: Board, player: Player, moves: MoveList = new MoveList()): MoveList {
  board.addPromising(player, moves);
  return moves.size > 0 ? moves : allMoves(board, player);
}

function allMoves(board: Board, player: Player): MoveList {
  const moves = new MoveList();
  board.work += board.stones.length;
  board.stones.forEach((holder, cell) => {
    if (holder === EMPTY) moves.add(cell, board.priorityOf(player, cell));
  });
  return moves;
}

/** The cells on which a stone spoils every fork of the attacker at once. */
export function forkSpoilers(board: Board, attacker: Player): Cell[] {
  const threats = board.cellThreats(attacker);
  let fork = threats.find(Threat.fork);
  let common = board.spoilersOf(attacker, fork);
  for (let left = threats.count(Threat.fork) - 1; left > 0 && common.length > 0; left--) {
    fork = threats.find(Threat.fork, fork);
    const spoilers = board.spoilersOf(attacker, fork);
    common = common.filter((cell) => spoilers.includes(cell));
  }
  return common;
}

/** Between two players, the only moves that do not lose to the other's fork: spoiling it, and making a four. */
export function defendingMoves(board: Board, player: Player, moves: MoveList = new MoveList()): MoveList {
  const own = board.cellThreats(player);
  for (const cell of forkSpoilers(board, 1 - player)) {
    if (own.threatAt(cell) < Threat.four) moves.add(cell, board.priorityOf(player, cell));
  }
  for (let cell = own.forcing.after(NO_CELL); cell !== NO_CELL; cell = own.forcing.after(cell)) {
    board.work++;
    moves.add(cell, board.priorityOf(player, cell));
  }
  return moves;
}

/** For a player who has no four to block. */
export function movesInDuel(board: Board, player: Player, moves: MoveList = new MoveList()): MoveList {
  const isThreatened = board.cellThreats(1 - player).count(Threat.fork) > 0;
  return isThreatened ? defendingMoves(board, player, moves) : promisingMoves(board, player, moves);
}
