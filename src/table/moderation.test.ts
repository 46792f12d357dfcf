import { describe, expect, test } from "vitest";
import { accessOf } from "./access.ts";
import type { Visitor } from "./commands.ts";
import type { TableEvent } from "./events.ts";
import { LONGEST_CHAT_LINE, MOST_CHAT_LINES } from "./limits.ts";
import { keysFor, redact, viewerOf } from "./redact.ts";
import { TestTable } from "./table.testing.ts";
import { botAt } from "./table.ts";

function access(room: TestTable, visitor: Visitor) {
  const result = accessOf(room.table, visitor);
  return result.ok ? result.value : result.refusal.code;
}

function withSpectator(room: TestTable) {
  room.do({ person: "Ugo", key: room.keys.watch }, { type: "join", name: "Ugo" });
  return room;
}

function seenBySpectator({ table, log }: TestTable) {
  return JSON.stringify(log.map((entry) => redact(table, entry, "spectator")));
}

const hello = { type: "say", text: "hello" } as const;

test("a table is closed to strangers unless its host lists it", () => {
  const room = new TestTable();
  expect(access(room, { person: "Jan" })).toBe("noSuchTable");
  expect(access(room, { key: room.keys.replay })).toBe("linkReplaced");
  room.do("Ola", { type: "setOptions", options: { listed: true } });
  expect(access(room, { person: "Jan" })).toBe("invited");
  expect(keysFor(room.table, { person: "Jan" }, "invited")).toEqual({});
});

test("removing someone frees the seat, replaces the links and unlists the table", () => {
  const room = new TestTable({ options: { listed: true } });
  room.seat("Jan");
  room.seat("Ewa");
  const old = room.keys;
  expect(room.try("Ewa", { type: "remove", person: "Jan" })).toBe("notHost");
  room.do("Ola", { type: "remove", person: "Jan" });
  expect(room.table.seats).toEqual(["Ola", undefined, "Ewa"]);
  expect(access(room, { person: "Jan", key: room.keys.invite })).toBe("removed");
  for (const key of [old.invite, old.watch]) expect(access(room, { person: "Jan2", key })).toBe("linkReplaced");
  expect(access(room, { person: "Ewa", key: old.invite })).toBe("invited");
});

test("a removed player plays on, without the chat or the new links, and keeps the finished game", () => {
  const room = TestTable.playing(["Jan"], { game: "crossword" });
  const { replay } = room.keys;
  room.do("Ola", { type: "remove", person: "Jan" });
  expect(botAt(room.table, 1)).toBeUndefined();
  expect(viewerOf(room.table, "Jan", "watch")).toBe(1);
  expect(keysFor(room.table, { person: "Jan" }, "watch")).toEqual({});
  expect([room.try("Jan", hello), room.try("Jan", { type: "join", name: "Rude" })]).toEqual(["removed", "removed"]);
  expect([room.move("Ola", { type: "pass" }), room.move("Jan", { type: "pass" })]).toEqual([undefined, undefined]);

  room.do("Ola", { type: "resign" });
  expect([access(room, { person: "Jan" }), access(room, { key: replay })]).toEqual(["replay", "replay"]);
  expect(room.try("Jan", { type: "rematch" })).toBe("removed");
  expect(seenBySpectator(room)).toContain('"name":"Jan"');
});

test("someone who has left can be removed, which hides their lines and every name that they used", () => {
  const room = new TestTable();
  const stranger = { person: "stranger", key: room.keys.watch };
  room.do(stranger, { type: "join", name: "rude name" });
  room.do(stranger, { type: "say", text: "rude line" });
  room.do(stranger, { type: "join", name: "ruder name" });
  room.do(stranger, { type: "leave" });
  expect(seenBySpectator(room)).toContain("rude");
  room.do("Ola", { type: "remove", person: "stranger" });
  expect(seenBySpectator(room)).not.toContain("rude");
  expect(access(room, { ...stranger, key: room.keys.watch })).toBe("removed");
});

test("nobody is removed twice, not even a bot", () => {
  const room = withSpectator(new TestTable({ bots: ["easy"] }));
  for (const person of ["Ugo", room.table.seats[1] ?? ""]) {
    room.do("Ola", { type: "remove", person });
    expect(room.try("Ola", { type: "remove", person })).toBe("noSuchPerson");
  }
});

test("at a listed table each link gives what it says, and the bare address gives no chat after the game", () => {
  const room = new TestTable({ options: { listed: true } });
  const watcher = { person: "Ugo", key: room.keys.watch };
  expect(room.try(watcher, { type: "join", name: "Ugo", sit: true })).toBe("notInvited");
  room.do(watcher, { type: "join", name: "Ugo" });
  expect(room.try(watcher, { type: "sit" })).toBe("notInvited");
  room.seat("Jan");
  room.do("Ola", { type: "start" });
  expect(access(room, {})).toBe("watch");
  room.do("Ola", { type: "resign" });
  expect([access(room, {}), access(room, { key: room.keys.replay.slice(0, 9) })]).toEqual(["replay", "replay"]);
  expect(room.try("Ewa", { type: "join", name: "Ewa" })).toBe("notInvited");
  expect(access(room, { person: "Ugo" })).toBe("watch");
});

test("barring spectators shuts out all but the players, once the game is on", () => {
  const room = withSpectator(new TestTable());
  room.do("Ola", { type: "setOptions", options: { spectators: false } });
  expect(access(room, { person: "Ugo" })).toBe("spectatorsBarred");
  room.seat("Jan");
  room.do("Ola", { type: "start" });
  expect(access(room, { key: room.keys.invite })).toBe("spectatorsBarred");
  expect(access(room, { person: "Jan" })).toBe("invited");
});

describe("chat", () => {
  test("can be kept to the players, or turned off", () => {
    const room = withSpectator(TestTable.playing(["Jan"]));
    room.do("Ugo", hello);
    expect(room.try({ person: "Ewa", key: room.keys.watch }, hello)).toBe("notJoined");
    room.do("Ola", { type: "setOptions", options: { chat: "players" } });
    expect([room.try("Ugo", hello), room.try("Jan", hello)]).toEqual(["chatForPlayers", undefined]);
    room.do("Ola", { type: "setOptions", options: { chat: "off" } });
    expect(room.try("Ola", hello)).toBe("chatOff");
  });

  test("keeps its last lines for the players", () => {
    const room = withSpectator(new TestTable());
    while (!room.try("Ugo", hello));
    room.do("Ola", hello);
  });

  test("has limits on a line and on a table", () => {
    const room = new TestTable();
    expect(room.try("Ola", { type: "say", text: " \n" })).toBe("chatEmpty");
    expect(room.try("Ola", { type: "say", text: "ą".repeat(LONGEST_CHAT_LINE + 1) })).toBe("chatTooLong");
    for (let line = 0; line < MOST_CHAT_LINES; line++)
      room.try("Ola", { type: "say", text: "ą".repeat(LONGEST_CHAT_LINE) });
    expect(room.count("said")).toBe(MOST_CHAT_LINES);
    expect(room.try("Ola", hello)).toBe("chatFull");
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
    const room = handedOver();
    expect(seenBySpectator(room)).not.toContain("seat-key");
    expect(access(room, { person: "Ewa", key: "seat-key" })).toBe("linkReplaced");
    room.move("Ola", { type: "pass" });
    expect(room.move("Jan2", { type: "pass" })).toBeUndefined();
  });

  test("gives the seat back to its first player, even one who was then removed", () => {
    const room = handedOver({ type: "removed", person: "Jan" });
    room.do("Jan", { type: "return" });
    expect(room.table.seats).toEqual(["Ola", "Jan"]);
    expect(access(room, { person: "Jan2" })).toBe("noSuchTable");
  });
});
