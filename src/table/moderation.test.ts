import { describe, expect, test } from "vitest";
import { accessOf, SEAT_LINK_LIFETIME } from "./access.ts";
import type { Visitor } from "./commands.ts";
import { LONGEST_CHAT_LINE, MOST_CHAT_LINES } from "./limits.ts";
import { keysFor, redact } from "./redact.ts";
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
  for (const key of Object.values(old)) expect(access(room, { person: "Jan2", key })).toBe("linkReplaced");
  expect(access(room, { person: "Ewa", key: old.invite })).toBe("invited");
});

test("removing an opponent hands their seat to a bot, and wins nothing", () => {
  const room = TestTable.playing(["Jan"]);
  room.do("Ola", { type: "remove", person: "Jan" });
  expect(room.table.status).toBe("playing");
  expect(botAt(room.table, 1)).toBe("medium");
  expect(room.try("Jan", { type: "return" })).toBe("removed");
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

describe("a link to a seat", () => {
  function issued() {
    const room = TestTable.playing(["Jan"]);
    room.do("Ola", { type: "issueSeatLink", seat: 1 });
    return { room, key: keysFor(room.table, { person: "Ola" }, "invited").seat?.key ?? "" };
  }

  test("is announced to the table, shown to the host alone, and works once", () => {
    const { room, key } = issued();
    const announcement = redact(room.table, room.log.at(-1) ?? expect.unreachable(), 1).event;
    expect(announcement).toEqual({ type: "seatLinkIssued", seat: 1 });
    expect(keysFor(room.table, { person: "Jan" }, "invited").seat).toBeUndefined();

    expect(room.try({ person: "Ola", key }, { type: "claimSeat" })).toBe("alreadySeated");
    room.do({ person: "Jan2", key }, { type: "claimSeat" });
    expect(room.table.seats).toEqual(["Ola", "Jan2"]);
    expect(room.table.members.get("Jan2")?.name).toBe("Jan");
    expect(room.move("Jan", { type: "place", cell: 0 })).toBe("notJoined");
    expect(room.try({ person: "Jan3", key }, { type: "claimSeat" })).toBe("linkExpired");
  });

  test("is no way to take the seat of someone who is there, or who comes back", () => {
    const { room, key } = issued();
    room.present.add("Jan");
    expect(room.try("Ola", { type: "issueSeatLink", seat: 1 })).toBe("stillConnected");
    expect(room.try({ person: "Thief", key }, { type: "claimSeat" })).toBe("linkExpired");
    room.present.clear();
    room.do({ person: "Thief", key }, { type: "claimSeat" });
    room.do("Jan", { type: "return" });
    expect(room.table.seats).toEqual(["Ola", "Jan"]);
    expect(access(room, { person: "Thief" })).toBe("noSuchTable");
  });

  test("expires, and no other key will do", () => {
    const { room, key } = issued();
    expect(room.try({ person: "Jan2", key: room.keys.invite }, { type: "claimSeat" })).toBe("linkExpired");
    room.wait(SEAT_LINK_LIFETIME + 1);
    expect(room.try({ person: "Jan2", key }, { type: "claimSeat" })).toBe("linkExpired");
  });
});
