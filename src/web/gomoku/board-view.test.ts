import { expect, test } from "vitest";
import { PRESETS } from "../../games/gomoku/settings.ts";
import { idleCells, PATH_RULES, TestTable, WINDING_PATH } from "../../games/gomoku/table.testing.ts";
import { boardViewOf } from "./board-view.ts";
import { guidesThrough } from "./links.ts";

const { flat, cube, classic } = PRESETS;

function marksAt(table, { pending, review } = {}) {
  return boardViewOf(table.state, pending, review).marks.map(
    ({ kind, cell, seat }) => `${kind} ${table.names([cell])} ${seat}`,
  );
}

const endsOf = (table, links) => links.map(({ from, to }) => table.names([from, to]));

const withFour = (showThreats) => new TestTable({ ...flat, showThreats }).play("a1 b1 c1 d1", "a9 c9 e9");

test("threats are marked only where the table says so", () => {
  expect(marksAt(withFour(false))).toEqual(["last d1 0"]);
  expect(marksAt(withFour(true))).toEqual(["last d1 0", "threat e1 0"]);
});

test("a stone on its way is shown as unconfirmed, and leaves the state alone", () => {
  const table = withFour(true);
  const pending = { seat: 1, cell: table.cell("e1") };
  expect(marksAt(table, { pending })).toEqual(["unconfirmed e1 1"]);
  expect(boardViewOf(table.state, pending).placements).toHaveLength(8);
  expect(boardViewOf(table.state).placements).toHaveLength(7);
});

test("a stone that finishes two rows lights up both, and nothing between them", () => {
  const table = new TestTable(flat).play("a1 b1 d1 e1 f1 c2 c3 c4 c5 c1", "a9 c9 e9 g9 i9 k9 m9 o9 a11");
  const { goalLinks, isWon } = boardViewOf(table.state);
  expect(endsOf(table, goalLinks)).toEqual(["a1 f1", "c1 c5"]);
  expect(isWon).toBe(true);
});

test("while a classic round is played out, a path is lit stone by stone, but the game is not won", () => {
  const table = new TestTable(PATH_RULES).play(WINDING_PATH.join(" "), idleCells(WINDING_PATH.length - 1).join(" "));
  const { goalLinks, isWon } = boardViewOf(table.state);
  expect(endsOf(table, goalLinks)).toEqual(WINDING_PATH.slice(1).map((to, index) => `${WINDING_PATH[index]} ${to}`));
  expect(isWon).toBe(false);
});

test.each([
  ["missedWin", ["fault o15 1", "step g7 1", "step g8 0", "better g7 1"]],
  ["losingMove", ["fault o15 1", "step g7 0", "step g8 1", "better g7 1"]],
])("the line of a %s starts with the seat that wins by it", (verdict, expected) => {
  const table = new TestTable(flat).play("h8", "o15");
  const line = [table.cell("g7"), table.cell("g8")];
  const review = { seat: 1, detail: { verdict, line, better: { type: "place", cell: line[0] } } };
  expect(marksAt(table, { review })).toEqual(expected);
});

test("guides follow the edges, and a diagonal only while a row begun on it is open", () => {
  function guides(settings, ...moves) {
    const table = new TestTable(settings).play(...moves);
    return endsOf(table, guidesThrough(table.geometry, table.state.stones, table.cell("d4:4")));
  }
  const edges = ["a4:4 g4:4", "d1:4 d7:4", "d4:1 d4:7"];
  expect(guides(cube, "a2:1")).toEqual(edges);
  expect(guides(cube, "e5:5")).toEqual([...edges, "a1:1 g7:7"]);
  expect(guides(cube, "e5:5", "c3:3")).toEqual(edges);
  expect(guides(classic, "e5:5")).toEqual(["a4:4 j4:4", "d1:4 d10:4", "d4:1 d4:10"]);
});
