import { expect, it } from "vitest";
import { examplesFrom } from "../scripts/gomoku/examples.ts";
import { playGame, positionAfter } from "../scripts/gomoku/games.ts";
import { Learner } from "../scripts/gomoku/learner.ts";
import { FlatBoard } from "../src/bots/gomoku/flat/flat-board.ts";
import { networkFrom } from "../src/bots/gomoku/flat/network.ts";
import { promisingMoves } from "../src/bots/gomoku/moves.ts";
import { PatternBoard } from "../src/bots/gomoku/pattern-board.ts";
import { winChance } from "../src/bots/gomoku/score.ts";
import { range, sum } from "../src/lib/list.ts";
import { seededRandom } from "../src/lib/random.ts";

it("a network trained from nothing on a few games gives their chances and moves when a board runs it", () => {
  const random = seededRandom(1);
  const examples = examplesFrom(range(8).map(() => playGame((position) => new PatternBoard(position), 200, random)));
  const learner = new Learner(random);
  const faults = () => {
    const network = networkFrom(learner.file());
    const results = examples.map(({ cells, stoneCount, chance, best }) => {
      const board = new FlatBoard(positionAfter(cells.slice(0, stoneCount)), network);
      const isOverlooked = best !== undefined && !promisingMoves(board, 0).take(3).includes(best);
      return { error: Math.abs(winChance(board.estimate(0)) - chance), isOverlooked };
    });
    return {
      error: sum(results.map(({ error }) => error)),
      overlooked: results.filter(({ isOverlooked }) => isOverlooked).length,
    };
  };

  const before = faults();
  for (const step of range(50)) {
    for (const example of examples) learner.study(example);
    learner.endBatch(0.01 * (1 - step / 50));
  }
  const after = faults();
  expect(after.error).toBeLessThan(before.error / 2);
  expect(after.overlooked).toBeLessThan(before.overlooked / 2);
});
