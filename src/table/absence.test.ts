import { expect, test } from "vitest";
import { DAY, HOUR, SECOND } from "../lib/duration.ts";
import { IDLE_WAIT, LONG_WAIT, SHORT_WAIT } from "./absence.ts";
import { ABSENCE_REMEDIES, type AbsenceRemedy } from "./events.ts";
import { TestTable } from "./table.testing.ts";
import { botAt, waitingOn } from "./table.ts";

function against(kind: AbsenceRemedy, seat = 0) {
  return { type: "propose", proposal: { kind, seat } } as const;
}

function withoutOla(plan = {}) {
  const testTable = TestTable.playing(["Jan", "Ewa"], plan);
  testTable.present.add("Jan").add("Ewa");
  return testTable;
}

test.each(ABSENCE_REMEDIES)("in an untimed game of two, %s must wait seven days", (remedy) => {
  const testTable = TestTable.playing(["Jan"]);
  testTable.present.add("Jan");
  testTable.wait(LONG_WAIT - 1);
  expect(testTable.try("Jan", against(remedy))).toBe("tooSoon");
  testTable.wait(1);
  testTable.do("Jan", against(remedy));
  expect(testTable.count(remedy === "drop" ? "withdrew" : "stoodIn")).toBe(1);
});

test("two players who wait together may skip a third, who takes the seat back on returning", () => {
  const testTable = withoutOla();
  testTable.wait(SHORT_WAIT - 1);
  expect(testTable.try("Jan", against("skip"))).toBe("tooSoon");
  testTable.wait(1);
  testTable.do("Jan", against("skip"));
  expect(waitingOn(testTable.table)).toEqual([0]);
  testTable.do("Ewa", { type: "answer", agree: true });
  for (let round = 0; round < 4; round++) {
    testTable.wait(0);
    expect(waitingOn(testTable.table)).toEqual([1]);
    testTable.place("Jan");
    if (round === 3) testTable.do("Ola", { type: "return" });
    testTable.place("Ewa");
  }
  testTable.wait(SHORT_WAIT);
  expect(waitingOn(testTable.table)).toEqual([0]);
  expect(testTable.match.players[0]).toMatchObject({ strikes: 0, withdrew: undefined });
});

test("a seat lent to a bot is taken back by making a move", () => {
  const testTable = TestTable.playing(["Jan"], { clock: { kind: "bank", seconds: 600 } });
  testTable.wait(SHORT_WAIT);
  testTable.do("Jan", against("lend"));
  expect(botAt(testTable.table, 0)).toBe("strong");
  testTable.place("Ola");
  expect(botAt(testTable.table, 0)).toBeUndefined();
});

test("a win cannot be claimed early even in a live game", () => {
  const testTable = withoutOla();
  testTable.wait(LONG_WAIT - 1);
  expect(testTable.try("Jan", against("drop"))).toBe("tooSoon");
});

test("nothing can be done to someone who is connected and thinking, or who is not waited on", () => {
  const testTable = withoutOla();
  testTable.present.add("Ola");
  testTable.wait(SHORT_WAIT);
  expect(testTable.try("Jan", against("skip"))).toBe("tooSoon");
  expect(testTable.try("Jan", against("skip", 2))).toBe("notAbsent");
  expect(testTable.try("Jan", against("skip", 9))).toBe("notAbsent");
});

test("a proposal lapses when its subject moves", () => {
  const testTable = withoutOla();
  testTable.wait(SHORT_WAIT);
  testTable.do("Jan", against("lend"));
  testTable.place("Ola");
  expect(testTable.try("Ewa", { type: "answer", agree: true })).toBe("noProposal");
});

test("a reload after a long think is not an absence", () => {
  const testTable = TestTable.playing(["Jan"], { clock: { kind: "bank", seconds: 3600 } });
  testTable.wait(2 * SHORT_WAIT);
  testTable.lastSeen = testTable.world.now;
  testTable.wait(SHORT_WAIT - 1);
  expect(testTable.try("Jan", against("skip"))).toBe("tooSoon");
  testTable.wait(1);
  testTable.do("Jan", against("skip"));
});

test.each([5, 30, 120, 3600, 86_400])(
  "at %i seconds a move, the others can act after one miss, out of turn too",
  (seconds) => {
    const testTable = withoutOla({ clock: { kind: "perMove", seconds } });
    testTable.wait(seconds * SECOND);
    expect(waitingOn(testTable.table)).toEqual([1]);
    expect(testTable.try("Jan", against("drop"))).toBe("notAbsent");
    testTable.do("Jan", against("lend"));
    testTable.do("Ewa", { type: "answer", agree: true });
    expect(botAt(testTable.table, 0)).toBe("strong");
  },
);

test.each([
  [60, 30 * SECOND],
  [86_400, DAY - HOUR],
])("with a bank of %i seconds, the other player can act before the flag falls", (seconds, wait) => {
  const testTable = TestTable.playing(["Jan"], { clock: { kind: "bank", seconds } });
  testTable.wait(wait - 1);
  expect(testTable.try("Jan", against("lend"))).toBe("tooSoon");
  testTable.wait(1);
  testTable.do("Jan", against("lend"));
});

test("a connected player who is about to miss a third move can be stood in for", () => {
  const testTable = withoutOla({ clock: { kind: "perMove", seconds: 120 } });
  testTable.present.add("Ola");
  for (let miss = 0; miss < 2; miss++) {
    testTable.wait(119 * SECOND);
    expect(testTable.try("Jan", against("lend"))).toBe("tooSoon");
    testTable.wait(SECOND);
    testTable.place("Jan");
    testTable.place("Ewa");
  }
  testTable.wait(60 * SECOND);
  testTable.do("Jan", against("lend"));
});

test("someone who walks off with the tab open holds up two others for ten minutes, but one other for seven days", () => {
  const testTable = withoutOla();
  testTable.present.add("Ola");
  testTable.wait(IDLE_WAIT - 1);
  expect(testTable.try("Jan", against("skip"))).toBe("tooSoon");
  testTable.wait(1);
  testTable.present.delete("Ewa");
  expect(testTable.try("Jan", against("skip"))).toBe("tooSoon");
  testTable.present.add("Ewa");
  expect(testTable.try("Jan", against("drop"))).toBe("tooSoon");
  testTable.do("Jan", against("skip"));
});

test("two requests for the same thing agree", () => {
  const pause = { type: "propose", proposal: { kind: "pause" } } as const;
  const testTable = withoutOla({ clock: { kind: "bank", seconds: 600 } });
  for (const person of ["Jan", "Ewa", "Jan"]) testTable.do(person, pause);
  expect(testTable.match.proposal?.undecided).toEqual([0]);
  testTable.wait(SHORT_WAIT);
  for (const person of ["Jan", "Ewa"]) testTable.do(person, against("lend"));
  expect(botAt(testTable.table, 0)).toBe("strong");
  for (const person of ["Jan", "Ewa"]) testTable.do(person, pause);
  expect(testTable.count("paused")).toBe(1);
});
