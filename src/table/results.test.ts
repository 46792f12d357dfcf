import { describe, expect, test } from "vitest";
import type { TableEvent } from "./events.ts";
import { resultOf } from "./results.ts";
import { readScoreboard, writeScoreboard } from "./scoreboard.ts";
import { TestTable } from "./table.testing.ts";

const BOT = { kind: "bot", level: "medium" } as const;

/** A game of Ola and Jan, in which these events happen and then Ola resigns. */
function resultAfter(events: TableEvent[]) {
  const start = TestTable.playing(["Jan"]);
  const game = new TestTable([...start.log.map(({ event }) => event), ...events]);
  game.do("Ola", { type: "resign" });
  return resultOf(game.table);
}

describe("whether a game counts", () => {
  test("a host cannot void it by removing the opponent, nor by then lending their seat", () => {
    const game = TestTable.playing(["Jan"]);
    const before = game.log.length;
    game.do("Ola", { type: "remove", person: "Jan" });
    const removal = game.log.slice(before).map(({ event }) => event);
    expect(resultAfter(removal)?.counts).toBe(true);
    expect(resultAfter([...removal, { type: "stoodIn", seat: 1, standIn: BOT }])?.counts).toBe(true);
  });

  test("a player cannot void it by deleting themselves", () => {
    const result = resultAfter([
      { type: "forgotten", person: "Jan" },
      { type: "stoodIn", seat: 1, standIn: BOT },
    ]);
    expect(result).toMatchObject({ counts: true, players: [{ name: "Ola" }, { name: "" }] });
  });

  test("a removal in format 1, which gave the seat to a bot, does void it", () => {
    const result = resultAfter([
      { type: "removed", person: "Jan" },
      { type: "stoodIn", seat: 1, standIn: BOT },
    ]);
    expect(result?.counts).toBe(false);
  });

  test("so does a hand-over, and the game goes to whoever started in the seat", () => {
    const result = resultAfter([
      { type: "joined", person: "Ewa", name: "Jan", kind: "person", invited: true },
      { type: "seatHandedOver", seat: 1, person: "Ewa" },
    ]);
    expect(result).toMatchObject({ counts: false, players: [{ person: "Ola" }, { person: "Jan", place: 1 }] });
  });
});

test("a win by a row has a figure, and a win by resignation has none", () => {
  const game = TestTable.playing(["Jan"]);
  for (const cell of [0, 1, 2, 3, 4]) {
    expect(resultOf(game.table)).toBeUndefined();
    game.move("Ola", { type: "place", cell });
    game.move("Jan", { type: "place", cell: cell + 30 });
  }
  expect(resultOf(game.table)?.players.map(({ figure }) => figure)).toEqual([5, undefined]);
  expect(resultAfter([])?.players.map(({ figure }) => figure)).toEqual([undefined, undefined]);
});

test.each([
  [{ scores: [] }, ""],
  [{ scores: [0, 0] }, "   0 0"],
  [{ scores: [], lastMove: { seat: 0, text: "d4:3" } }, "0 d4:3"],
  [{ scores: [10, 9], lastMove: { seat: 0, text: "B7", outcome: "sunk" } }, "0 B7 sunk 10 9"],
  [{ scores: [-4, 0], lastMove: { seat: 1, text: "ŻÓŁW", points: 0 } }, "1 ŻÓŁW 0 -4 0"],
  [{ scores: [3, 4], lastMove: { seat: 1, outcome: "passed" } }, "1  passed 3 4"],
])("the scoreboard %j is stored as %j", (scoreboard, written) => {
  expect(writeScoreboard(scoreboard)).toBe(written);
  expect(readScoreboard(written)).toEqual(scoreboard);
});
