import { expect, test } from "vitest";
import { IDLE_WAIT, LONG_WAIT, SHORT_WAIT } from "./absence.ts";
import { DAY, HOUR, SECOND } from "./duration.ts";
import { ABSENCE_REMEDIES, type AbsenceRemedy } from "./events.ts";
import { TestTable } from "./table.testing.ts";
import { botAt, waitingOn } from "./table.ts";

function against(kind: AbsenceRemedy, seat = 0) {
  return { type: "propose", proposal: { kind, seat } } as const;
}

function withoutOla(plan = {}) {
  const room = TestTable.playing(["Jan", "Ewa"], plan);
  room.present.add("Jan").add("Ewa");
  return room;
}

test.each(ABSENCE_REMEDIES)("in an untimed game of two, %s must wait seven days", (remedy) => {
  const room = TestTable.playing(["Jan"]);
  room.present.add("Jan");
  room.wait(LONG_WAIT - 1);
  expect(room.try("Jan", against(remedy))).toBe("tooSoon");
  room.wait(1);
  room.do("Jan", against(remedy));
  expect(room.count(remedy === "drop" ? "withdrew" : "stoodIn")).toBe(1);
});

test("two players who wait together may skip a third, who takes the seat back on returning", () => {
  const room = withoutOla();
  room.wait(SHORT_WAIT - 1);
  expect(room.try("Jan", against("skip"))).toBe("tooSoon");
  room.wait(1);
  room.do("Jan", against("skip"));
  expect(waitingOn(room.table)).toEqual([0]);
  room.do("Ewa", { type: "answer", agree: true });
  for (let round = 0; round < 4; round++) {
    room.wait(0);
    expect(waitingOn(room.table)).toEqual([1]);
    room.place("Jan");
    if (round === 3) room.do("Ola", { type: "return" });
    room.place("Ewa");
  }
  room.wait(SHORT_WAIT);
  expect(waitingOn(room.table)).toEqual([0]);
  expect(room.match.players[0]).toMatchObject({ strikes: 0, withdrew: undefined });
});

test("a seat lent to a bot is taken back by making a move", () => {
  const room = TestTable.playing(["Jan"], { clock: { kind: "bank", seconds: 600 } });
  room.wait(SHORT_WAIT);
  room.do("Jan", against("lend"));
  expect(botAt(room.table, 0)).toBe("medium");
  room.place("Ola");
  expect(botAt(room.table, 0)).toBeUndefined();
});

test("a win cannot be claimed early even in a live game", () => {
  const room = withoutOla();
  room.wait(LONG_WAIT - 1);
  expect(room.try("Jan", against("drop"))).toBe("tooSoon");
});

test("nothing can be done to someone who is connected and thinking, or who is not waited on", () => {
  const room = withoutOla();
  room.present.add("Ola");
  room.wait(SHORT_WAIT);
  expect(room.try("Jan", against("skip"))).toBe("tooSoon");
  expect(room.try("Jan", against("skip", 2))).toBe("notAbsent");
  expect(room.try("Jan", against("skip", 9))).toBe("notAbsent");
});

test("a proposal lapses when its subject moves", () => {
  const room = withoutOla();
  room.wait(SHORT_WAIT);
  room.do("Jan", against("lend"));
  room.place("Ola");
  expect(room.try("Ewa", { type: "answer", agree: true })).toBe("noProposal");
});

test("a reload after a long think is not an absence", () => {
  const room = TestTable.playing(["Jan"], { clock: { kind: "bank", seconds: 3600 } });
  room.wait(2 * SHORT_WAIT);
  room.lastSeen = room.world.now;
  room.wait(SHORT_WAIT - 1);
  expect(room.try("Jan", against("skip"))).toBe("tooSoon");
  room.wait(1);
  room.do("Jan", against("skip"));
});

test.each([5, 30, 120, 3600, 86_400])(
  "at %i seconds a move, the others can act after one miss, out of turn too",
  (seconds) => {
    const room = withoutOla({ clock: { kind: "perMove", seconds } });
    room.wait(seconds * SECOND);
    expect(waitingOn(room.table)).toEqual([1]);
    expect(room.try("Jan", against("drop"))).toBe("notAbsent");
    room.do("Jan", against("lend"));
    room.do("Ewa", { type: "answer", agree: true });
    expect(botAt(room.table, 0)).toBe("medium");
  },
);

test.each([
  [60, 30 * SECOND],
  [86_400, DAY - HOUR],
])("with a bank of %i seconds, the other player can act before the flag falls", (seconds, wait) => {
  const room = TestTable.playing(["Jan"], { clock: { kind: "bank", seconds } });
  room.wait(wait - 1);
  expect(room.try("Jan", against("lend"))).toBe("tooSoon");
  room.wait(1);
  room.do("Jan", against("lend"));
});

test("a connected player who is about to miss a third move can be stood in for", () => {
  const room = withoutOla({ clock: { kind: "perMove", seconds: 120 } });
  room.present.add("Ola");
  for (let miss = 0; miss < 2; miss++) {
    room.wait(119 * SECOND);
    expect(room.try("Jan", against("lend"))).toBe("tooSoon");
    room.wait(SECOND);
    room.place("Jan");
    room.place("Ewa");
  }
  room.wait(60 * SECOND);
  room.do("Jan", against("lend"));
});

test("someone who walks off with the tab open holds up two others for ten minutes, but one other for seven days", () => {
  const room = withoutOla();
  room.present.add("Ola");
  room.wait(IDLE_WAIT - 1);
  expect(room.try("Jan", against("skip"))).toBe("tooSoon");
  room.wait(1);
  room.present.delete("Ewa");
  expect(room.try("Jan", against("skip"))).toBe("tooSoon");
  room.present.add("Ewa");
  expect(room.try("Jan", against("drop"))).toBe("tooSoon");
  room.do("Jan", against("skip"));
});

test("two requests for the same thing agree", () => {
  const pause = { type: "propose", proposal: { kind: "pause" } } as const;
  const room = withoutOla({ clock: { kind: "bank", seconds: 600 } });
  for (const person of ["Jan", "Ewa", "Jan"]) room.do(person, pause);
  expect(room.match.proposal?.undecided).toEqual([0]);
  room.wait(SHORT_WAIT);
  for (const person of ["Jan", "Ewa"]) room.do(person, against("lend"));
  expect(botAt(room.table, 0)).toBe("medium");
  for (const person of ["Jan", "Ewa"]) room.do(person, pause);
  expect(room.count("paused")).toBe(1);
});
