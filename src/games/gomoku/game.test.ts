import { serialize } from "node:v8";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { range } from "../../lib/list.ts";
import { gomoku } from "./game.ts";
import { cellAt } from "./geometry.ts";
import { PRESETS } from "./settings.ts";
import { idleCells, PATH_RULES, settingsFrom, TestTable, WINDING_PATH } from "./table.testing.ts";
import { threatenedCells } from "./threats.ts";

const CLASSIC = { rules: "classic", row: 5, scale: 2 };
const FOURS = ["a1:1 b1:1 c1:1 d1:1", "a3:1 b3:1 c3:1 d3:1", "a5:1 b5:1 c5:1 d5:1"] as const;

describe("settings", () => {
  it("default to the first preset, and accept their own output", () => {
    expect(settingsFrom({})).toEqual(PRESETS.cube);
    for (const preset of Object.values(PRESETS)) expect(settingsFrom(preset)).toEqual(preset);
  });

  it.each([{ side: 4 }, { side: 28 }, { row: 2 }, { rules: "classic", row: 6 }, { rules: "classic", flat: true }])(
    "refuse %j",
    (input) => expect(v.safeParse(gomoku.settingsSchema, input).success).toBe(false),
  );

  it("keep a flat table's state within 2 KB", () => {
    expect(serialize(gomoku.initial(PRESETS.flat, 2)).length).toBeLessThan(2048);
  });
});

describe("a move", () => {
  it("is refused off the board and on a stone", () => {
    const table = new TestTable(PRESETS.flat).play("h8");
    const refusalAt = (cell: number) => table.decide({ type: "place", cell });
    expect(refusalAt(112)).toEqual({ ok: false, refusal: { code: "cellTaken", params: { cell: "h8" } } });
    for (const cell of [-1, 225]) expect(refusalAt(cell)).toEqual({ ok: false, refusal: { code: "offBoard" } });
  });
});

describe("a row", () => {
  const { directions } = new TestTable({ side: 15 }).geometry;
  const orders = { four: [0, 1, 2, 3], five: [0, 1, 2, 3, 4], six: [0, 1, 2, 4, 5, 3] };

  function goalOf(input: unknown, { x, y, z }: (typeof directions)[number], order: number[]) {
    const table = new TestTable(input);
    const cells = order.map((step) => cellAt(table.geometry, { x: 7 + x * step, y: 7 + y * step, z: 7 + z * step }));
    table.play(table.names(cells) ?? "", idleCells(order.length - 1).join(" "));
    return { goal: table.state.goals[0], cells: cells.toSorted((first, second) => first - second) };
  }

  it("has 13 directions", () => expect(directions).toHaveLength(13));

  it.each(directions)("along %j wins from five stones up, and under classic rules only on an axis", (direction) => {
    const isAxis = Math.abs(direction.x) + Math.abs(direction.y) + Math.abs(direction.z) === 1;
    for (const order of Object.values(orders)) {
      for (const [input, counts] of [
        [{ side: 15 }, true],
        [PATH_RULES, isAxis],
      ]) {
        const { goal, cells } = goalOf(input, direction, order);
        expect(goal).toEqual(counts && order.length >= 5 ? { seat: 0, kind: "row", cells } : undefined);
      }
    }
  });

  it("does not wrap round an edge", () => {
    expect(new TestTable(PRESETS.flat).play("m1 n1 o1 a2 b2", "a9 c9 e9 g9").state.outcome).toBeUndefined();
  });

  it("ends a free game at once", () => {
    const table = new TestTable({}, 3).play(...FOURS).play("e1:1");
    expect(table.events.slice(-2)).toEqual([
      { type: "placed", seat: 0, cell: 4, goal: { kind: "row", cells: [0, 1, 2, 3, 4] } },
      { type: "ended", places: [1, 2, 2], reason: "row" },
    ]);
  });
});

describe("the classic round", () => {
  it.each([
    [["e1:1", "j9:9", "j9:7"], [1, 2, 2], "row"],
    [["e1:1", "j9:9", "e5:1"], [1, 3, 1], "shared"],
    [["e1:1", "e3:1", "e5:1"], [1, 1, 1], "shared"],
    [["j9:9", "j9:7", "e5:1"], [2, 2, 1], "row"],
  ])("%j is played out", (round, places, reason) => {
    expect(new TestTable(CLASSIC, 3).play(...FOURS).play(...round).state.outcome).toEqual({ places, reason });
  });

  it("ends when the last seat to answer withdraws", () => {
    const table = new TestTable(CLASSIC, 3).play(...FOURS).play("e1:1", "j9:9");
    expect(table.withdraw(2).state.outcome).toEqual({ places: [1, 2, 3], reason: "row" });
  });

  it("forgets the goal of a seat that withdraws", () => {
    const table = new TestTable(CLASSIC, 3)
      .play(...FOURS)
      .play("e1:1")
      .withdraw(0)
      .play("j9:9", "j9:7");
    expect(table.state).toMatchObject({ outcome: undefined, goals: [], toMove: 1 });
  });
});

describe("a path", () => {
  it("wins at triple size, and is recorded from face to face", () => {
    const table = new TestTable(PATH_RULES).play(WINDING_PATH.toReversed().join(" "), idleCells(19).join(" "));
    expect(table.state.outcome).toEqual({ places: [1, 2], reason: "path" });
    expect(table.names(table.state.goals[0]?.cells)).toBe(WINDING_PATH.join(" "));
  });

  it("needs shared faces, and its gaps are threats", () => {
    const broken = WINDING_PATH.filter((name) => name !== "i8:4");
    const table = new TestTable(PATH_RULES).play(broken.join(" "), idleCells(18).join(" "));
    expect(table.state.goals).toEqual([]);
    expect(threatenedCells(table.state)).toContainEqual({ seat: 0, cell: table.cell("i8:4") });
  });

  it("does not win at double size", () => {
    const table = new TestTable(CLASSIC).play(
      WINDING_PATH.slice(0, 12).join(" "),
      "a1:1 c1:1 e1:1 g1:1 a3:1 c3:1 e3:1 g3:1 a5:1 c5:1 e5:1 g5:1",
    );
    expect(table.state.goals).toEqual([]);
  });

  it("puts off a draw when every row is blocked, until the last way is shut", () => {
    // A seat that then withdraws fills all but one bent tunnel, and enough lone cells to leave moves for it.
    const table = new TestTable(PATH_RULES, 3);
    const free = [...WINDING_PATH, ...idleCells(24)].map((name) => table.cell(name));
    const filled = range(table.geometry.cellCount).filter((cell) => !free.includes(cell));
    table.apply(filled.map((cell) => ({ type: "placed", seat: 2, cell }))).withdraw(2);

    expect(table.play("h8:2 d1:1", "a1:1").state.outcome).toBeUndefined();
    expect(table.play("h8:9").state.outcome).toEqual({ places: [1, 1, 3], reason: "draw" });
  });
});

describe("the swap", () => {
  const refused = { ok: false, refusal: { code: "swapNotOffered" } };

  it("gives the first stone to the second seat, and the move back to the first", () => {
    const table = new TestTable({}).play("a1:1").act({ type: "swap" });
    expect(table.decide({ type: "swap" })).toEqual(refused);
    table.play("a3:3 c3:3 e3:3 g3:3", "b1:1 c1:1 d1:1");
    expect(threatenedCells(table.state)).toEqual([{ seat: 1, cell: 4 }]);
    expect(table.play("e1:1").state.outcome).toEqual({ places: [2, 1], reason: "row" });
  });

  it.each([
    ["before the first stone", new TestTable({})],
    ["once declined", new TestTable({}).play("a1:1", "b1:1")],
    ["with three seats", new TestTable({}, 3).play("a1:1")],
    ["where it is off", new TestTable(PRESETS.qubic).play("a1:1")],
    ["under classic rules", new TestTable(CLASSIC).play("a1:1")],
  ])("is not offered %s", (_, table) => expect(table.decide({ type: "swap" })).toEqual(refused));
});

describe("withdrawing", () => {
  it("lets the other two play on, and ranks the first to leave last", () => {
    const table = new TestTable({}, 3).play("a1:1");
    const turn = gomoku.turn(table.state);
    expect(gomoku.turn(table.withdraw(2).state)).toBe(turn);
    expect(gomoku.waitingOn(table.play("b1:1").state)).toEqual([0]);
    expect(table.withdraw(0).state.outcome).toEqual({ places: [2, 1, 3], reason: "lastPlayer" });
  });

  it("draws the game when only that seat could have won", () => {
    const table = new TestTable({ side: 3, row: 3, flat: true }, 3).play("a1 b2", "b1 a2", "c2 b3");
    expect(table.state.outcome).toBeUndefined();
    expect(table.withdraw(0).state.outcome).toEqual({ places: [3, 1, 1], reason: "draw" });
  });
});

describe("a timeout", () => {
  const timeOut = (table: TestTable) => {
    table.apply(gomoku.timeOut(table.state, table.state.toMove, table.world));
    return table.names([table.state.lastMove ?? -1]);
  };

  it("opens in the centre, and declines a swap", () => {
    const table = new TestTable({});
    expect(timeOut(table)).toBe("d4:4");
    timeOut(table);
    expect(table.events.map(({ type }) => type)).toEqual(["placed", "placed"]);
  });

  it("wins where it can, and otherwise blocks", () => {
    expect(timeOut(new TestTable({}).play(FOURS[0], FOURS[1]))).toBe("e1:1");
    expect(timeOut(new TestTable({}).play("a7:7 c7:7 e7:7 g7:5", FOURS[1]))).toBe("e3:1");
  });
});
