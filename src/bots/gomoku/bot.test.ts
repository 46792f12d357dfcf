import { describe, expect, it } from "vitest";
import { BOT_LEVELS, type BotLevel } from "../../games/game.ts";
import { PRESETS } from "../../games/gomoku/settings.ts";
import { idleCells, PATH_RULES, RULE_SETS, TestTable, WINDING_PATH } from "../../games/gomoku/table.testing.ts";
import { threatenedCells } from "../../games/gomoku/threats.ts";
import { itemAt, range } from "../../lib/list.ts";
import { actionOf, moveOf, playOut, thinking } from "./bot.testing.ts";

const CLASSIC = { rules: "classic", row: 5, scale: 2 };

const BLOCKERS = BOT_LEVELS.slice(BOT_LEVELS.indexOf("casual"));

describe.each([2, 3])("with %i seats", (seats) => {
  it.each([...RULE_SETS, PATH_RULES])("plays %j legally, and from casual up wins and blocks in one", (input) => {
    const table = new TestTable(input, seats);
    const thought = thinking(seats, 0.001);
    for (let moves = 0; !table.state.outcome && moves < 70; moves++) {
      if (moves === 14 && seats === 3 && input !== PATH_RULES && thought.random(2) === 0) table.withdraw(1);
      if (table.state.outcome) break;
      const level = itemAt(BOT_LEVELS, thought.random(BOT_LEVELS.length));
      const threats = threatenedCells(table.state);
      const urgent = threats.filter(({ seat }) => seat === threats[0]?.seat);
      const action = actionOf(table, level, thought);
      // A classic round may call for something better where each side has a win, or two cannot be blocked.
      if (BLOCKERS.includes(level) && urgent.length > 0 && (table.settings.rules === "free" || threats.length === 1)) {
        expect(urgent.map(({ cell }) => ({ type: "place", cell }))).toContainEqual(action);
      }
      table.act(action);
    }
  });
});

describe("a win in one", () => {
  const IN_A_LAYER = { stones: "a3:1 b3:1 c3:1 d3:1", gap: "e3:1" };
  const THROUGH_THE_CUBE = { stones: "a1:1 b2:2 c3:3 d4:4", gap: "e5:5" };
  const SEEDS = 30;
  const timesPlayed = (cell: string, table: TestTable, level: BotLevel) =>
    range(SEEDS).filter((seed) => moveOf(table, level, thinking(seed, 0.001)) === cell).length;
  const blocks = ({ stones, gap }: typeof IN_A_LAYER, level: BotLevel) =>
    timesPlayed(gap, new TestTable({}).play("c6:4 d6:4 e6:4 a7:7", stones), level);

  it.each(BOT_LEVELS)("is always taken by %s, rather than a block", (level) => {
    const table = new TestTable({}).play(THROUGH_THE_CUBE.stones, IN_A_LAYER.stones);
    expect(timesPlayed(THROUGH_THE_CUBE.gap, table, level)).toBe(SEEDS);
  });

  it.each(BLOCKERS)("is always blocked by %s, rather than attacking", (level) => {
    expect([blocks(IN_A_LAYER, level), blocks(THROUGH_THE_CUBE, level)]).toEqual([SEEDS, SEEDS]);
  });

  it.each(["beginner", "easy"] as const)("escapes %s sooner through the cube than in a layer", (level) => {
    expect(blocks(IN_A_LAYER, level)).toBeLessThan(SEEDS);
    expect(blocks(THROUGH_THE_CUBE, level)).toBeLessThan(blocks(IN_A_LAYER, level) / 2);
  });
});

describe.each(["strong", "hard", "expert"] as const)("%s", (level) => {
  it("stops an open three", () => {
    expect(["f8", "j8"]).toContain(moveOf(new TestTable(PRESETS.flat).play("g8 h8 i8", "a1 o1"), level));
  });

  it("blocks the next of two opponents first, and leaves no threat to the other", () => {
    const [idle, first, second] = ["a7:7 c7:6 g1:7 g6:3", "a3:1 b3:1 c3:1 d3:1", "a5:1 b5:1 c5:1 d5:1"];
    expect(moveOf(new TestTable({}, 3).play(idle, first, second), level)).toBe("e3:1");
    expect(moveOf(new TestTable({}, 3).play(idle, "a2:7 c1:6 g2:5 f7:3", second), level)).toBe("e5:1");
  });

  it("plays a classic round for a sole win, or else for a share", () => {
    const table = new TestTable(CLASSIC).play("b1:1 c1:1 d1:1 e1:1", "a3:1 b3:1 c3:1");
    expect(["d3:1", "e3:1"]).toContain(moveOf(table, level));
    expect(moveOf(table.play("d3:1"), level)).toBe("e3:1");
    expect(moveOf(table.play("a1:1"), level)).toBe("e3:1");
  });

  it("does not race an open three to a shared win, but answers a double three with one", () => {
    const race = new TestTable(CLASSIC).play("c3:3 d3:3 e3:3 c5:5 d5:5 e5:5", "a1:1 j1:1 a10:1 c8:8 d8:8 e8:8");
    expect(["b8:8", "f8:8"]).toContain(moveOf(race, level));
    const behind = new TestTable(CLASSIC).play("c3:3 d3:3 e3:3 c5:5 d5:5 e5:5", "a1:1 j1:1 a10:1 d8:8 e8:8");
    expect(["b8:8", "c8:8", "f8:8", "g8:8"]).toContain(moveOf(behind, level));
  });

  describe("with a path", () => {
    // A staircase, which makes no threat of a row.
    const columns = "e5 f5 f6 g6 g7 h7 h8 i8 i9 j9 j10 k10 k11".split(" ");
    const path = [...columns.flatMap((column, step) => [`${column}:${step + 1}`, `${column}:${step + 2}`]), "k11:15"];
    const lacking = (gaps: string[], waiting: number) => {
      const stones = path.filter((name) => !gaps.includes(name));
      return new TestTable(PATH_RULES).play(stones.join(" "), idleCells(stones.length - waiting).join(" "));
    };

    it("finishes it, and blocks it", () => {
      expect(moveOf(lacking(["k11:15"], 0), level)).toBe("k11:15");
      expect(moveOf(lacking(["k11:15"], 1), level)).toBe("k11:15");
    });

    it("takes the bottleneck that leaves two ways to finish, and denies it", () => {
      expect(moveOf(lacking(["h8:7", "k11:15"], 0), level)).toBe("k11:15");
      expect(moveOf(lacking(["h8:7", "k11:15"], 1), level)).toBe("k11:15");
    });
  });

  it("takes a strong first stone", () => {
    expect(moveOf(new TestTable({}).play("d4:4"), level)).toBe("swap");
    expect(moveOf(new TestTable({ side: 15, flat: true }).play("a1"), level)).not.toBe("swap");
  });
});

it.each(["hard", "expert"] as const)("%s makes three winning cells against two opponents, and denies them", (level) => {
  const crossing = "e8:8 f8:8 g8:8 h5:8 h6:8 h7:8";
  const [idle, alsoIdle] = [idleCells(6).join(" "), idleCells(31).slice(25).join(" ")];
  expect(moveOf(new TestTable({ side: 15 }, 3).play(crossing, idle, alsoIdle), level)).toBe("h8:8");
  expect(moveOf(new TestTable({ side: 15 }, 3).play(idle, crossing, alsoIdle), level)).toBe("h8:8");
});

describe("expert", () => {
  it("does not offer the centre for a swap", () => {
    for (const seed of range(3)) expect(moveOf(new TestTable({}), "expert", thinking(seed))).not.toBe("d4:4");
  });

  it("wins Qubic from the first move", () => {
    expect(playOut(new TestTable(PRESETS.qubic), ["expert", "hard"], thinking(1, 0.1)).places).toEqual([1, 2]);
  });

  it("stops a player who only builds a path", () => {
    const table = new TestTable(PATH_RULES);
    while (!table.state.outcome) {
      const next = [...WINDING_PATH, ...idleCells(24)].find((name) => table.state.stones[table.cell(name)] === -1);
      table.play(next ?? "").act(actionOf(table, "expert"));
    }
    expect(table.state.outcome.places).toEqual([2, 1]);
  });

  it("gives a legal move on the largest cube when its time is already up", () => {
    const table = new TestTable({ rules: "classic", row: 9, scale: 3 }).play("n14:14 n14:15", "m14:14");
    expect(table.decide(actionOf(table, "expert", thinking(1, Infinity, 0))).ok).toBe(true);
  });
});

it.each(BOT_LEVELS)("%s repeats with one seed, varies with another, and leaves the state alone", (level) => {
  const gameWith = (seed: number) => {
    const table = new TestTable(PRESETS.flat);
    const thought = thinking(seed, 0.002);
    for (const _ of range(6)) {
      const before = structuredClone(table.state);
      const action = actionOf(table, level, thought);
      expect(table.state).toEqual(before);
      table.act(action);
    }
    return table.events;
  };
  expect(gameWith(1)).toEqual(gameWith(1));
  expect(gameWith(1)).not.toEqual(gameWith(2));
});
