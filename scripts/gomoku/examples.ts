import { Threat } from "../../src/bots/gomoku/combos.ts";
import { movesInDuel } from "../../src/bots/gomoku/moves.ts";
import { NodeBudget } from "../../src/bots/gomoku/node-budget.ts";
import { PatternBoard } from "../../src/bots/gomoku/pattern-board.ts";
import { isLoss, isWin, winChance } from "../../src/bots/gomoku/score.ts";
import { NO_WIN, ThreatSearch } from "../../src/bots/gomoku/threat-search.ts";
import type { Cell } from "../../src/games/gomoku/geometry.ts";
import { itemAt } from "../../src/lib/list.ts";
import { FLAT, type Game, positionAfter, type Turn } from "./games.ts";

/** How much of a position's label is the label of the next. The rest is the score of its own search. */
const TRUST_IN_SEQUEL = 0.75;
const GLANCE = { fours: 8, nodes: 200 } as const;

/** A position that a search would ask to have judged. */
export interface Example {
  /** The game's stones, of which the position has the first `stoneCount`. */
  readonly cells: readonly Cell[];
  readonly stoneCount: number;
  /** The mover's chance of winning. */
  readonly chance: number;
  /** The moves that a search would try, and the one that it chose, unless all of them lose. */
  readonly moves: Uint8Array;
  readonly best: Cell | undefined;
}

export function examplesFrom(games: readonly Game[]): Example[] {
  const board = new PatternBoard(positionAfter([]));
  const threats = new ThreatSearch(board, 2 ** 16);
  const examples: Example[] = [];

  function isDecided(player: number): boolean {
    const nodeBudget = new NodeBudget(board, { nodes: GLANCE.nodes, deadline: Infinity });
    const mustBlock = board.cellThreats(1 - player).count(Threat.win) > 0;
    return mustBlock || threats.quickWinByFours(player, GLANCE.fours, nodeBudget) !== NO_WIN;
  }

  for (const { opening, turns } of games) {
    const cells = [...opening, ...turns.map(([played]) => played)];
    const chances = chancesIn(turns);
    cells.forEach((cell, stoneCount) => {
      const player = stoneCount % 2;
      const index = stoneCount - opening.length;
      if (index >= 0 && !isDecided(player)) {
        const [, best, score] = itemAt(turns, index);
        const moves = Uint8Array.from(movesInDuel(board, player).take(FLAT.cellCount));
        const isInstructive = !isLoss(score) && moves.includes(best);
        const chance = itemAt(chances, index);
        if (moves.length > 0)
          examples.push({ cells, stoneCount, chance, moves, best: isInstructive ? best : undefined });
      }
      board.place(cell, player);
    });
    for (const _ of cells) board.takeBack();
  }
  return examples;
}

/** Each mover's chance, by temporal differences. What follows an exploring move says nothing of what came before it. */
function chancesIn(turns: readonly Turn[]): number[] {
  const chances: number[] = [];
  for (const [played, best, score] of turns.toReversed()) {
    const [next] = chances;
    const standsAlone = next === undefined || played !== best || isWin(score) || isLoss(score);
    const chance = winChance(score);
    chances.unshift(standsAlone ? chance : chance + TRUST_IN_SEQUEL * (1 - next - chance));
  }
  return chances;
}
