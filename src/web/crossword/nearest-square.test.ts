import { expect, test } from "vitest";
import { at } from "./draft.testing.ts";
import { nearestSquare } from "./nearest-square.ts";

const anywhere = () => true;

test("a spot anywhere on a square means that square", () => {
  for (const row of [7.01, 7.99]) {
    for (const column of [7.01, 7.99]) expect(nearestSquare({ row, column }, anywhere)).toBe(at("H8"));
  }
});

test("a taken square gives way to the neighbour that the spot is nearest", () => {
  const isFree = (square: number) => square !== at("H8");
  expect(nearestSquare({ row: 7.5, column: 7.7 }, isFree)).toBe(at("I8"));
  expect(nearestSquare({ row: 7.3, column: 7.6 }, isFree)).toBe(at("H7"));
});

test("the frame counts as the square beside it, and further off there is none", () => {
  expect(nearestSquare({ row: 3.5, column: -0.4 }, anywhere)).toBe(at("A4"));
  expect(nearestSquare({ row: 3.5, column: -1 }, anywhere)).toBeUndefined();
});
