import { describe, expect, it } from "vitest";
import { parsePosition } from "../../games/crossword/cgp.ts";
import type { Board } from "../../games/crossword/play.ts";
import { rackValue, TILE_SETS } from "../../games/crossword/tiles.ts";
import { itemAt, range } from "../../lib/list.ts";
import { pick, seededRandom } from "../../lib/random.ts";
import { buildGraph } from "../../words/build.ts";
import { bruteForcePlays, leaveOf, madeUpWords, withTiles } from "./brute-force.testing.ts";
import { EndgameSearch } from "./endgame.ts";
import { playOf } from "./move.ts";
import { NodeBudget } from "./node-budget.ts";
import { rankerFor } from "./ranker.ts";

function boardWith(middleRow: string): Board {
  const position = parsePosition(`${"15/".repeat(7)}${middleRow}${"/15".repeat(7)} /`, "en");
  if (!position.ok) throw new Error(position.refusal.code);
  return position.value.board;
}

function solve(words: Iterable<string>, board: Board, rack: string, rivalRack: string, effort = 1) {
  const ranker = rankerFor("en", buildGraph(words, TILE_SETS.en.alphabet));
  const nodeBudget = new NodeBudget(ranker.generator, 1e8, { effort, deadline: Infinity });
  const position = { grid: ranker.generator.newGrid(board), rack, rivalRack, passEnds: false };
  const move = itemAt(new EndgameSearch(ranker, nodeBudget).solve(position, 1).best, 0);
  const word = move.placements.length > 0 ? playOf(move, "en", board).words[0]?.word : "pass";
  return { word, value: move.value };
}

function minimax(words: Set<string>, board: Board, rack: string, rivalRack: string, rivalPassed: boolean): number {
  const values = bruteForcePlays("en", words, board, rack).map((play) => {
    const leave = leaveOf(rack, play);
    if (leave === "") return play.score + 2 * rackValue("en", rivalRack);
    return play.score - minimax(words, withTiles(board, play.placements), rivalRack, leave, false);
  });
  const standstill = rackValue("en", rivalRack) - rackValue("en", rack);
  return Math.max(...values, rivalPassed ? standstill : -minimax(words, board, rivalRack, rack, true));
}

describe("the endgame search", () => {
  it("plays one tile at a time against a rival stuck with the Q", () => {
    // CARE 6, CARED 8 and twice the Q, against only 8 and twice the Q for going out at once.
    expect(solve(["CAR", "CARE", "CARED"], boardWith("5CAR7"), "ED", "Q")).toEqual({ word: "CARE", value: 34 });
  });

  it("blocks the rival's only play rather than take the top score", () => {
    // CAT would let the Z out. ATT scores 3 and leaves both stuck: the Z costs 10, the C and V 7.
    expect(solve(["AT", "CAT", "ATT", "ATZ", "CATZ"], boardWith("6AT7"), "CTV", "Z")).toEqual({
      word: "ATT",
      value: 6,
    });
  });

  it("passes when its only play would let the rival out", () => {
    expect(solve(["AT", "ATE", "ATEZ"], boardWith("6AT7"), "EV", "Z")).toEqual({ word: "pass", value: 5 });
  });

  it("still answers with next to no budget", () => {
    expect(solve(["CAR", "CARE", "CARED"], boardWith("5CAR7"), "ED", "Q", 1e-9).word).toMatch(/^CARE/);
  });

  it.each(range(5))("finds the value that plain minimax gives (deal %i)", (seed) => {
    const random = seededRandom(seed);
    const words = madeUpWords("AEKX", 9, 3, random);
    const rack = (size: number) =>
      range(size)
        .map(() => pick([..."AEKX"], random))
        .join("");
    const [board, mine, theirs] = [boardWith("6AXE6"), rack(3), rack(2)];
    expect(solve(words, board, mine, theirs).value).toBeCloseTo(minimax(words, board, mine, theirs, false));
  });
});
