import { describe, expect, test } from "vitest";
import { nextDeadline, readClock } from "./clock.ts";
import { DAY, MINUTE, SECOND } from "./duration.ts";
import { TestTable } from "./table.testing.ts";
import { waitingOn } from "./table.ts";

const PER_MOVE = { kind: "perMove", seconds: 30 } as const;
const BANK = { kind: "bank", seconds: 300, incrementSeconds: 5 } as const;

function clocks(room: TestTable) {
  return room.table.seats.map((_, seat) => (readClock(room.table, seat, room.world.now)?.milliseconds ?? -1) / SECOND);
}

function openingPlay(room: TestTable) {
  const letters = [...(room.match.state as { players: { rack: string }[] }).players[0].rack.replaceAll("?", "")];
  return { type: "play", placements: [112, 113].map((square, index) => ({ square, letter: letters[index] })) };
}

test("an untimed game has no deadline, however long it waits", () => {
  const room = TestTable.playing(["Jan"], { game: "battleship" });
  room.wait(400 * DAY);
  expect(nextDeadline(room.table)).toBeUndefined();
  expect(waitingOn(room.table)).toEqual([0, 1]);
});

describe("a limit per move", () => {
  test("makes a move for the late player, to the millisecond", () => {
    const room = TestTable.playing(["Jan"], { clock: PER_MOVE });
    room.wait(30 * SECOND - 1);
    expect(waitingOn(room.table)).toEqual([0]);
    room.wait(1);
    expect(waitingOn(room.table)).toEqual([1]);
    expect(clocks(room)).toEqual([30, 30]);
  });

  test("passes in Crossword", () => {
    const room = TestTable.playing(["Jan"], { game: "crossword", clock: PER_MOVE });
    room.wait(30 * SECOND);
    expect(room.log.at(-1)?.event).toMatchObject({ type: "game", event: { type: "passed", seat: 0 } });
  });

  test("forfeits on the third miss in a row, and a move starts the count again", () => {
    const room = TestTable.playing(["Jan"], { clock: PER_MOVE });
    for (const olaMoves of [false, false, true, false, false]) {
      if (olaMoves) room.place("Ola");
      else room.wait(30 * SECOND);
      room.place("Jan");
    }
    expect(room.table.status).toBe("playing");
    room.wait(30 * SECOND);
    expect(room.match.players[0]?.withdrew).toBe("time");
    expect(room.places).toEqual([2, 1]);
  });

  test("gives two minutes to place a fleet, then places it at random", () => {
    const room = TestTable.playing(["Jan"], { game: "battleship", clock: PER_MOVE });
    room.wait(MINUTE);
    room.move("Ola", { type: "placeAtRandom" });
    expect(clocks(room)[1]).toBe(60);
    room.wait(MINUTE);
    expect(room.table.game.phase(room.match.state)).toBe("move");
    expect(room.match.players.map(({ strikes }) => strikes)).toEqual([0, 0]);
  });
});

describe("a bank", () => {
  test("runs only for the mover, and gains the increment with each move", () => {
    const room = TestTable.playing(["Jan"], { clock: BANK });
    room.wait(20 * SECOND);
    room.do("Jan", { type: "say", text: "tick" });
    expect(clocks(room)).toEqual([280, 300]);
    room.place("Ola");
    room.wait(7 * SECOND);
    expect(clocks(room)).toEqual([285, 293]);
  });

  test("loses when empty, or drops that player when two others remain", () => {
    const room = TestTable.playing(["Jan", "Ewa"], { clock: BANK });
    room.wait(300 * SECOND);
    expect(room.table.status).toBe("playing");
    expect(clocks(room)).toEqual([0, 300, 300]);
    room.wait(300 * SECOND);
    expect(room.places).toEqual([3, 2, 1]);
  });

  test("does not run for a bot, nor against a player who takes a seat back from one", () => {
    const room = TestTable.playing(["Jan"], { clock: BANK });
    room.wait(2 * MINUTE);
    room.do("Jan", { type: "propose", proposal: { kind: "lend", seat: 0 } });
    room.wait(DAY);
    room.do("Ola", { type: "return" });
    room.wait(SECOND);
    expect([room.table.status, clocks(room)]).toEqual(["playing", [299, 300]]);
  });

  test("gives the mover no increment for someone else's resignation", () => {
    const room = TestTable.playing(["Jan", "Ewa"], { clock: BANK });
    room.wait(10 * SECOND);
    room.do("Ewa", { type: "resign" });
    expect(clocks(room)[0]).toBe(290);
  });

  test("is not charged for a vote, in which silent voters accept after a minute", () => {
    const room = TestTable.playing(["Jan", "Ewa"], { game: "crossword", settings: { judging: "vote" }, clock: BANK });
    expect(room.move("Ola", openingPlay(room))).toBeUndefined();
    room.wait(MINUTE - 1);
    expect(waitingOn(room.table)).toEqual([1, 2]);
    room.wait(1);
    expect(room.match.state).toMatchObject({ lastPlay: { seat: 0 }, toMove: 1 });
    expect(clocks(room)).toEqual([305, 300, 300]);
  });
});

describe("a pause", () => {
  const pause = { type: "propose", proposal: { kind: "pause" } } as const;

  test("needs everyone's consent, stops the clock and the play, and is ended by anyone", () => {
    const room = TestTable.playing(["Jan", "Ewa"], { clock: BANK });
    room.do("Ola", pause);
    room.do("Jan", { type: "answer", agree: true });
    room.wait(10 * SECOND);
    room.do("Ewa", { type: "answer", agree: true });
    room.wait(9 * DAY);
    expect(clocks(room)).toEqual([290, 300, 300]);
    expect(room.move("Ola", { type: "place", cell: 0 })).toBe("paused");
    room.do("Jan", { type: "resume" });
    room.wait(5 * SECOND);
    expect(clocks(room)).toEqual([285, 300, 300]);
  });

  test("that one player declines does not happen", () => {
    const room = TestTable.playing(["Jan", "Ewa"], { clock: BANK });
    room.do("Ola", pause);
    expect(room.try("Ola", { type: "answer", agree: true })).toBe("noProposal");
    room.do("Jan", { type: "answer", agree: false });
    expect(room.try("Ewa", { type: "answer", agree: true })).toBe("noProposal");
    expect(room.count("paused")).toBe(0);
  });

  test("costs nobody time when the mover resigns during it", () => {
    const room = TestTable.playing(["Jan"], { clock: BANK, bots: ["easy"] });
    room.do("Ola", pause);
    room.do("Jan", { type: "answer", agree: true });
    room.wait(DAY);
    room.do("Ola", { type: "resign" });
    room.wait(DAY);
    room.do("Jan", { type: "resume" });
    expect(clocks(room)).toEqual([300, 300, 300]);
  });
});
