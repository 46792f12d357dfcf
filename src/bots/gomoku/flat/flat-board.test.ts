import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { cellAt, createGeometry, type Geometry, isOnBoard, pointOf } from "../../../games/gomoku/geometry.ts";
import { EMPTY } from "../../../games/gomoku/state.ts";
import { itemAt, range, sum } from "../../../lib/list.ts";
import { pick, seededRandom } from "../../../lib/random.ts";
import { type Board, NOBODY } from "../board.ts";
import { Threat } from "../combos.ts";
import { forkSpoilers, promisingMoves } from "../moves.ts";
import { PatternBoard } from "../pattern-board.ts";
import { POINTS_PER_LOGIT } from "../score.ts";
import { FlatBoard, suitsFlatBoard } from "./flat-board.ts";
import { CELL_UNIT, CHANNELS, NETWORK_FILE, type NetworkFile, TOTAL_UNIT, VALUE_CHANNELS } from "./network.ts";
import { SHAPE_OF_KEY } from "./shapes.ts";

const flat = (width: number, height: number) => createGeometry({ width, height, depth: 1, row: 5, diagonals: true });
const positionOn = (geometry: Geometry, stones: Int8Array) => ({ geometry, players: 2, stones, exact: false });
const freeCells = (board: Board) => range(board.stones.length).filter((cell) => board.stones[cell] === EMPTY);

/** Boards that start with a few stones, some of them nobody's, and on which stones then come and go. */
function checkBoards(check: (board: FlatBoard, player: number) => void) {
  const geometries = fc.constantFrom(flat(15, 15), flat(9, 8), flat(20, 5));
  const property = fc.property(fc.nat(), geometries, (seed, geometry) => {
    const random = seededRandom(seed);
    const stones = Int8Array.from(range(geometry.cellCount), () => (random(15) ? EMPTY : pick([0, 1, NOBODY], random)));
    const board = new FlatBoard(positionOn(geometry, stones));
    for (const _ of range(60)) {
      if (board.line.length > 0 && random(3) === 0) board.takeBack();
      else board.place(pick(freeCells(board), random), random(2));
      if (random(3) === 0) board.estimate(random(2));
    }
    for (const player of range(2)) check(board, player);
  });
  fc.assert(property, { numRuns: 30 });
}

it("sees the threats, the defences and the promising cells that a board of patterns sees", () => {
  let forks = 0;
  const summary = (board: Board, player: number) => {
    const threats = board.cellThreats(player);
    const hasFork = threats.count(Threat.fork) > 0 && threats.count(Threat.win) === 0;
    forks += Number(hasFork);
    return [
      range(board.stones.length).map((cell) => threats.threatAt(cell)),
      range(Threat.win).map((threat) => [threats.count(threat + 1), threats.find(threat + 1)]),
      new Set(hasFork ? forkSpoilers(board, player) : []),
      promisingMoves(board, player).size,
    ];
  };
  checkBoards((board, player) => {
    expect(summary(board, player)).toEqual(summary(new PatternBoard(positionOn(board.geometry, board.stones)), player));
  });
  expect(forks).toBeGreaterThan(0);
});

/** The network as its file describes it, with none of the packing and nothing kept from one position to the next. */
function plainNetwork({ geometry, stones }: Board, player: number, file: NetworkFile) {
  const fieldsFrom = (cell: number, direction: { x: number; y: number }) =>
    [1, 2, 3, 4, -1, -2, -3, -4].map((distance) => {
      const { x, y } = pointOf(geometry, cell);
      const point = { x: x + distance * direction.x, y: y + distance * direction.y, z: 0 };
      if (!isOnBoard(geometry, point)) return { field: 3, isStone: false };
      const holder = itemAt(stones, cellAt(geometry, point));
      return { field: [EMPTY, player, 1 - player, NOBODY].indexOf(holder), isStone: holder !== EMPTY };
    });
  const channelsByCell = new Map<number, number[]>();
  for (const cell of range(geometry.cellCount)) {
    const lines = geometry.directions.map((direction) => fieldsFrom(cell, direction));
    if (stones[cell] !== EMPTY || !lines.flat().some(({ isStone }) => isStone)) continue;
    const keys = lines.map((line) => sum(line.map(({ field }, place) => field * 4 ** place)));
    const shapes = keys.map((key) => itemAt(file.shapes, itemAt(SHAPE_OF_KEY, key)));
    channelsByCell.set(
      cell,
      range(CHANNELS).map((channel) => Math.max(0, sum(shapes.map((shape) => itemAt(shape, channel))))),
    );
  }
  const layer = (rows: number[][], inputs: number[]) =>
    rows.map((row) => sum(row.map((weight, index) => weight * (inputs[index] ?? 1))));
  const totals = range(VALUE_CHANNELS).map(
    (channel) => TOTAL_UNIT * sum([...channelsByCell.values()].map((channels) => itemAt(channels, channel))),
  );
  const hidden = layer(file.hidden, totals).map((unit) => Math.max(0, unit));
  const moveWeights = layer(file.moves, hidden).map((weight) => weight * CELL_UNIT * POINTS_PER_LOGIT);
  const moves = [...channelsByCell].map(([cell, channels]) => {
    const moveChannels = channels.slice(VALUE_CHANNELS);
    // A weight is rounded to half a point, and the priority to a whole one.
    return { cell, priority: itemAt(layer([moveWeights], moveChannels), 0), rounding: 2 + sum(moveChannels) / 4 };
  });
  return { estimate: POINTS_PER_LOGIT * itemAt(layer(file.value, [...hidden, ...totals]), 0), moves };
}

it("gives the estimate and the priorities of the network in its file", () => {
  const file = JSON.parse(readFileSync(NETWORK_FILE, "utf8"));
  checkBoards((board, player) => {
    const { estimate, moves } = plainNetwork(board, player, file);
    expect(Math.abs(board.estimate(player) - Math.max(-10_000, Math.min(10_000, estimate)))).toBeLessThan(1.01);
    expect(
      moves.filter(({ cell, priority, rounding }) => Math.abs(board.priorityOf(player, cell) - priority) > rounding),
    ).toEqual([]);
  });
});

it("prefers the side with stones that work together", () => {
  const geometry = flat(15, 15);
  const board = new FlatBoard(positionOn(geometry, new Int8Array(geometry.cellCount).fill(EMPTY)));
  for (const [x, y, player] of [
    [7, 7, 0],
    [0, 0, 1],
    [8, 7, 0],
    [14, 0, 1],
    [7, 8, 0],
    [0, 14, 1],
  ] as const) {
    board.place(cellAt(geometry, { x, y, z: 0 }), player);
  }
  expect(board.estimate(0)).toBeGreaterThan(2 * POINTS_PER_LOGIT);
  expect(board.estimate(1)).toBeLessThan(-POINTS_PER_LOGIT);
});

it("is only for two players who need five or more in any direction of one layer", () => {
  const position = positionOn(flat(15, 15), new Int8Array());
  const shaped = (changes: object) => ({ ...position, geometry: createGeometry({ ...position.geometry, ...changes }) });
  const others = [
    { ...position, players: 3 },
    { ...position, exact: true },
    shaped({ depth: 5 }),
    shaped({ row: 4 }),
    shaped({ diagonals: false }),
  ];
  expect([position, ...others].map(suitsFlatBoard)).toEqual([true, ...others.map(() => false)]);
});
