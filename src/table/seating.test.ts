import { expect, test } from "vitest";
import { range } from "../games/list.ts";
import type { TableEvent } from "./events.ts";
import { LONGEST_NAME, MOST_SIDE_EVENTS, MOST_SPECTATORS } from "./limits.ts";
import { TestTable } from "./table.testing.ts";
import { waitingOn } from "./table.ts";

function joining(test: TestTable, person: string, name: string, sit = true) {
  return test.try({ person, key: test.keys.invite }, { type: "join", name, sit });
}

test("refusals say why: name taken, full, already started", () => {
  const room = new TestTable({ seats: 2 });
  expect(joining(room, "Jan", "Ola")).toBe("nameTaken");
  expect(joining(room, "Jan", "Jan")).toBeUndefined();
  expect(joining(room, "Ewa", "Ewa")).toBe("tableFull");
  expect(room.table.members.has("Ewa")).toBe(false);
  room.do("Ola", { type: "start" });
  expect(joining(room, "Ewa", "Ewa")).toBe("alreadyStarted");
  expect(joining(room, "Ewa", "Ewa", false)).toBeUndefined();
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
  const room = new TestTable();
  joining(room, "Jan", " Z\u0307aba\u0000\u001B[2J\r\n\u202E<b> ");
  expect(room.table.members.get("Jan")?.name).toBe("Żaba[2J <b>");
});

test("the link to watch gives no seat, not even to someone who has joined by it", () => {
  const room = new TestTable();
  const watcher = { person: "Ugo", key: room.keys.watch };
  expect(room.try(watcher, { type: "join", name: "Ugo", sit: true })).toBe("notInvited");
  room.do(watcher, { type: "join", name: "Ugo" });
  expect(room.try(watcher, { type: "sit" })).toBe("notInvited");
  room.do({ person: "Ugo", key: room.keys.invite }, { type: "sit" });
});

test("the host need not play, empty seats close up, and the first seat moves first", () => {
  const room = new TestTable({ sit: false });
  room.seat("Jan");
  expect(room.try("Ola", { type: "start" })).toBe("tooFewPlayers");
  room.seat("Ewa");
  expect(room.try("Jan", { type: "sit", seat: 1 })).toBe("seatTaken");
  expect(room.try("Jan", { type: "sit", seat: 3 })).toBe("noSuchSeat");
  room.do("Jan", { type: "sit", seat: 2 });
  expect(room.try("Jan", { type: "start" })).toBe("notHost");
  room.do("Ola", { type: "start" });
  expect(room.table.seats).toEqual(["Ewa", "Jan"]);
  expect(waitingOn(room.table)).toEqual([0]);
  expect(room.move("Ola", { type: "place", cell: 0 })).toBe("notSeated");
});

test("a seat that is left is free for the next guest", () => {
  const room = new TestTable({ seats: 2 });
  room.seat("Jan");
  room.do("Jan", { type: "stand" });
  room.seat("Ewa");
  expect(room.table.seats).toEqual(["Ola", "Ewa"]);
});

test("bots get names of their own, and a table that starts by itself does so when full", () => {
  const room = new TestTable({ bots: ["easy"], autoStart: true });
  expect(room.table.status).toBe("open");
  room.do("Ola", { type: "addBot", level: "hard" });
  expect([...room.table.members.values()].map(({ name }) => name)).toEqual(["Ola", "Bot", "Bot 2"]);
  expect(room.table.status).toBe("playing");
});

test("a move is for one turn, which chat does not end", () => {
  const room = TestTable.playing(["Jan"]);
  const stale = { type: "move", turn: room.match.turn, action: { type: "place", cell: 9 } } as const;
  expect(room.try("Jan", stale)).toBe("notYourTurn");
  room.do("Jan", { type: "say", text: "hej" });
  room.do("Ola", stale);
  room.place("Jan");
  expect(room.try("Ola", { ...stale, action: { type: "place", cell: 10 } })).toBe("staleTurn");
  expect(room.move("Ola", { type: "place", cell: "a1" })).toBe("badAction");
});

test("with three players the others play on after one resigns, and the resigner ranks last", () => {
  const room = TestTable.playing(["Jan", "Ewa"]);
  room.do("Ola", { type: "resign" });
  expect(room.try("Ola", { type: "resign" })).toBe("notSeated");
  expect(waitingOn(room.table)).toEqual([1]);
  room.do("Ewa", { type: "resign" });
  expect(room.places).toEqual([3, 1, 2]);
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
    const room = new TestTable([...opening, ...crowd.slice(0, joins)]);
    expect(room.try({ person: "Ugo", key: room.keys[link] }, { type: "join", name: "Ugo" })).toBe(code);
    expect(joining(room, "Jan", "Jan")).toBeUndefined();
    expect(joining(room, "Ewa", "Ewa", false)).toBe(link === "watch" ? undefined : code);
  }
});

test("joining again changes nothing, and one spectator cannot use up the others' share", () => {
  const room = new TestTable();
  const ugo = { person: "Ugo", key: room.keys.watch };
  for (const _ of range(MOST_SIDE_EVENTS.table)) room.try(ugo, { type: "join", name: "Ugo" });
  expect(room.count("joined")).toBe(2);
  while (!room.try(ugo, { type: "join", name: `Ugo ${room.table.seq}` }));
  room.do({ ...ugo, person: "Ewa" }, { type: "join", name: "Ewa" });
});

test("nobody can use up another player's share of the log", () => {
  const room = TestTable.playing(["Jan"], { clock: { kind: "bank", seconds: 60 } });
  const ugo = { person: "Ugo", key: room.keys.watch };
  while (!room.try(ugo, { type: "join", name: `Ugo ${room.table.seq}` }));
  while (!room.try("Jan", { type: "join", name: `Jan ${room.table.seq}` }));
  expect(room.count("joined")).toBeLessThanOrEqual(MOST_SIDE_EVENTS.spectator + MOST_SIDE_EVENTS.player);
  expect(room.try("Jan", { type: "propose", proposal: { kind: "pause" } })).toBe("tableWornOut");

  room.do("Ola", { type: "remove", person: "Ugo" });
  room.do("Ola", { type: "propose", proposal: { kind: "pause" } });
  expect(room.move("Ola", { type: "place", cell: 0 })).toBeUndefined();
  room.do("Jan", { type: "resign" });
});
