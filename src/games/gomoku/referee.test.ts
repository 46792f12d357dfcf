import fc from "fast-check";
import { expect, it } from "vitest";
import { range } from "../../lib/list.ts";
import { seededRandom } from "../../lib/random.ts";
import { foldGame } from "../game.ts";
import { playRandomGame, testWorld } from "../games.testing.ts";
import { gomoku } from "./game.ts";
import { createGeometry, geometryOf } from "./geometry.ts";
import { cheapestPath, completesPath, createGroups, joinStone } from "./paths.ts";
import { randomGomokuPlayer } from "./player.testing.ts";
import { type GomokuSettings, hasPathGoal, sideOf } from "./settings.ts";
import { EMPTY, type GomokuState } from "./state.ts";
import { PATH_RULES, RULE_SETS, settingsFrom } from "./table.testing.ts";
import { winningCells } from "./threats.ts";

// A referee that shares nothing with the rules, and works everything out from the stones.

const coordinates = (cell: number, side: number) => [
  cell % side,
  Math.floor(cell / side) % side,
  Math.floor(cell / side ** 2),
];

function allLines(settings: GomokuSettings) {
  const side = sideOf(settings);
  const cellCount = settings.rules === "free" && settings.flat ? side ** 2 : side ** 3;
  const lines: number[][] = [];
  for (const [dx = 0, dy = 0, dz = 0] of range(13).map((index) => coordinates(index, 3).map((at) => at - 1))) {
    if (settings.rules === "classic" && Math.abs(dx) + Math.abs(dy) + Math.abs(dz) > 1) continue;
    for (const [x = 0, y = 0, z = 0] of range(cellCount).map((cell) => coordinates(cell, side))) {
      const points = range(settings.row).map((step) => [x + dx * step, y + dy * step, z + dz * step] as const);
      const cells = points.map(([px, py, pz]) => px + side * (py + side * pz));
      const fits = points.flat().every((at) => at >= 0 && at < side) && cells.every((cell) => cell < cellCount);
      if (fits) lines.push(cells);
    }
  }
  return lines;
}

/** The fewest free cells on a path between opposite faces, by relaxing until nothing changes. */
function pathGaps(stones: Int8Array, side: number, seat: number) {
  const points = range(stones.length).map((cell) => coordinates(cell, side));
  const usable = range(stones.length).filter((cell) => stones[cell] === seat || stones[cell] === EMPTY);
  const gapsAlong = (axis: number) => {
    const gaps = range(stones.length).map(() => Infinity);
    const leastBeside = (cell: number) =>
      Math.min(
        ...[-1, 1].flatMap((sense) =>
          range(3).map((other) => {
            const at = (points[cell]?.[other] ?? 0) + sense;
            if (at < 0 && other === axis) return 0;
            return at < 0 || at >= side ? Infinity : (gaps[cell + sense * side ** other] ?? Infinity);
          }),
        ),
      );
    for (let before = ""; before !== gaps.join(); ) {
      before = gaps.join();
      for (const cell of usable) gaps[cell] = leastBeside(cell) + Number(stones[cell] === EMPTY);
    }
    return Math.min(...gaps.filter((_, cell) => points[cell]?.[axis] === side - 1));
  };
  return Math.min(...range(3).map(gapsAlong));
}

function lineGaps(line: number[], stones: Int8Array, seat: number) {
  let gaps = 0;
  for (const cell of line) if (stones[cell] !== seat) gaps += stones[cell] === EMPTY ? 1 : Infinity;
  return gaps;
}

function checkAgainstReferee(state: GomokuState, lines: number[][]) {
  const { stones, seats, settings, outcome } = state;
  const playing = range(seats)
    .map((offset) => (state.toMove + offset) % seats)
    .filter((seat) => !state.withdrawn.includes(seat));
  const gapsOf = (seat: number) => {
    const forRow = lines.reduce((least, line) => Math.min(least, lineGaps(line, stones, seat)), Infinity);
    return hasPathGoal(settings) ? Math.min(forRow, pathGaps(stones, sideOf(settings), seat)) : forRow;
  };
  const gaps = new Map(playing.map((seat) => [seat, gapsOf(seat)]));
  const finishers = playing.filter((seat) => gaps.get(seat) === 0).sort();
  const movers = range(stones.filter((holder) => holder === EMPTY).length).map(
    (move) => playing[move % playing.length],
  );
  const canWin = playing.some((seat) => (gaps.get(seat) ?? 0) <= movers.filter((mover) => mover === seat).length);
  const roundIsOver = settings.rules === "free" || state.toMove === Math.min(...playing) || movers.length === 0;
  const isOver = finishers.length > 0 ? roundIsOver : playing.length === 1 || !canWin;
  const firsts = finishers.length > 0 ? finishers : playing.toSorted();

  expect(state.goals.map(({ seat }) => seat)).toEqual(finishers);
  expect(outcome && range(seats).filter((seat) => outcome.places[seat] === 1)).toEqual(isOver ? firsts : undefined);
  if (hasPathGoal(settings)) return;
  const oneShort = lines.filter((line) => lineGaps(line, stones, state.toMove) === 1);
  expect(new Set(winningCells(state, state.toMove))).toEqual(
    new Set(oneShort.flat().filter((cell) => stones[cell] === EMPTY)),
  );
}

const GAMES = [2, 3].flatMap((seats) => [...RULE_SETS, PATH_RULES].map((input) => ({ input, seats })));

it.each(GAMES)("agrees with the referee over random games of $input for $seats", ({ input, seats }) => {
  const settings = settingsFrom(input);
  const lines = allLines(settings);
  const { cellCount } = geometryOf(settings);
  const isLarge = cellCount > 500;
  const property = fc.property(fc.nat(), (seed) => {
    const check = (state: GomokuState) => {
      if (!isLarge || state.goals.length > 0 || state.outcome) checkAgainstReferee(state, lines);
    };
    const game = { game: gomoku, settings, seats, player: randomGomokuPlayer, world: testWorld(seed), check };
    const { state, events } = playRandomGame(game);
    expect(foldGame(gomoku, settings, seats, events)).toEqual(structuredClone(state));
  });
  fc.assert(property, { numRuns: Math.min(20, Math.ceil(400 / cellCount)), endOnFailure: true });
});

it("finds the same paths as the referee in random cubes", () => {
  const side = 4;
  const geometry = createGeometry({ width: side, height: side, depth: side, row: side, diagonals: false });
  const property = fc.property(fc.nat(), (seed) => {
    const random = seededRandom(seed);
    const stones = new Int8Array(geometry.cellCount).fill(EMPTY);
    const groups = createGroups(geometry);
    let joined = false;
    for (const cell of range(90).map(() => random(geometry.cellCount))) {
      if (stones[cell] !== EMPTY) continue;
      const seat = random(3);
      joined ||= seat === 0 && completesPath(groups, stones, geometry, cell, seat);
      stones[cell] = seat;
      joinStone(groups, stones, geometry, cell);
    }
    const path = cheapestPath(stones, geometry, 0, Infinity);
    const gaps = pathGaps(stones, side, 0);
    expect(path?.filter((cell) => stones[cell] === EMPTY).length ?? Infinity).toBe(gaps);
    expect(joined).toBe(gaps === 0);
  });
  fc.assert(property, { numRuns: 60 });
});
