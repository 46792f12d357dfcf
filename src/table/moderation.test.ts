import { describe, expect, test } from "vitest";
import { LONGEST_CHAT_LINE } from "../lib/text.ts";
import { accessOf, keysFor } from "./access.ts";
import type { Visitor } from "./commands.ts";
import type { TableEvent } from "./events.ts";
import { MOST_CHAT_LINES } from "./limits.ts";
import { redact, viewerOf } from "./redact.ts";
import { TestTable } from "./table.testing.ts";
import { botAt } from "./table.ts";

function access(testTable: TestTable, visitor: Visitor) {
  const result = accessOf(testTable.table, visitor);
  return result.ok ? result.value : result.refusal.code;
}

function withSpectator(testTable: TestTable) {
  testTable.do({ person: "Ugo", key: testTable.keys.watch }, { type: "join", name: "Ugo" });
  return testTable;
}

function seenBySpectator({ table, log }: TestTable) {
  return JSON.stringify(log.map((entry) => redact(table, entry, "spectator")));
}

const hello = { type: "say", text: "hello" } as const;

test("a table is closed to strangers unless its host lists it", () => {
  const testTable = new TestTable();
  expect(access(testTable, { person: "Jan" })).toBe("noSuchTable");
  expect(access(testTable, { key: testTable.keys.replay })).toBe("linkReplaced");
  testTable.do("Ola", { type: "setOptions", options: { listed: true } });
  expect(access(testTable, { person: "Jan" })).toBe("invited");
  expect(keysFor(testTable.table, { person: "Jan" }, "invited")).toEqual({});
});

test("removing someone frees the seat, replaces the links and unlists the table", () => {
  const testTable = new TestTable({ options: { listed: true } });
  testTable.seat("Jan");
  testTable.seat("Ewa");
  const old = testTable.keys;
  expect(testTable.try("Ewa", { type: "remove", person: "Jan" })).toBe("notHost");
  testTable.do("Ola", { type: "remove", person: "Jan" });
  expect(testTable.table.seats).toEqual(["Ola", undefined, "Ewa"]);
  expect(access(testTable, { person: "Jan", key: testTable.keys.invite })).toBe("removed");
  for (const key of [old.invite, old.watch]) expect(access(testTable, { person: "Jan2", key })).toBe("linkReplaced");
  expect(access(testTable, { person: "Ewa", key: old.invite })).toBe("invited");
});

test("a removed player plays on, without the chat or the new links, and keeps the finished game", () => {
  const testTable = TestTable.playing(["Jan"], { game: "crossword" });
  const { replay } = testTable.keys;
  testTable.do("Ola", { type: "remove", person: "Jan" });
  expect(botAt(testTable.table, 1)).toBeUndefined();
  expect(viewerOf(testTable.table, "Jan", "watch")).toBe(1);
  expect(keysFor(testTable.table, { person: "Jan" }, "watch")).toEqual({});
  expect([testTable.try("Jan", hello), testTable.try("Jan", { type: "join", name: "Rude" })]).toEqual([
    "removed",
    "removed",
  ]);
  expect([testTable.move("Ola", { type: "pass" }), testTable.move("Jan", { type: "pass" })]).toEqual([
    undefined,
    undefined,
  ]);

  testTable.do("Ola", { type: "resign" });
  expect([access(testTable, { person: "Jan" }), access(testTable, { key: replay })]).toEqual(["replay", "replay"]);
  expect(testTable.try("Jan", { type: "rematch" })).toBe("removed");
  expect(seenBySpectator(testTable)).toContain('"name":"Jan"');
});

test("someone who has left can be removed, which hides their lines and every name that they used", () => {
  const testTable = new TestTable();
  const stranger = { person: "stranger", key: testTable.keys.watch };
  testTable.do(stranger, { type: "join", name: "rude name" });
  testTable.do(stranger, { type: "say", text: "rude line" });
  testTable.do(stranger, { type: "join", name: "ruder name" });
  testTable.do(stranger, { type: "leave" });
  expect(seenBySpectator(testTable)).toContain("rude");
  testTable.do("Ola", { type: "remove", person: "stranger" });
  expect(seenBySpectator(testTable)).not.toContain("rude");
  expect(access(testTable, { ...stranger, key: testTable.keys.watch })).toBe("removed");
});

test("nobody is removed twice, not even a bot", () => {
  const testTable = withSpectator(new TestTable({ bots: ["easy"] }));
  for (const person of ["Ugo", testTable.table.seats[1] ?? ""]) {
    testTable.do("Ola", { type: "remove", person });
    expect(testTable.try("Ola", { type: "remove", person })).toBe("noSuchPerson");
  }
});

test("at a listed table each link gives what it says, and the bare address gives no chat after the game", () => {
  const testTable = new TestTable({ options: { listed: true } });
  const watcher = { person: "Ugo", key: testTable.keys.watch };
  expect(testTable.try(watcher, { type: "join", name: "Ugo", sit: true })).toBe("notInvited");
  testTable.do(watcher, { type: "join", name: "Ugo" });
  expect(testTable.try(watcher, { type: "sit" })).toBe("notInvited");
  testTable.seat("Jan");
  testTable.do("Ola", { type: "start" });
  expect(access(testTable, {})).toBe("watch");
  testTable.do("Ola", { type: "resign" });
  expect([access(testTable, {}), access(testTable, { key: testTable.keys.replay.slice(0, 9) })]).toEqual([
    "replay",
    "replay",
  ]);
  expect(testTable.try("Ewa", { type: "join", name: "Ewa" })).toBe("notInvited");
  expect(access(testTable, { person: "Ugo" })).toBe("watch");
});

test("barring spectators shuts out all but the players, once the game is on", () => {
  const testTable = withSpectator(new TestTable());
  testTable.do("Ola", { type: "setOptions", options: { spectators: false } });
  expect(access(testTable, { person: "Ugo" })).toBe("spectatorsBarred");
  testTable.seat("Jan");
  testTable.do("Ola", { type: "start" });
  expect(access(testTable, { key: testTable.keys.invite })).toBe("spectatorsBarred");
  expect(access(testTable, { person: "Jan" })).toBe("invited");
});

describe("chat", () => {
  test("can be kept to the players, or turned off", () => {
    const testTable = withSpectator(TestTable.playing(["Jan"]));
    testTable.do("Ugo", hello);
    expect(testTable.try({ person: "Ewa", key: testTable.keys.watch }, hello)).toBe("notJoined");
    testTable.do("Ola", { type: "setOptions", options: { chat: "players" } });
    expect([testTable.try("Ugo", hello), testTable.try("Jan", hello)]).toEqual(["chatForPlayers", undefined]);
    testTable.do("Ola", { type: "setOptions", options: { chat: "off" } });
    expect(testTable.try("Ola", hello)).toBe("chatOff");
  });

  test("keeps its last lines for the players", () => {
    const testTable = withSpectator(new TestTable());
    while (!testTable.try("Ugo", hello));
    testTable.do("Ola", hello);
  });

  test("has limits on a line and on a table", () => {
    const testTable = new TestTable();
    expect(testTable.try("Ola", { type: "say", text: " \n" })).toBe("chatEmpty");
    expect(testTable.try("Ola", { type: "say", text: "ą".repeat(LONGEST_CHAT_LINE + 1) })).toBe("chatTooLong");
    for (let line = 0; line < MOST_CHAT_LINES; line++)
      testTable.try("Ola", { type: "say", text: "ą".repeat(LONGEST_CHAT_LINE) });
    expect(testTable.count("said")).toBe(MOST_CHAT_LINES);
    expect(testTable.try("Ola", hello)).toBe("chatFull");
  });
});

describe("a stored log in which a seat was handed over", () => {
  function handedOver(...later: TableEvent[]) {
    return new TestTable([
      ...TestTable.playing(["Jan"], { game: "crossword" }).log.map(({ event }) => event),
      { type: "seatLinkIssued", seat: 1, key: "seat-key" },
      { type: "joined", person: "Jan2", name: "Jan", kind: "person", invited: true },
      { type: "seatHandedOver", seat: 1, person: "Jan2" },
      ...later,
    ]);
  }

  test("opens, keeps its key secret, and is played on by the seat's holder", () => {
    const testTable = handedOver();
    expect(seenBySpectator(testTable)).not.toContain("seat-key");
    expect(access(testTable, { person: "Ewa", key: "seat-key" })).toBe("linkReplaced");
    testTable.move("Ola", { type: "pass" });
    expect(testTable.move("Jan2", { type: "pass" })).toBeUndefined();
  });

  test("gives the seat back to its first player, even one who was then removed", () => {
    const testTable = handedOver({ type: "removed", person: "Jan" });
    testTable.do("Jan", { type: "return" });
    expect(testTable.table.seats).toEqual(["Ola", "Jan"]);
    expect(access(testTable, { person: "Jan2" })).toBe("noSuchTable");
  });
});
