import { describe, expect, it } from "vitest";
import { seededRandom } from "../../lib/random.ts";
import { PiskvorkEngine } from "./piskvork.ts";
import { PiskvorkInfo } from "./piskvork-info.ts";

function converse(...lines: string[]) {
  const engine = new PiskvorkEngine("1.2.3", seededRandom(1));
  return ["INFO timeout_turn 0", ...lines].flatMap((line) => engine.answer(line) ?? []);
}

const stones = (field: number, cells: string) => cells.split(" ").map((cell) => `${cell},${field}`);
const MOVE = expect.stringMatching(/^\d+,\d+$/);
const ERROR = expect.stringMatching(/^ERROR \S/);

it("opens near the centre, answers moves, and says who it is", () => {
  expect(
    converse("ABOUT", "START 20", "INFO folder C:\\a b", "", "BEGIN", "turn 0, 0\r", "RESTART", "TURN 0,0"),
  ).toEqual(['name="Stolik", version="1.2.3"', "OK", expect.stringMatching(/^(9|10|11),(9|10|11)$/), MOVE, "OK", MOVE]);
});

it("plays on a rectangle, and takes moves back", () => {
  const board = ["BOARD", ...stones(2, "29,0 29,1 29,2 29,3"), "DONE"];
  expect(converse("RECTSTART 30,6", ...board, "TAKEBACK 29,4", "TAKEBACK 29,3", "TURN 29,4", "PLAY 0,5")).toEqual([
    "OK",
    "29,4",
    "OK",
    "OK",
    "29,3",
    "0,5",
  ]);
});

it("wins with six, unless the rule is exactly five", () => {
  const board = ["BOARD", ...stones(1, "0,0 1,0 2,0 4,0 5,0"), ...stones(2, "0,9 1,9 2,9 3,9"), "DONE"];
  expect(converse("START 15", "INFO rule 0", ...board, "INFO rule 1", ...board)).toEqual(["OK", "3,0", "4,9"]);
});

it("counts the finished rows of a continuous game for nobody", () => {
  const board = [...stones(3, "0,0 1,0 2,0 3,0"), ...stones(1, "5,0 6,0"), ...stones(2, "0,9 1,9 2,9 3,9")];
  expect(converse("START 15", "INFO rule 2", "BOARD", ...board, "DONE")).toEqual(["OK", "4,9"]);
});

it("opens Swap2, and takes the better side", () => {
  const offer = (cells: string) => converse("START 15", "SWAP2BOARD", ...cells.split(" "), "DONE")[1];
  expect(offer("")).toMatch(/^\d+,\d+ \d+,\d+ \d+,\d+$/);
  expect(offer("7,7 0,0 8,7")).toBe("SWAP");
  expect(offer("0,0 7,7 14,14")).toEqual(MOVE);
  expect(offer("7,7 0,0 8,7 14,14 9,7")).toBe("SWAP");
});

it.each([
  [["BEGIN"]],
  [["START 4"]],
  [["START big"]],
  [["RECTSTART 20"]],
  [["START 15", "TURN 15,0"]],
  [["START 15", "PLAY 1,1", "TURN 1,1"]],
  [["START 15", "TAKEBACK 1,1"]],
  [["START 15", "BOARD", "1,1,4", "DONE"]],
  [["START 15", "BOARD", "1,1,1", "1,1,2", "DONE"]],
  [["START 15", "INFO rule 4", "BEGIN"]],
  [["START 15", "INFO rule 9", "TURN 7,7"]],
  [["START 5", "BOARD", ...Array.from({ length: 25 }, (_, cell) => `${cell % 5},${Math.floor(cell / 5)},3`), "DONE"]],
])("refuses %j, and carries on", (lines) => {
  expect(converse(...lines, "INFO rule 0", "START 15", "BEGIN").slice(-3)).toEqual([ERROR, "OK", MOVE]);
});

it("says when it does not know a command", () => {
  expect(converse("YXBOARD")).toEqual([expect.stringMatching(/^UNKNOWN /)]);
});

describe("the time for a move", () => {
  function infoWith(...lines: string[]) {
    const info = new PiskvorkInfo();
    for (const line of lines) info.note(line);
    return info;
  }

  it("is most of the limit for a turn, and a small part of what is left of the match", () => {
    const { timeForMove } = infoWith("timeout_turn 1000", "timeout_match 0", "time_left 2147483647");
    expect(timeForMove).toBeGreaterThan(800);
    expect(timeForMove).toBeLessThan(950);
    expect(infoWith("timeout_turn 30000", "time_left 10000").timeForMove).toBeLessThan(1000);
    expect(infoWith("time_left -20").timeForMove).toBeLessThan(5);
  });

  it("never adds up to the limit of the match, even if the manager does not count", () => {
    const info = infoWith("timeout_turn 30000", "timeout_match 10000");
    let spent = 0;
    for (let move = 0; move < 200; move++) {
      spent += info.timeForMove;
      info.spend(info.timeForMove);
    }
    expect(spent).toBeLessThan(10_000);
  });
});
