import { expect, test } from "vitest";
import { range } from "../lib/list.ts";
import { LONGEST_NAME } from "../lib/text.ts";
import type { TableEvent } from "./events.ts";
import { MOST_SIDE_EVENTS, MOST_SPECTATORS } from "./limits.ts";
import { TestTable } from "./table.testing.ts";
import { waitingOn } from "./table.ts";

function joining(test: TestTable, person: string, name: string, sit = true) {
  return test.try({ person, key: test.keys.invite }, { type: "join", name, sit });
}

test("refusals say why: name taken, full, already started", () => {
  const testTable = new TestTable({ seats: 2 });
  expect(joining(testTable, "Jan", "Ola")).toBe("nameTaken");
  expect(joining(testTable, "Jan", "Jan")).toBeUndefined();
  expect(joining(testTable, "Ewa", "Ewa")).toBe("tableFull");
  expect(testTable.table.members.has("Ewa")).toBe(false);
  testTable.do("Ola", { type: "start" });
  expect(joining(testTable, "Ewa", "Ewa")).toBe("alreadyStarted");
  expect(joining(testTable, "Ewa", "Ewa", false)).toBeUndefined();
});

test.each(["OLA", " ola ", "Ｏｌａ", "O\u200Bla", "Ol\u200Da", "Ola\u00AD"])("%j is the same name as Ola", (name) => {
  expect(joining(new TestTable(), "Jan", name)).toBe("nameTaken");
});

test.each([
  ["", "nameEmpty"],
  [" \u200B\u3164\n", "nameEmpty"],
  ["ż".repeat(LONGEST_NAME + 1), "nameTooLong"],
  ["🎲".repeat(LONGEST_NAME), undefined],
])("the name %j gives %s", (name, code) => {
  expect(joining(new TestTable(), "Jan", name)).toBe(code);
});

test("a name is stored composed, on one line, without control characters", () => {
  const testTable = new TestTable();
  joining(testTable, "Jan", " Z\u0307aba\u0000\u001B[2J\r\n\u202E<b> ");
  expect(testTable.table.members.get("Jan")?.name).toBe("Żaba[2J <b>");
});

test("the link to watch gives no seat, not even to someone who has joined by it", () => {
  const testTable = new TestTable();
  const watcher = { person: "Ugo", key: testTable.keys.watch };
  expect(testTable.try(watcher, { type: "join", name: "Ugo", sit: true })).toBe("notInvited");
  testTable.do(watcher, { type: "join", name: "Ugo" });
  expect(testTable.try(watcher, { type: "sit" })).toBe("notInvited");
  testTable.do({ person: "Ugo", key: testTable.keys.invite }, { type: "sit" });
});

test("the host need not play, empty seats close up, and the first seat moves first", () => {
  const testTable = new TestTable({ sit: false });
  testTable.seat("Jan");
  expect(testTable.try("Ola", { type: "start" })).toBe("tooFewPlayers");
  testTable.seat("Ewa");
  expect(testTable.try("Jan", { type: "sit", seat: 1 })).toBe("seatTaken");
  expect(testTable.try("Jan", { type: "sit", seat: 3 })).toBe("noSuchSeat");
  testTable.do("Jan", { type: "sit", seat: 2 });
  expect(testTable.try("Jan", { type: "start" })).toBe("notHost");
  testTable.do("Ola", { type: "start" });
  expect(testTable.table.seats).toEqual(["Ewa", "Jan"]);
  expect(waitingOn(testTable.table)).toEqual([0]);
  expect(testTable.move("Ola", { type: "place", cell: 0 })).toBe("notSeated");
});

test("a seat that is left is free for the next guest", () => {
  const testTable = new TestTable({ seats: 2 });
  testTable.seat("Jan");
  testTable.do("Jan", { type: "stand" });
  testTable.seat("Ewa");
  expect(testTable.table.seats).toEqual(["Ola", "Ewa"]);
});

test("bots get names of their own, and a table that starts by itself does so when full", () => {
  const testTable = new TestTable({ bots: ["easy"], autoStart: true });
  expect(testTable.table.status).toBe("open");
  testTable.do("Ola", { type: "addBot", level: "hard" });
  expect([...testTable.table.members.values()].map(({ name }) => name)).toEqual(["Ola", "Bot", "Bot 2"]);
  expect(testTable.table.status).toBe("playing");
});

test("a move is for one turn, which chat does not end", () => {
  const testTable = TestTable.playing(["Jan"]);
  const stale = { type: "move", turn: testTable.match.turn, action: { type: "place", cell: 9 } } as const;
  expect(testTable.try("Jan", stale)).toBe("notYourTurn");
  testTable.do("Jan", { type: "say", text: "hej" });
  testTable.do("Ola", stale);
  testTable.place("Jan");
  expect(testTable.try("Ola", { ...stale, action: { type: "place", cell: 10 } })).toBe("staleTurn");
  expect(testTable.move("Ola", { type: "place", cell: "a1" })).toBe("badAction");
});

test("with three players the others play on after one resigns, and the resigner ranks last", () => {
  const testTable = TestTable.playing(["Jan", "Ewa"]);
  testTable.do("Ola", { type: "resign" });
  expect(testTable.try("Ola", { type: "resign" })).toBe("notSeated");
  expect(waitingOn(testTable.table)).toEqual([1]);
  testTable.do("Ewa", { type: "resign" });
  expect(testTable.places).toEqual([3, 1, 2]);
});

test.each(["watch", "invite"] as const)("a crowd that came by the %s link leaves room for players", (link) => {
  const opening = new TestTable().log.map(({ event }) => event);
  const crowd = range(MOST_SIDE_EVENTS.table).map((count): TableEvent => {
    const person = `guest${count % MOST_SPECTATORS}`;
    return { type: "joined", person, name: person, kind: "person", invited: link === "invite" };
  });
  for (const [joins, code] of [
    [MOST_SPECTATORS, "tableCrowded"],
    [MOST_SIDE_EVENTS.table, "tableWornOut"],
  ] as const) {
    const testTable = new TestTable([...opening, ...crowd.slice(0, joins)]);
    expect(testTable.try({ person: "Ugo", key: testTable.keys[link] }, { type: "join", name: "Ugo" })).toBe(code);
    expect(joining(testTable, "Jan", "Jan")).toBeUndefined();
    expect(joining(testTable, "Ewa", "Ewa", false)).toBe(link === "watch" ? undefined : code);
  }
});

test("joining again changes nothing, and one spectator cannot use up the others' share", () => {
  const testTable = new TestTable();
  const ugo = { person: "Ugo", key: testTable.keys.watch };
  for (const _ of range(MOST_SIDE_EVENTS.table)) testTable.try(ugo, { type: "join", name: "Ugo" });
  expect(testTable.count("joined")).toBe(2);
  while (!testTable.try(ugo, { type: "join", name: `Ugo ${testTable.table.seq}` }));
  testTable.do({ ...ugo, person: "Ewa" }, { type: "join", name: "Ewa" });
});

test("nobody can use up another player's share of the log", () => {
  const testTable = TestTable.playing(["Jan"], { clock: { kind: "bank", seconds: 60 } });
  const ugo = { person: "Ugo", key: testTable.keys.watch };
  while (!testTable.try(ugo, { type: "join", name: `Ugo ${testTable.table.seq}` }));
  while (!testTable.try("Jan", { type: "join", name: `Jan ${testTable.table.seq}` }));
  expect(testTable.count("joined")).toBeLessThanOrEqual(MOST_SIDE_EVENTS.spectator + MOST_SIDE_EVENTS.player);
  expect(testTable.try("Jan", { type: "propose", proposal: { kind: "pause" } })).toBe("tableWornOut");

  testTable.do("Ola", { type: "remove", person: "Ugo" });
  testTable.do("Ola", { type: "propose", proposal: { kind: "pause" } });
  expect(testTable.move("Ola", { type: "place", cell: 0 })).toBeUndefined();
  testTable.do("Jan", { type: "resign" });
});
