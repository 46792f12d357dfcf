import { Ray, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { cellAt, geometryOf } from "../../../games/gomoku/geometry.ts";
import { PRESETS } from "../../../games/gomoku/settings.ts";
import { range } from "../../../lib/list.ts";
import { AXES, sliceThrough } from "../slice.ts";
import { Lattice } from "./lattice.ts";

const cube = geometryOf(PRESETS.cube);
const rayAt = (target, direction) => new Ray(target.clone().addScaledVector(direction, -100), direction);

describe.each([1.15, 3])("with slices %d apart", (gap) => {
  test.each(AXES)("every cell of the open slice along %s can be pointed at, however deep", (axis) => {
    const lattice = new Lattice(cube, axis, gap);
    const oblique = new Vector3(-0.4, -0.35, -0.85).normalize();
    for (const cell of range(cube.cellCount)) {
      expect(lattice.pick(rayAt(lattice.locate(cell), oblique), [], sliceThrough(cube, axis, cell))).toBe(cell);
    }
  });
});

test("the nearest stone is picked before the open slice, and a ray past the cube picks nothing", () => {
  const lattice = new Lattice(cube, "z", 1);
  const open = { axis: "z", index: 0 };
  const down = new Vector3(0, -1, 0);
  const [low, high] = [2, 5].map((z) => cellAt(cube, { x: 1, y: 4, z }));
  expect(lattice.pick(rayAt(lattice.locate(low), down), [low, high], open)).toBe(high);
  expect(lattice.pick(rayAt(new Vector3(9, 0, 0), down), [low, high], open)).toBeUndefined();
});
