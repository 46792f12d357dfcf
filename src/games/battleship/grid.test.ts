import { expect, test } from "vitest";
import { CELLS, cellsAround, cellsBeside, parseCell, writeCell } from "./grid.ts";

test("columns are letters and rows are numbers", () => {
  expect([0, 9, 10, 90, 99].map(writeCell)).toEqual(["A1", "J1", "A2", "A10", "J10"]);
  expect(CELLS.map(writeCell).map(parseCell)).toEqual(CELLS);
});

test("a cell may be typed loosely", () => {
  expect([" b7 ", "b 7", "B7\r"].map(parseCell)).toEqual([61, 61, 61]);
});

test.each(["", "A", "7", "K1", "A0", "A11", "A01", "A1 A2"])("%j is not a cell", (text) => {
  expect(parseCell(text)).toBeUndefined();
});

test("neighbours do not wrap around the border", () => {
  expect(cellsAround(9).map(writeCell)).toEqual(["I1", "I2", "J2"]);
  expect(cellsBeside(10).map(writeCell)).toEqual(["A1", "B2", "A3"]);
});
