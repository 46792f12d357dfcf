import type { Cell } from "../../games/gomoku/geometry.ts";
import { itemAt, range, sum } from "../../lib/list.ts";
import type { Player } from "./board.ts";
import { NO_CELL } from "./cell-set.ts";
import type { CellThreats } from "./cell-threats.ts";
import { patternsOf, Threat } from "./combos.ts";
import { type Candidate, promisingMoves } from "./moves.ts";
import type { NodeBudget } from "./node-budget.ts";
import type { PatternBoard } from "./pattern-board.ts";
import { Pattern } from "./patterns.ts";
import { POINTS_PER_LOGIT } from "./score.ts";

/** Each player's chance of winning. They add up to 1. */
export type Chances = readonly number[];

interface ThreeWayChoice {
  readonly cell: Cell;
  readonly chances: Chances;
}

const PLAYERS = range(3);
const EVEN: Chances = PLAYERS.map(() => 1 / PLAYERS.length);

export const THREE_WAY_CANDIDATES = 14;
const MOVES_TRIED = 5;
const DEEPEST = 9;

/** With two opponents to stop it, a lead means less than in a duel. */
const POINTS_PER_LOGIT_OF_THREE = 3 * POINTS_PER_LOGIT;

/** A later win is worth a little less, and a later loss a little more. */
const DOUBT_PER_STONE = 0.0001;
/** However bad a position looks, it is better than a certain loss. */
const LEAST_ESTIMATE = 0.05;

/**
 * Chooses a move for player 0 of three by max^n search: each player takes what is best for themselves, and none
 * leaves a winning cell for another to block.
 */
export function bestOfThree(
  board: PatternBoard,
  candidates: readonly Candidate[],
  mostDepth: number,
  nodeBudget: NodeBudget,
): ThreeWayChoice {
  let choice: ThreeWayChoice = { cell: itemAt(candidates, 0).cell, chances: estimateChances(board, 0) };
  for (let depth = 0; depth < Math.min(mostDepth, DEEPEST); depth++) {
    const options = candidates.map(({ cell, bonus }) => {
      const chances = chancesAfter(board, 0, cell, depth, nodeBudget);
      const chance = itemAt(chances, 0);
      return { cell, chances, merit: POINTS_PER_LOGIT_OF_THREE * Math.log(chance / (1 - chance)) + bonus };
    });
    if (depth > 0 && nodeBudget.isSpent()) break;
    choice = options.reduce((best, option) => (option.merit > best.merit ? option : best));
  }
  return choice;
}

function chancesAfter(board: PatternBoard, player: Player, cell: Cell, depth: number, nodeBudget: NodeBudget): Chances {
  board.place(cell, player);
  const chances = search(board, nextAfter(player), depth, nodeBudget);
  board.takeBack();
  return chances;
}

function search(board: PatternBoard, player: Player, depth: number, nodeBudget: NodeBudget): Chances {
  if (board.cellThreats(player).count(Threat.win) > 0) return winFor(player, board.line.length);
  for (let rival = nextAfter(player); rival !== player; rival = nextAfter(rival)) {
    const cellThreats = board.cellThreats(rival);
    if (cellThreats.count(Threat.win) > 0)
      return chancesAfter(board, player, cellThreats.find(Threat.win), depth, nodeBudget);
  }
  if (hasTripleFork(board.cellThreats(player))) return winFor(player, board.line.length + PLAYERS.length);
  if (depth === 0 || nodeBudget.isSpent()) return estimateChances(board, player);
  let best: Chances | undefined;
  for (const cell of promisingMoves(board, player).take(MOVES_TRIED)) {
    const chances = chancesAfter(board, player, cell, depth - 1, nodeBudget);
    if (!best || itemAt(chances, player) > itemAt(best, player)) best = chances;
  }
  return best ?? EVEN;
}

function winFor(winner: Player, stones: number): Chances {
  const doubt = DOUBT_PER_STONE * stones;
  return PLAYERS.map((player) => (player === winner ? 1 - 2 * doubt : doubt));
}

/** Two opponents can block a fork between them, but not three winning cells. */
function hasTripleFork(cellThreats: CellThreats): boolean {
  if (cellThreats.count(Threat.fork) === 0) return false;
  for (let cell = cellThreats.find(Threat.fork); cell !== NO_CELL; cell = cellThreats.find(Threat.fork, cell)) {
    const [first, second, third] = patternsOf(itemAt(cellThreats.combos, cell));
    if ((first === Pattern.openFour ? second : third) >= Pattern.four) return true;
  }
  return false;
}

function estimateChances(board: PatternBoard, toMove: Player): Chances {
  const strengths = board.threatsByPlayer.map((cellThreats, player) =>
    player === toMove ? cellThreats.asMover : cellThreats.asWaiter,
  );
  const greatest = Math.max(...strengths);
  const odds = strengths.map((strength) => Math.exp((strength - greatest) / POINTS_PER_LOGIT_OF_THREE));
  const allOdds = sum(odds);
  return odds.map((own) => LEAST_ESTIMATE + ((1 - PLAYERS.length * LEAST_ESTIMATE) * own) / allOdds);
}

function nextAfter(player: Player): Player {
  return (player + 1) % PLAYERS.length;
}
