import { expect, test } from "vitest";
import { noteHint } from "./help.ts";
import { counts } from "./results.ts";
import { TestTable } from "./table.testing.ts";

const TAKEBACK = { type: "propose", proposal: { kind: "takeback" } } as const;

const stones = (test: TestTable) => (test.match.state as { stoneCount: number }).stoneCount;

function hintRefusal(test: TestTable, person = "Ola", turn = test.match.turn) {
  const decision = noteHint(test.table, person, turn);
  return decision.ok ? undefined : decision.refusal.code;
}

test.each([
  [{ bots: ["easy"] }, [], "noHelp"],
  [{ bots: ["easy"], help: "off" }, [], "noHelp"],
  [{ bots: ["easy"], help: "againstBots" }, [], undefined],
  [{ bots: ["easy"], help: "againstBots", classic: true }, [], "noHelp"],
  [{ bots: ["easy"], help: "againstBots" }, ["Jan"], "noHelp"],
  [{ help: "on" }, ["Jan"], undefined],
] as const)("with %j and the guests %j, a hint is refused as %s", (plan, guests, refusal) => {
  const bots = "bots" in plan ? [...plan.bots] : [];
  expect(hintRefusal(TestTable.playing([...guests], { ...plan, bots }))).toBe(refusal);
});

test("a hint is for a player's own move", () => {
  const test = TestTable.playing(["Jan"], { help: "on" });
  expect([hintRefusal(test, "Jan"), hintRefusal(test, "Ewa"), hintRefusal(test, "Ola", 7)]).toEqual([
    "notYourTurn",
    "notSeated",
    "staleTurn",
  ]);
  expect(hintRefusal(TestTable.playing(["Jan"], { game: "battleship", help: "on" }))).toBe("notYourTurn");
});

test("a takeback needs every person's agreement, and then the game does not count", () => {
  const test = TestTable.playing(["Jan", "Ewa"], { help: "on" });
  expect(test.try("Ola", TAKEBACK)).toBe("noTakeback");
  test.place("Ola");
  test.place("Jan");
  test.do("Ola", TAKEBACK);
  test.do("Jan", { type: "answer", agree: true });
  expect([stones(test), counts(test.match)]).toEqual([2, true]);
  test.do("Ewa", { type: "answer", agree: true });
  expect([stones(test), counts(test.match), test.match.turn, test.match.mover]).toEqual([0, false, 3, 0]);
  expect(test.match.proposal).toBeUndefined();
});

test("asking for one's own takeback does not agree to another's, and playing on declines it", () => {
  const test = TestTable.playing(["Jan"], { help: "on" });
  test.place("Ola");
  test.place("Jan");
  test.do("Ola", TAKEBACK);
  test.do("Jan", TAKEBACK);
  expect(test.match.proposal).toMatchObject({ seat: 1, undecided: [0] });
  test.place("Ola");
  expect(test.try("Ola", { type: "answer", agree: true })).toBe("noProposal");
  expect([stones(test), counts(test.match)]).toEqual([3, true]);
});

test("a takeback earns no increment", () => {
  const clock = { kind: "bank", seconds: 60, incrementSeconds: 10 } as const;
  const test = TestTable.playing(["Jan"], { help: "on", clock });
  test.place("Ola");
  test.wait(5000);
  test.do("Ola", TAKEBACK);
  test.do("Jan", { type: "answer", agree: true });
  expect(test.match.players.map(({ bank }) => bank)).toEqual([70_000, 55_000]);
});

test("a game with secrets has no takeback, nor has a table without help", () => {
  const crossword = TestTable.playing(["Jan"], { game: "crossword", help: "on" });
  crossword.move("Ola", { type: "pass" });
  expect(crossword.try("Ola", TAKEBACK)).toBe("noTakeback");
  const plain = TestTable.playing(["Jan"], { help: "againstBots" });
  plain.place("Ola");
  expect(plain.try("Ola", TAKEBACK)).toBe("noHelp");
});
