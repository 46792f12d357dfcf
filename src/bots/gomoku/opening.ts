import { type Cell, cellAt, centreOf, type Geometry, isOnBoard, pointOf } from "../../games/gomoku/geometry.ts";
import { range } from "../../lib/list.ts";
import { pick, type Random } from "../../lib/random.ts";
import type { Thinking } from "../bot.ts";
import { nodesFor } from "./analysis.ts";
import type { Board, Position } from "./board.ts";
import { Duel } from "./duel.ts";
import type { Profile } from "./levels.ts";
import { NodeBudget } from "./node-budget.ts";
import { PatternBoard } from "./pattern-board.ts";
import { Transpositions } from "./transpositions.ts";

const FAIR_OPENINGS_TRIED = 12;

/** For an empty board: the centre, or a cell next to it that lies on as many lines. */
export function strongestOpening(position: Position, random: Random): Cell {
  const { geometry } = position;
  const { potentials } = new PatternBoard(position).cellThreats(0);
  const centre = centreOf(geometry);
  const { x, y, z } = pointOf(geometry, centre);
  const around = [-1, 0, 1];
  const linesAt = (cell: Cell): number => potentials[cell] ?? 0;
  const cells = around
    .flatMap((dx) => around.flatMap((dy) => around.map((dz) => ({ x: x + dx, y: y + dy, z: z + dz }))))
    .filter((point) => isOnBoard(geometry, point))
    .map((point) => cellAt(geometry, point))
    .filter((cell) => linesAt(cell) >= linesAt(centre));
  return pick(cells, random);
}

/** The opponent will take a strong first stone and leave a weak one, so the best is the one nearest to even. */
export function fairestOpening(board: Board, profile: Profile, thinking: Thinking): Cell {
  const nodes = nodesFor(profile, thinking);
  const nodeBudget = new NodeBudget(board, { nodes, deadline: thinking.budget.deadline });
  const duel = new Duel(board, new Transpositions(nodes));
  const openings = range(FAIR_OPENINGS_TRIED).map((tried) => {
    const cell = cellNearEdges(board.geometry, thinking.random);
    // A duel is seen by the player to move, who here is the opponent.
    board.place(cell, 1);
    const replies = duel.sensibleMoves().map((reply) => ({ cell: reply, bonus: 0 }));
    const { score } = duel.best(replies, profile, nodeBudget.share(1 / (FAIR_OPENINGS_TRIED - tried)));
    board.takeBack();
    return { cell, imbalance: Math.abs(score) };
  });
  return openings.reduce((best, opening) => (opening.imbalance < best.imbalance ? opening : best)).cell;
}

/** Further in than the length of a row, all cells are alike, and all are too strong. */
function cellNearEdges(geometry: Geometry, random: Random): Cell {
  const along = (length: number): number => {
    const inset = random(Math.min(length, geometry.row));
    return random(2) === 0 ? inset : length - 1 - inset;
  };
  return cellAt(geometry, { x: along(geometry.width), y: along(geometry.height), z: along(geometry.depth) });
}
