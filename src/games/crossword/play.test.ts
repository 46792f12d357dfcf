import { describe, expect, it } from "vitest";
import type { Language } from "../game.ts";
import { BOARD_SIZE, columnOf, coordinate, PREMIUMS, rowOf, SQUARES } from "./layout.ts";
import { type BoardTile, type Placement, scorePlay } from "./play.ts";
import { lay } from "./position.testing.ts";
import { rackValue, TILE_SETS } from "./tiles.ts";

function attempt(onBoard: string[], placements: Placement[], language: Language = "en") {
  const board = new Array<BoardTile | null>(SQUARES).fill(null);
  for (const tile of onBoard.flatMap(lay)) board[tile.square] = tile;
  const result = scorePlay(language, board, placements);
  if (!result.ok) return result.refusal.code;
  const { words, score } = result.value;
  return `${words.map((word) => `${coordinate(word.start, word.direction)} ${word.word} ${word.score}`).join(", ")} = ${score}`;
}

describe("the equipment", () => {
  it.each([
    ["pl", 100, 32, 190],
    ["en", 100, 26, 187],
    ["it", 120, 21, 293],
  ] as const)("has a %s set of %i tiles, %i letters and %i points", (language, tiles, letters, points) => {
    const set = TILE_SETS[language];
    expect([set.tiles.length, set.alphabet.length, rackValue(language, set.tiles)]).toEqual([tiles, letters, points]);
  });

  it("has a symmetrical board with the standard premiums", () => {
    const count = (kind: "letter" | "word", times: number) => PREMIUMS.filter((at) => at[kind] === times).length;
    expect([count("letter", 2), count("letter", 3), count("word", 2), count("word", 3)]).toEqual([24, 12, 17, 8]);
    const turned = PREMIUMS.map(
      (_, square) => PREMIUMS[columnOf(square) * BOARD_SIZE + BOARD_SIZE - 1 - rowOf(square)],
    );
    expect(turned).toEqual(PREMIUMS);
  });
});

describe("scoring", () => {
  it.each([
    ["doubles the first word", [], "8H CAT", "8H CAT 10 = 10"],
    ["applies a letter premium before the word's", [], "8D QUICK", "8D QUICK 60 = 60"],
    ["adds 50 for seven tiles, undoubled", [], "8B RETAINS", "8B RETAINS 16 = 66"],
    ["counts a blank as nothing, but keeps the word premium under it", [], "8H cAT", "8H CAT 4 = 4"],
    ["counts a blank on the board as nothing", ["8H cAT"], "8K S", "8H CATS 3 = 3"],
    ["uses a premium only once", ["8H CAT"], "8G S", "8G SCAT 6 = 6"],
    ["plays through tiles", ["8H CAT"], "I7 B.D", "I7 BAD 11 = 11"],
    ["counts a premium in both words", ["8H CAT"], "9I XI", "9I XI 17, I8 AX 17, J8 TI 2 = 36"],
    ["scores one tile that makes only a down word", ["8H CAT"], "9J O", "J8 TO 2 = 2"],
    ["scores one tile that makes two words", ["8H CAT", "9J O"], "9I T", "9I TO 3, I8 AT 3 = 6"],
    ["multiplies two triple words", ["1E A"], "1A BBBB.BBB", "1A BBBBABBB 225 = 275"],
    ["does not wrap round the edge", ["8N AT", "9A OX"], "8M C", "8M CAT 5 = 5"],
  ])("%s", (_, board, play, expected) => {
    expect(attempt(board, lay(play))).toBe(expected);
  });

  it("uses each language's values", () => {
    expect(attempt([], lay("8H ŹLE"), "pl")).toBe("8H ŹLE 24 = 24");
    expect(attempt([], lay("8H GHIRO"), "it")).toBe("8H GHIRO 42 = 42");
  });

  it("takes the tiles in any order", () => {
    expect(attempt([], lay("H6 CAT").reverse())).toBe("H6 CAT 10 = 10");
  });
});

describe("placement", () => {
  it.each([
    ["noTiles", [], []],
    ["missesCentre", [], ["7H CAT"]],
    ["wordTooShort", [], ["8H A"]],
    ["notInLine", [], ["8H CA", "9I T"]],
    ["notInLine", ["8M AT"], ["8O EX"]],
    ["gapInWord", [], ["8H C.T"]],
    ["squareTaken", ["8H CAT"], ["8J TO"]],
    ["squareTaken", [], ["8H AT", "8H O"]],
    ["notConnected", ["8H CAT"], ["9K OX"]],
    ["notConnected", ["8H CAT"], ["1A A"]],
  ])("refuses with %s", (code, board, parts) => {
    expect(attempt(board, parts.flatMap(lay))).toBe(code);
  });

  it.each([
    ["en", ""],
    ["en", "AB"],
    ["en", "?"],
    ["en", "a"],
    ["en", "Ż"],
    ["pl", "Q"],
    ["it", "K"],
    ["it", "È"],
  ] as const)("refuses a blank in %s that stands for %j", (language, letter) => {
    const placements = lay("8H aT").map((tile) => (tile.blank ? { ...tile, letter } : tile));
    expect(attempt([], placements, language)).toBe("unknownLetter");
  });
});
