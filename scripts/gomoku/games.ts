import type { Board, Position } from "../../src/bots/gomoku/board.ts";
import { type Choice, Duel } from "../../src/bots/gomoku/duel.ts";
import { PROFILES } from "../../src/bots/gomoku/levels.ts";
import { NodeBudget } from "../../src/bots/gomoku/node-budget.ts";
import { WIN } from "../../src/bots/gomoku/score.ts";
import { Transpositions } from "../../src/bots/gomoku/transpositions.ts";
import { type Cell, cellAt, geometryOf } from "../../src/games/gomoku/geometry.ts";
import { PRESETS } from "../../src/games/gomoku/settings.ts";
import { EMPTY } from "../../src/games/gomoku/state.ts";
import { itemAt, range } from "../../src/lib/list.ts";
import { pick, type Random, shuffled } from "../../src/lib/random.ts";

export const FLAT = geometryOf(PRESETS.flat);

const LONGEST_GAME = 110;
const MOVES_SEARCHED = 14;
const NODES_FOR_ONLY_MOVE = 200;
/** One move in so many is any of the likeliest few, since a search must also judge what follows a poor move. */
const EXPLORING = { oneIn: 14, among: 10 } as const;
/** A game ends once a win this short is in sight. */
const STONES_LEFT = 5;

/** The move made, the move that the search preferred, and its score. */
export type Turn = readonly [played: Cell, best: Cell, score: number];

export interface Game {
  readonly opening: readonly Cell[];
  readonly turns: readonly Turn[];
}

/** After these stones, which the players placed in turn. */
export function positionAfter(cells: readonly Cell[]): Position {
  const stones = new Int8Array(FLAT.cellCount).fill(EMPTY);
  cells.forEach((cell, index) => {
    stones[cell] = (cells.length - index) % 2;
  });
  return { geometry: FLAT, players: 2, stones, exact: false };
}

/** Two to eight stones in a square of any size up to nine, anywhere on the board. */
export function randomOpening(random: Random): Cell[] {
  const span = 4 + random(6);
  const [left, top] = [random(FLAT.width - span + 1), random(FLAT.height - span + 1)];
  const spots = shuffled(range(span * span), random).slice(0, 2 + random(7));
  return spots.map((spot) => cellAt(FLAT, { x: left + (spot % span), y: top + Math.floor(spot / span), z: 0 }));
}

/** The best of the likeliest moves, which it gives too. */
export function search(board: Board, table: Transpositions, nodes: number): Choice & { readonly moves: Cell[] } {
  const duel = new Duel(board, table);
  const moves = duel.sensibleMoves().slice(0, MOVES_SEARCHED);
  const candidates = moves.map((cell) => ({ cell, bonus: 0 }));
  const limits = { nodes: moves.length > 1 ? nodes : NODES_FOR_ONLY_MOVE, deadline: Infinity };
  return { ...duel.best(candidates, PROFILES.expert, new NodeBudget(board, limits)), moves };
}

export function playGame(boardFor: (position: Position) => Board, nodes: number, random: Random): Game {
  const opening = randomOpening(random);
  const cells = [...opening];
  const turns: Turn[] = [];
  const tables = range(2).map(() => new Transpositions(8 * nodes));
  while (cells.length < LONGEST_GAME && (turns.at(-1)?.[2] ?? 0) < WIN - STONES_LEFT) {
    const { cell, score, moves } = search(boardFor(positionAfter(cells)), itemAt(tables, cells.length % 2), nodes);
    const played = random(EXPLORING.oneIn) === 0 ? pick(moves.slice(0, EXPLORING.among), random) : cell;
    turns.push([played, cell, score]);
    cells.push(played);
  }
  return { opening, turns };
}
