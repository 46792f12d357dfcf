import { describe, expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../lib/duration.ts";
import { nextDeadline, readClock } from "./clock.ts";
import { TestTable } from "./table.testing.ts";
import { waitingOn } from "./table.ts";

const PER_MOVE = { kind: "perMove", seconds: 30 } as const;
const BANK = { kind: "bank", seconds: 300, incrementSeconds: 5 } as const;

function clocks(testTable: TestTable) {
  return testTable.table.seats.map(
    (_, seat) => (readClock(testTable.table, seat, testTable.world.now)?.milliseconds ?? -1) / SECOND,
  );
}

function openingPlay(testTable: TestTable) {
  const letters = [...(testTable.match.state as { players: { rack: string }[] }).players[0].rack.replaceAll("?", "")];
  return { type: "play", placements: [112, 113].map((square, index) => ({ square, letter: letters[index] })) };
}

test("an untimed game has no deadline, however long it waits", () => {
  const testTable = TestTable.playing(["Jan"], { game: "battleship" });
  testTable.wait(400 * DAY);
  expect(nextDeadline(testTable.table)).toBeUndefined();
  expect(waitingOn(testTable.table)).toEqual([0, 1]);
});

describe("a limit per move", () => {
  test("makes a move for the late player, to the millisecond", () => {
    const testTable = TestTable.playing(["Jan"], { clock: PER_MOVE });
    testTable.wait(30 * SECOND - 1);
    expect(waitingOn(testTable.table)).toEqual([0]);
    testTable.wait(1);
    expect(waitingOn(testTable.table)).toEqual([1]);
    expect(clocks(testTable)).toEqual([30, 30]);
  });

  test("passes in Crossword", () => {
    const testTable = TestTable.playing(["Jan"], { game: "crossword", clock: PER_MOVE });
    testTable.wait(30 * SECOND);
    expect(testTable.log.at(-1)?.event).toMatchObject({ type: "game", event: { type: "passed", seat: 0 } });
  });

  test("forfeits on the third miss in a row, and a move starts the count again", () => {
    const testTable = TestTable.playing(["Jan"], { clock: PER_MOVE });
    for (const olaMoves of [false, false, true, false, false]) {
      if (olaMoves) testTable.place("Ola");
      else testTable.wait(30 * SECOND);
      testTable.place("Jan");
    }
    expect(testTable.table.status).toBe("playing");
    testTable.wait(30 * SECOND);
    expect(testTable.match.players[0]?.withdrew).toBe("time");
    expect(testTable.places).toEqual([2, 1]);
  });

  test("gives two minutes to place a fleet, then places it at random", () => {
    const testTable = TestTable.playing(["Jan"], { game: "battleship", clock: PER_MOVE });
    testTable.wait(MINUTE);
    testTable.move("Ola", { type: "placeAtRandom" });
    expect(clocks(testTable)[1]).toBe(60);
    testTable.wait(MINUTE);
    expect(testTable.table.game.phase(testTable.match.state)).toBe("move");
    expect(testTable.match.players.map(({ strikes }) => strikes)).toEqual([0, 0]);
  });
});

describe("a bank", () => {
  test("runs only for the mover, and gains the increment with each move", () => {
    const testTable = TestTable.playing(["Jan"], { clock: BANK });
    testTable.wait(20 * SECOND);
    testTable.do("Jan", { type: "say", text: "tick" });
    expect(clocks(testTable)).toEqual([280, 300]);
    testTable.place("Ola");
    testTable.wait(7 * SECOND);
    expect(clocks(testTable)).toEqual([285, 293]);
  });

  test("loses when empty, or drops that player when two others remain", () => {
    const testTable = TestTable.playing(["Jan", "Ewa"], { clock: BANK });
    testTable.wait(300 * SECOND);
    expect(testTable.table.status).toBe("playing");
    expect(clocks(testTable)).toEqual([0, 300, 300]);
    testTable.wait(300 * SECOND);
    expect(testTable.places).toEqual([3, 2, 1]);
  });

  test("does not run for a bot, nor against a player who takes a seat back from one", () => {
    const testTable = TestTable.playing(["Jan"], { clock: BANK });
    testTable.wait(2 * MINUTE);
    testTable.do("Jan", { type: "propose", proposal: { kind: "lend", seat: 0 } });
    testTable.wait(DAY);
    testTable.do("Ola", { type: "return" });
    testTable.wait(SECOND);
    expect([testTable.table.status, clocks(testTable)]).toEqual(["playing", [299, 300]]);
  });

  test("gives the mover no increment for someone else's resignation", () => {
    const testTable = TestTable.playing(["Jan", "Ewa"], { clock: BANK });
    testTable.wait(10 * SECOND);
    testTable.do("Ewa", { type: "resign" });
    expect(clocks(testTable)[0]).toBe(290);
  });

  test("is not charged for a vote, in which silent voters accept after a minute", () => {
    const testTable = TestTable.playing(["Jan", "Ewa"], {
      game: "crossword",
      settings: { judging: "vote" },
      clock: BANK,
    });
    expect(testTable.move("Ola", openingPlay(testTable))).toBeUndefined();
    testTable.wait(MINUTE - 1);
    expect(waitingOn(testTable.table)).toEqual([1, 2]);
    testTable.wait(1);
    expect(testTable.match.state).toMatchObject({ lastPlay: { seat: 0 }, toMove: 1 });
    expect(clocks(testTable)).toEqual([305, 300, 300]);
  });
});

describe("a pause", () => {
  const pause = { type: "propose", proposal: { kind: "pause" } } as const;

  test("needs everyone's consent, stops the clock and the play, and is ended by anyone", () => {
    const testTable = TestTable.playing(["Jan", "Ewa"], { clock: BANK });
    testTable.do("Ola", pause);
    testTable.do("Jan", { type: "answer", agree: true });
    testTable.wait(10 * SECOND);
    testTable.do("Ewa", { type: "answer", agree: true });
    testTable.wait(9 * DAY);
    expect(clocks(testTable)).toEqual([290, 300, 300]);
    expect(testTable.move("Ola", { type: "place", cell: 0 })).toBe("paused");
    testTable.do("Jan", { type: "resume" });
    testTable.wait(5 * SECOND);
    expect(clocks(testTable)).toEqual([285, 300, 300]);
  });

  test("that one player declines does not happen", () => {
    const testTable = TestTable.playing(["Jan", "Ewa"], { clock: BANK });
    testTable.do("Ola", pause);
    expect(testTable.try("Ola", { type: "answer", agree: true })).toBe("noProposal");
    testTable.do("Jan", { type: "answer", agree: false });
    expect(testTable.try("Ewa", { type: "answer", agree: true })).toBe("noProposal");
    expect(testTable.count("paused")).toBe(0);
  });

  test("costs nobody time when the mover resigns during it", () => {
    const testTable = TestTable.playing(["Jan"], { clock: BANK, bots: ["easy"] });
    testTable.do("Ola", pause);
    testTable.do("Jan", { type: "answer", agree: true });
    testTable.wait(DAY);
    testTable.do("Ola", { type: "resign" });
    testTable.wait(DAY);
    testTable.do("Jan", { type: "resume" });
    expect(clocks(testTable)).toEqual([300, 300, 300]);
  });
});
