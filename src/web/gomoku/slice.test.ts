import { expect, test } from "vitest";
import { cellAt, geometryOf } from "../../games/gomoku/geometry.ts";
import { writeCell } from "../../games/gomoku/notation.ts";
import { PRESETS } from "../../games/gomoku/settings.ts";
import { range } from "../../lib/list.ts";
import { AXES, axisHolding, cellInSlice, shifted, sliceThrough, spotOf } from "./slice.ts";

const cube = geometryOf(PRESETS.qubic);
const at = (x, y, z) => cellAt(cube, { x, y, z });

test.each(AXES)("every cell has a spot of its own in one slice along %s", (axis) => {
  for (const cell of range(cube.cellCount)) {
    expect(cellInSlice(cube, sliceThrough(cube, axis, cell), spotOf(cube, axis, cell))).toBe(cell);
  }
});

test("slices show the cube from above, the front and the right", () => {
  const topLeft = (axis) => writeCell(cube, cellInSlice(cube, { axis, index: 1 }, { left: 0, top: 0 }));
  expect(AXES.map(topLeft)).toEqual(["a4:2", "a2:4", "b1:4"]);
});

test("a step stops at the edge, and does not wrap into the next row", () => {
  expect(shifted(cube, at(3, 0, 0), "x", 1)).toBe(at(3, 0, 0));
  expect(shifted(cube, at(3, 0, 0), "z", 2)).toBe(at(3, 0, 2));
});

test("the slice turns to hold a row only if it must and can", () => {
  expect(axisHolding(cube, [at(0, 0, 0), at(1, 0, 0)], "y")).toBe("y");
  expect(axisHolding(cube, [at(2, 0, 0), at(2, 1, 1)], "z")).toBe("x");
  expect(axisHolding(cube, [at(0, 0, 0), at(1, 1, 1)], "z")).toBe("z");
});
