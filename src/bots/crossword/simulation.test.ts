import { describe, expect, it } from "vitest";
import { TILE_SETS } from "../../games/crossword/tiles.ts";
import { range } from "../../lib/list.ts";
import { buildGraph } from "../../words/build.ts";
import { Generator } from "./generator.ts";
import type { Move } from "./move.ts";
import { NodeBudget } from "./node-budget.ts";
import { bestBySimulation } from "./simulation.ts";

/** The static values rise from first to last, and the trials, which use no node of the generator, say the opposite. */
function bestOfTen(effort: number) {
  const moves = range(10).map((value): Move => ({ placements: [], exchanged: "", leave: "", score: 0, value }));
  const trials = {
    weightOfStaticValue: 5,
    staticWorth: (move: Move) => move.value,
    run: (tried: readonly Move[]) => tried.map((move) => -move.value),
  };
  const generator = new Generator("en", buildGraph([], TILE_SETS.en.alphabet));
  return bestBySimulation(moves, trials, new NodeBudget(generator, 100_000, { effort, deadline: Infinity })).value;
}

describe("a simulation", () => {
  it("follows its trials, and ends even when they cost no nodes", () => {
    expect(bestOfTen(1)).toBe(0);
  });

  it("keeps to the static value when it can afford only a deal or two", () => {
    expect(bestOfTen(0.001)).toBe(9);
  });
});
