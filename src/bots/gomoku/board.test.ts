import fc from "fast-check";
import { expect, it } from "vitest";
import { cellsOfLine, createGeometry, linesThrough, type Shape } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/state.ts";
import { range } from "../../lib/list.ts";
import { pick, seededRandom, shuffled } from "../../lib/random.ts";
import type { Board } from "./board.ts";
import { NO_COMBO, Threat } from "./combos.ts";
import { Duel } from "./duel.ts";
import { forkSpoilers, promisingMoves } from "./moves.ts";
import { NodeBudget } from "./node-budget.ts";
import { PatternBoard } from "./pattern-board.ts";
import { NO_WIN, ThreatSearch } from "./threat-search.ts";
import { Transpositions } from "./transpositions.ts";

const FLAT: Shape = { width: 9, height: 8, depth: 1, row: 5, diagonals: true };
const QUBIC: Shape = { width: 4, height: 4, depth: 4, row: 4, diagonals: true };
const LONG_ROW: Shape = { width: 11, height: 3, depth: 2, row: 7, diagonals: false };

function boardFrom(shape: Shape, stones?: Int8Array, players = 2) {
  const geometry = createGeometry(shape);
  return new PatternBoard({
    geometry,
    players,
    exact: false,
    stones: stones ?? new Int8Array(geometry.cellCount).fill(EMPTY),
  });
}

const freeCells = (board: Board) => range(board.stones.length).filter((cell) => board.stones[cell] === EMPTY);

function summary(board: PatternBoard) {
  return board.threatsByPlayer.map((cellThreats) => [
    [board.hash, board.check, cellThreats.asMover, cellThreats.asWaiter],
    range(Threat.win).map((threat) => cellThreats.count(threat + 1)),
    freeCells(board).map((cell) => [cellThreats.combos[cell], cellThreats.potentials[cell]]),
  ]);
}

/** The cells that the player would lack, one for each line through `cell` that lacks at most one more. */
function gapsAfter(board: Board, player: number, cell: number) {
  return linesThrough(board.geometry, cell)
    .map((line) =>
      cellsOfLine(board.geometry, line).filter((other) => other !== cell && board.stones[other] !== player),
    )
    .filter((gaps) => gaps.length <= 1 && gaps.every((gap) => board.stones[gap] === EMPTY));
}

it.each([FLAT, QUBIC, LONG_ROW])("keeps all cell threats right as stones come and go on %j", (shape) => {
  const property = fc.property(fc.nat(), fc.constantFrom(2, 3), (seed, players) => {
    const random = seededRandom(seed);
    const board = boardFrom(shape, undefined, players);
    for (const _ of range(50)) {
      if (board.line.length > 0 && random(5) === 0) board.takeBack();
      else board.place(pick(freeCells(board), random), random(3) === 0 ? 1 + random(players - 1) : 0);
    }
    expect(summary(board)).toEqual(summary(boardFrom(shape, board.stones, players)));

    const expected = freeCells(board).map((cell) => {
      const gaps = gapsAfter(board, 0, cell);
      if (gaps.some((line) => line.length === 0)) return Threat.win;
      return [Threat.none, Threat.four][new Set(gaps.flat()).size] ?? Threat.fork;
    });
    const coarse = (threat: number) => (threat >= Threat.fork ? threat : Number(threat >= Threat.four) * Threat.four);
    expect(freeCells(board).map((cell) => coarse(board.cellThreats(0).threatAt(cell)))).toEqual(expected);
  });
  fc.assert(property, { numRuns: 25 });
});

/** Positions with player 0 to move and no winning cell. */
function quietPositions(shape: Shape, count: number, stones: number) {
  const random = seededRandom(1);
  return range(count)
    .map(() => {
      const board = boardFrom(shape);
      for (const [age, cell] of shuffled(freeCells(board), random).slice(0, stones).entries())
        board.place(cell, age % 2);
      return boardFrom(shape, board.stones);
    })
    .filter((board) => board.threatsByPlayer.every((cellThreats) => cellThreats.count(Threat.win) === 0));
}

it.each([FLAT, QUBIC])("lists exactly the moves that spoil every fork on %j", (shape) => {
  const boards = quietPositions(shape, 150, 18).filter((board) => board.cellThreats(1).count(Threat.fork) > 0);
  expect(boards.length).toBeGreaterThan(10);
  for (const board of boards) {
    const spoilers = freeCells(board).filter((cell) => {
      board.place(cell, 0);
      const isSafe = board.cellThreats(1).count(Threat.fork) === 0;
      board.takeBack();
      return isSafe;
    });
    expect(new Set(forkSpoilers(board, 1))).toEqual(new Set(spoilers));
  }
});

it.each([FLAT, QUBIC])("finds only wins by threats that hold against a searching defender on %j", (shape) => {
  const nodeBudgetFor = (board: Board, nodes: number) => new NodeBudget(board, { nodes, deadline: Infinity });
  let longWins = 0;
  for (const board of quietPositions(shape, 50, 14)) {
    const threats = new ThreatSearch(board, 4096);
    const length = threats.winByThreats(0, nodeBudgetFor(board, 1000));
    if (length === NO_WIN || length <= 5) continue;
    longWins++;
    while (board.cellThreats(0).count(Threat.win) === 0) {
      expect(threats.winByThreats(0, nodeBudgetFor(board, 50_000))).not.toBe(NO_WIN);
      board.place(threats.move, 0);
      expect(board.cellThreats(1).count(Threat.win)).toBe(0);
      const turned = boardFrom(
        shape,
        board.stones.map((holder) => (holder === EMPTY ? EMPTY : 1 - holder)),
      );
      const defender = new Duel(turned, new Transpositions(0));
      const replies = defender.sensibleMoves().map((cell) => ({ cell, bonus: 0 }));
      board.place(defender.best(replies, { depth: 4, threatSearch: true }, nodeBudgetFor(turned, 500)).cell, 1);
    }
  }
  expect(longWins).toBeGreaterThan(3);
});

it("keeps the best of a long list of moves", () => {
  const board = boardFrom({ width: 27, height: 27, depth: 27, row: 5, diagonals: true });
  for (const cell of range(40)) board.place(cell * 401, 1);
  const priority = (cell: number) => Math.floor(board.priorityOf(0, cell));
  const promising = freeCells(board).filter((cell) => board.cellThreats(1).combos[cell] !== NO_COMBO);
  const best = promising.map(priority).sort((first, second) => second - first);
  expect(promising.length).toBeGreaterThan(1000);
  expect(promisingMoves(board, 0).take(100).map(priority)).toEqual(best.slice(0, 100));
});
