import { describe, expect, it } from "vitest";
import { SQUARES } from "../../games/crossword/layout.ts";
import type { Board } from "../../games/crossword/play.ts";
import { TILE_SETS } from "../../games/crossword/tiles.ts";
import { range } from "../../lib/list.ts";
import { pick, seededRandom } from "../../lib/random.ts";
import { buildGraph } from "../../words/build.ts";
import { bruteForcePlays, leaveOf, madeUpWords, nameOf, withTiles } from "./brute-force.testing.ts";
import { LINES, type Line } from "./cells.ts";
import { Generator } from "./generator.ts";
import type { Grid } from "./grid.ts";

const EMPTY: Board = range(SQUARES).map(() => null);

const sorted = (tiles: string) => [...tiles].sort().join("");

function listed(generator: Generator, grid: Grid, lines?: Line[]) {
  const plays = lines ? generator.searchLines(grid, lines) : generator.generate(grid, generator.rack.tiles);
  const describePlay = (play: number) =>
    `${nameOf(plays.placements(play, grid))} ${plays.score(play)} ${sorted(generator.rack.tilesOf(plays.kept(play)))}`;
  return range(plays.count).map(describePlay).sort();
}

function englishPlays(words: string[], rack: string) {
  const generator = new Generator("en", buildGraph(words, TILE_SETS.en.alphabet));
  generator.loadRack(rack);
  return listed(generator, generator.newGrid());
}

describe("the generator", () => {
  // Ż is the 32nd letter, whose bit is the sign of a 32-bit integer.
  it.each([
    ["pl", "AŹŻK"],
    ["en", "AEQZ"],
    ["it", "AOZ"],
  ] as const)(
    "lists the plays, scores and leaves that brute force finds, all through a %s game",
    (language, letters) => {
      const random = seededRandom(letters.length);
      const words = madeUpWords(letters, 50, 8, random);
      const generator = new Generator(language, buildGraph(words, TILE_SETS[language].alphabet));
      const followed = generator.newGrid();
      let board = EMPTY;
      let compared = 0;

      for (let turn = 0; turn < 12; turn++) {
        const blanks = "?".repeat(turn % 3);
        const rack =
          range(7 - blanks.length - (turn % 2) * random(5))
            .map(() => pick([...letters], random))
            .join("") + blanks;
        const plays = bruteForcePlays(language, words, board, rack);
        const expected = plays
          .map((play) => `${nameOf(play.placements)} ${play.score} ${sorted(leaveOf(rack, play))}`)
          .sort();
        generator.loadRack(rack);
        expect(listed(generator, generator.newGrid(board))).toEqual(expected);
        expect(listed(generator, followed)).toEqual(expected);
        compared += plays.length;

        // Long plays reach the edges, and now and then one is bent into a word that the list lacks.
        const longest = Math.max(...plays.map((play) => play.placements.length));
        const chosen =
          plays.length > 0
            ? pick(
                plays.filter((play) => play.placements.length === longest),
                random,
              ).placements
            : [];
        const laid = turn % 5 === 4 ? chosen.map((tile) => ({ ...tile, letter: "A" })) : chosen;
        const before = generator.newGrid(board);
        board = withTiles(board, laid);
        followed.follow(followed, laid);
        const unchanged = LINES.filter((line) => followed.isSameAlong(line, before));
        expect(listed(generator, followed, unchanged)).toEqual(listed(generator, before, unchanged));
      }
      expect(compared).toBeGreaterThan(1000);
    },
  );

  it("counts an opening play in both directions and at every offset", () => {
    expect(englishPlays(["CAT"], "TAC")).toHaveLength(6);
  });

  it("finds nothing with an empty rack, an empty list, or a word of one letter", () => {
    expect(englishPlays(["CAT"], "")).toEqual([]);
    expect(englishPlays([], "CAT??")).toEqual([]);
    expect(englishPlays(["A"], "A?")).toEqual([]);
  });
});
