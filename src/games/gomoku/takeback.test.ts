import { expect, test } from "vitest";
import { foldGame } from "../game.ts";
import { gomoku } from "./game.ts";
import { randomGomokuPlayer } from "./player.testing.ts";
import type { GomokuEvent } from "./state.ts";
import { PATH_RULES, RULE_SETS, TestTable } from "./table.testing.ts";
import { takeBack } from "./takeback.ts";

const STEPS = 60;

const cases = [...RULE_SETS, PATH_RULES].flatMap((rules) => [2, 3].map((seats) => ({ rules, seats })));

test.each(cases)("a takeback leaves the game as it was before the move, at a later turn: %j", ({ rules, seats }) => {
  const table = new TestTable(rules, seats);
  const { random } = table.world;
  let standing: GomokuEvent[] = [];
  let takebacks = 0;
  for (let step = 0; step < STEPS && !table.state.outcome; step++) {
    const decision = table.decide(randomGomokuPlayer(table.state, table.state.toMove, random));
    if (!decision.ok) continue;
    table.apply(decision.value);
    standing.push(...decision.value);
    if (table.state.outcome || random(3) > 0) continue;

    const seat = random(seats);
    const last = standing.findLastIndex((event) => "seat" in event && event.seat === seat);
    const { turn } = table.state;
    const events = takeBack(table.state, seat);
    expect(events).toHaveLength(last < 0 ? 0 : 1);
    if (last < 0) continue;
    table.apply(events);
    takebacks++;
    standing = standing.slice(0, last);
    const before = foldGame(gomoku, table.settings, seats, standing);
    expect(JSON.stringify(table.state)).toBe(JSON.stringify({ ...before, turn: turn + 1 }));
  }
  expect(takebacks).toBeGreaterThan(0);
});

test("the swap can be taken back by either player", () => {
  const swapped = () => new TestTable({}).play("d4:4").act({ type: "swap" });
  const second = swapped();
  second.apply(takeBack(second.state, 1));
  expect(second.state).toMatchObject({ swapOffered: true, toMove: 1, stoneCount: 1 });
  expect(second.state.stones[second.cell("d4:4")]).toBe(0);

  const first = swapped();
  first.apply(takeBack(first.state, 0));
  expect(first.state).toEqual({ ...new TestTable({}).state, turn: 3 });
});

test("a goal in a classic round goes with its stone, and an earlier one stays", () => {
  const table = new TestTable({ rules: "classic" }, 3);
  table.play("b1:1 c1:1 d1:1 e1:1 f1:1", "b1:6 c1:6 d1:6 e1:6 f1:6", "a9:9 c9:7 e9:5 g9:3");
  table.apply(takeBack(table.state, 1));
  expect(table.state.goals.map(({ seat }) => seat)).toEqual([0]);
});
