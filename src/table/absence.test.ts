import { expect, test } from "vitest";
import { LONG_WAIT, SHORT_WAIT } from "./absence.ts";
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
