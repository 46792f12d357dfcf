import type { Cell, Geometry } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/state.ts";
import { range, sum } from "../../lib/list.ts";
import { AXES, type Crossing, WalledCube } from "./crossing.ts";
import type { Candidate } from "./moves.ts";
import type { PatternBoard } from "./pattern-board.ts";

/** What the path goal, which the searches do not see, asks of player 0. */
export interface PathPlan {
  /** Cells that shorten an own path or lengthen another's, best first, with what that is worth. */
  readonly moves: readonly Candidate[];
  /** A cell that leaves more ways to finish a path than the others can block. */
  readonly fork: Cell | undefined;
  /** Another player's path is so near that there is no time for anything else. */
  readonly isUrgent: boolean;
  /** For each player, the worth of their paths in points. */
  readonly pathScores: readonly number[];
}

/**
 * About what a stone at the start of a path is worth. The worth grows as the path nears its end. A row of seven or
 * more can always be prevented, so there the path is the main goal.
 */
const POINTS_PER_EARLY_STONE = { besideFives: 60, besideLongRows: 900 } as const;
/** A bottleneck can be blocked, so it counts as this much more than one missing stone. */
const BOTTLENECK_COST = 0.5;
const URGENT_GAPS = 3;
const GREATEST_BONUS = 5000;
const CELLS_PER_STAGE = 4;

/** Tries out the narrowest places of the most advanced paths, as far as `trials` and the deadline allow. */
export function planPaths(board: PatternBoard, trials: number, deadline: number): PathPlan {
  const { geometry } = board;
  const players = range(board.threatsByPlayer.length);
  const cube = new WalledCube(geometry, board.stones);
  const crossings = players.flatMap((player) => AXES.map((axis) => cube.survey(player, axis)));
  const begun = crossings.filter((crossing) => gapsOf(crossing) !== geometry.width);

  const moves: Candidate[] = [];
  let fork: Cell | undefined;
  for (const cell of narrowestCells(board, begun).slice(0, trials)) {
    if (moves.length > 0 && performance.now() >= deadline) break;
    let gain = 0;
    cube.set(cell, 0);
    for (const before of begun.filter(({ stages }) => stages?.some((stage) => stage.includes(cell)))) {
      const after = cube.survey(before.player, before.axis);
      gain += (worthOf(after, geometry) - worthOf(before, geometry)) * (before.player === 0 ? 1 : -1);
      if (after.player === 0 && gapsOf(after) === 1 && (after.stages?.flat().length ?? 0) >= players.length)
        fork = cell;
    }
    cube.set(cell, EMPTY);
    moves.push({ cell, bonus: Math.round(gain) });
  }
  moves.sort((first, second) => second.bonus - first.bonus);
  // A bonus must stay clear of the scores of forced wins.
  const excess = Math.max(0, (moves[0]?.bonus ?? 0) - GREATEST_BONUS);
  return {
    moves: moves.map(({ cell, bonus }) => ({ cell, bonus: Math.max(0, bonus - excess) })),
    fork,
    isUrgent: crossings.some((crossing) => crossing.player !== 0 && gapsOf(crossing) <= URGENT_GAPS),
    pathScores: players.map((player) =>
      Math.max(...crossings.filter((crossing) => crossing.player === player).map((own) => worthOf(own, geometry))),
    ),
  };
}

function gapsOf({ stages }: Crossing): number {
  return stages?.length ?? Infinity;
}

function worthOf({ stages }: Crossing, { width, row }: Geometry): number {
  if (!stages) return 0;
  const difficulty = sum(stages.map((stage) => 1 + BOTTLENECK_COST / stage.length));
  const points = row === 5 ? POINTS_PER_EARLY_STONE.besideFives : POINTS_PER_EARLY_STONE.besideLongRows;
  return (points * width ** 2) / Math.max(1, difficulty);
}

/** The cells that most of the shortest paths depend on, and among equals those that do most for rows. */
function narrowestCells(board: PatternBoard, crossings: readonly Crossing[]): Cell[] {
  const importance = new Map<Cell, number>();
  for (const crossing of crossings) {
    for (const stage of crossing.stages ?? []) {
      const weight = 1 / (stage.length * gapsOf(crossing) ** 2);
      for (const cell of stage.slice(0, CELLS_PER_STAGE)) importance.set(cell, (importance.get(cell) ?? 0) + weight);
    }
  }
  return [...importance]
    .map(([cell, weight]) => ({ cell, weight, priority: board.priorityOf(0, cell) }))
    .sort((first, second) => second.weight - first.weight || second.priority - first.priority)
    .map(({ cell }) => cell);
}
