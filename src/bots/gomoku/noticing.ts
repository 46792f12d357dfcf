import type { Direction, Geometry } from "../../games/gomoku/geometry.ts";
import { type Random, randomFraction } from "../../lib/random.ts";
import type { Profile } from "./levels.ts";

/** The board as a level sees it for one move: without the directions that it overlooks. */
export function noticedGeometry(geometry: Geometry, { overlooks }: Profile, random: Random): Geometry {
  if (overlooks === undefined) return geometry;
  const isNoticed = (direction: Direction): boolean => randomFraction(random) < (1 - overlooks) ** obscurity(direction);
  return { ...geometry, directions: geometry.directions.filter(isNoticed) };
}

/** From 1 for a row in one layer to 4 for a diagonal through the cube. Crossing layers counts double. */
function obscurity({ x, y, z }: Direction): number {
  return Math.abs(x) + Math.abs(y) + 2 * Math.abs(z);
}
