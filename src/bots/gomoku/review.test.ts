import { expect, it } from "vitest";
import { PRESETS } from "../../games/gomoku/settings.ts";
import { EMPTY, type GomokuState } from "../../games/gomoku/state.ts";
import { PATH_RULES, TestTable } from "../../games/gomoku/table.testing.ts";
import { sum } from "../../lib/list.ts";
import { pick, seededRandom } from "../../lib/random.ts";
import { playOut, thinking } from "./bot.testing.ts";
import { review } from "./review.ts";
import { stateAfter } from "./round-proof.ts";

const reviewOf = (table: TestTable, eventIndex: number, effort = 0.1) => review(table, eventIndex, thinking(1, effort));
const placing = (table: TestTable, names: string) =>
  names.split(" ").map((name) => ({ type: "place", cell: table.cell(name) }));

it("finds the losing move, a missed win, and nothing to blame once the game is lost", () => {
  const table = new TestTable(PRESETS.flat).play("g8 h8 i8 a15 f8 e8", "g9 h9 o1 i9 j8");
  const losing = reviewOf(table, 5);
  expect(losing).toMatchObject({ seat: 1, grade: "blunder", standing: [1, 0], detail: { verdict: "losingMove" } });
  expect(placing(table, "f8 j8")).toContainEqual(losing?.detail.better);
  expect(losing?.detail.line).toHaveLength(3);

  const missed = reviewOf(table, 6);
  expect(missed).toMatchObject({ seat: 0, grade: "blunder", detail: { verdict: "missedWin" } });
  expect(missed?.detail.better).toEqual({ type: "place", cell: missed?.detail.line?.[0] });
  expect(placing(table, "f8 j8")).toContainEqual(missed?.detail.better);

  expect(reviewOf(table, 9)).toMatchObject({ grade: undefined, detail: { verdict: "alreadyLost" } });
  expect(reviewOf(table, 10)).toMatchObject({ grade: "best", standing: [1, 0] });
  expect(reviewOf(table, 11)).toBeUndefined();
});

it("shows a missed win in one among three, and a share of the win let go", () => {
  const fours = ["a1:1 b1:1 c1:1 d1:1", "a3:1 b3:1 c3:1 d3:1", "a5:5 c5:1 e7:1 g7:7"];
  const free = new TestTable({}, 3).play(...fours).play("g1:7", "e3:1");
  expect(reviewOf(free, 12)?.detail).toMatchObject({ verdict: "missedWin", better: placing(free, "e1:1")[0] });

  const classic = new TestTable(PRESETS.classic).play(...fours.slice(0, 2)).play("e1:1", "g1:7");
  expect(reviewOf(classic, 8)?.standing).toEqual([0.5, 0.5]);
  expect(reviewOf(classic, 9)?.detail).toMatchObject({ verdict: "losingMove", better: placing(classic, "e3:1")[0] });
});

it("says that a position was lost, and shows the block that was missed", () => {
  const lost = () => new TestTable(PRESETS.qubic).play("b1:1 a3:2 d4:3 c2:1", "b3:3 c3:2 a4:4 a3:4");
  const careless = lost().play("b4:2", "d3:1");
  expect(reviewOf(careless, 8, 1)).toMatchObject({
    grade: undefined,
    detail: { verdict: "alreadyLost", better: placing(careless, "d3:1")[0] },
  });
  const blocked = reviewOf(lost().play("d3:1").withdraw(0), 8, 1);
  expect([blocked?.grade, blocked?.detail.verdict, blocked?.detail.better]).toEqual([
    undefined,
    "alreadyLost",
    undefined,
  ]);
});

it("does not call the first stone best, nor a slow win when there was one at once", () => {
  const table = new TestTable(PRESETS.flat).play("e8 f8 g8 h8 a1", "a15 c15 o1 o15 l1").play("i8");
  expect(reviewOf(table, 0)?.grade).toBeUndefined();
  expect(reviewOf(table, 8)?.grade).toBe("good");
  expect(placing(table, "d8 i8")).toContainEqual(reviewOf(table, 8)?.detail.better);
});

it.each([2, 3])("blames nobody who shares the win of a classic round among %i", (seats) => {
  const rows = ["b1:1 c1:1 d1:1 e1:1 f1:1", "b1:6 c1:6 d1:6 e1:6 f1:6", "a10:10 c8:10 e10:8 j10:10 j5:3"];
  const table = new TestTable(PRESETS.classic, seats).play(...rows.slice(0, seats));
  expect(table.state.outcome?.reason).toBe("shared");
  const openFour = reviewOf(table, 3 * seats + 1, 1);
  expect(openFour).toMatchObject({ seat: 1, grade: "best", detail: { played: placing(table, "e1:6")[0] } });
  for (let index = 2 * seats; index < table.events.length; index++) {
    const judged = reviewOf(table, index, 0.02);
    if (!judged || judged.seat === 2) continue;
    expect(judged.detail.verdict ?? "").not.toMatch(/losingMove|alreadyLost/);
    expect(judged.standing.slice(0, 2)).not.toContain(0);
  }
});

it("finds the move that would have shared a classic round", () => {
  const table = new TestTable(PRESETS.classic).play("b1:1 c1:1 d1:1 e1:1 f1:1", "b1:6 c1:6 d1:6 a1:1 j9:9");
  expect(reviewOf(table, 7)?.detail.verdict).toBe("losingMove");
  expect(reviewOf(table, 7)?.detail.better).toEqual(placing(table, "e1:6")[0]);
});

it("agrees with a full search of noughts and crosses", () => {
  const values = new Map<string, number>();
  /** For the first seat. */
  function trueValue(state: GomokuState): number {
    if (state.outcome) return state.outcome.reason === "draw" ? 0.5 : Number(state.outcome.places[0] === 1);
    const known = values.get(state.stones.join());
    if (known !== undefined) return known;
    const next = freeCells(state).map((cell) => trueValue(stateAfter(state, cell)));
    const value = state.toMove === 0 ? Math.max(...next) : Math.min(...next);
    values.set(state.stones.join(), value);
    return value;
  }
  const freeCells = ({ stones }: GomokuState) => [...stones.keys()].filter((cell) => stones[cell] === EMPTY);

  const random = seededRandom(1);
  for (let games = 0; games < 10; games++) {
    const table = new TestTable({ side: 3, row: 3, flat: true, swap: false }).play(pick(["a1", "b1", "b2"], random));
    while (!table.state.outcome) {
      const own = (value: number) => (index % 2 === 0 ? value : 1 - value);
      const index = table.events.length;
      const before = own(trueValue(table.state));
      const after = own(trueValue(table.act({ type: "place", cell: pick(freeCells(table.state), random) }).state));
      const { grade, detail } = reviewOf(table, index) ?? expect.unreachable();
      expect([grade === "blunder", detail.verdict === "alreadyLost"]).toEqual([after < before, before === 0]);
    }
  }
});

it("judges the swap", () => {
  expect(reviewOf(new TestTable({}).play("d4:4", "a1:1").withdraw(1), 1)?.detail.better).toEqual({ type: "swap" });
  expect(reviewOf(new TestTable({}).play("d4:4").act({ type: "swap" }).withdraw(0), 1)?.grade).toBe("best");
});

it.each([
  [{}, 2],
  [PRESETS.qubic, 3],
  [PATH_RULES, 2],
])("reviews every move of %j for %i", (input, seats) => {
  const table = new TestTable(input, seats);
  playOut(table, ["strong", "beginner", "beginner"], thinking(2));
  for (const [index, event] of table.events.slice(0, -1).entries()) {
    const judged = reviewOf(table, index, 0.01);
    expect(judged).toMatchObject({ eventIndex: index, seat: "seat" in event && event.seat });
    expect(sum(judged?.standing ?? [])).toBeCloseTo(1);
    expect(judged?.detail.better).not.toEqual(judged?.detail.played);
  }
});
