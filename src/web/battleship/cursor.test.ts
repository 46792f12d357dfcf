import { expect, test } from "vitest";
import { cell } from "../../games/battleship/fleets.testing.ts";
import { cellAfterKey } from "./cursor.ts";

test.each([
  ["E5", ["ArrowLeft", "ArrowUp"], "D4"],
  ["E5", ["ArrowRight", "ArrowDown"], "F6"],
  ["A1", ["ArrowLeft", "ArrowUp"], "A1"],
  ["J10", ["ArrowRight", "ArrowDown"], "J10"],
  ["E5", ["Home"], "A5"],
  ["E5", ["End"], "J5"],
  ["E5", ["b", "7"], "B7"],
  ["E5", ["J", "1", "0"], "J10"],
])("from %s, %j leads to %s", (from, keys, to) => {
  expect(keys.reduce((at, key) => cellAfterKey(at, key) ?? Number.NaN, cell(from))).toBe(cell(to));
});

test.each(["r", "k", "Enter", "Escape", " ", "F1", "Dead"])("%j is left for others", (key) => {
  expect(cellAfterKey(0, key)).toBeUndefined();
});
