import { expect, test } from "vitest";
import { rematchEvents } from "./next-table.ts";
import { TestTable } from "./table.testing.ts";

function finished() {
  const testTable = TestTable.playing(["Jan", "Ewa"]);
  expect(testTable.try("Jan", { type: "rematch" })).toBe("gameNotOver");
  testTable.do("Ola", { type: "resign" });
  testTable.do("Jan", { type: "resign" });
  return testTable;
}

test("however many ask, there is one rematch", () => {
  const testTable = finished();
  testTable.do("Jan", { type: "rematch" });
  testTable.do("Ewa", { type: "rematch" });
  expect(testTable.count("rematchOffered")).toBe(1);
});

test("the first move rotates, and the game starts when the last player agrees", () => {
  const old = finished();
  const next = new TestTable(rematchEvents(old.table, "old", old.world.random));
  expect(next.table.seats).toEqual(["Jan", "Ewa", "Ola"]);
  expect(next.keys.watch).toBe(old.keys.watch);
  expect(next.keys.replay).not.toBe(old.keys.replay);
  next.do("Ewa", { type: "sit" });
  next.do("Ola", { type: "sit" });
  expect(next.table.status).toBe("open");
  next.do("Jan", { type: "sit" });
  expect(next.table.status).toBe("playing");
});

test("someone who was removed is not carried over", () => {
  const old = finished();
  old.do("Ola", { type: "remove", person: "Ewa" });
  const next = new TestTable(rematchEvents(old.table, "old", old.world.random));
  expect(next.table.seats).toEqual(["Jan", undefined, "Ola"]);
  expect(next.table.members.has("Ewa")).toBe(false);
});

test("the host cannot start it with someone who has not agreed", () => {
  const old = finished();
  const next = new TestTable(rematchEvents(old.table, "old", old.world.random));
  expect(next.try("Ola", { type: "start" })).toBe("tooFewPlayers");
  next.do("Ewa", { type: "sit" });
  next.do("Ola", { type: "start" });
  expect(next.table.seats).toEqual(["Ewa", "Ola"]);
});
