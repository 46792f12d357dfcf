import { Plane, type Ray, Sphere, Vector3 } from "three";
import { type Cell, cellAt, isOnBoard, type Point, pointOf, type Shape } from "../../../games/gomoku/geometry.ts";
import { range } from "../../../lib/list.ts";
import type { Axis, Slice } from "../slice.ts";

export const STONE_RADIUS = 0.36;

/** Where each of the board's axes points in the scene: layers go up, and rows away from the viewer. */
export const DIRECTIONS: Readonly<Record<Axis, Vector3>> = {
  x: new Vector3(1, 0, 0),
  y: new Vector3(0, 0, -1),
  z: new Vector3(0, 1, 0),
};

/** The cube's cells in space, around the origin. Cells are 1 apart, and the slices along `axis` are `gap` apart. */
export class Lattice {
  readonly shape: Shape;
  readonly axis: Axis;
  readonly gap: number;

  constructor(shape: Shape, axis: Axis, gap: number) {
    this.shape = shape;
    this.axis = axis;
    this.gap = gap;
  }

  /** The point need not be a cell, nor on the board. */
  locatePoint(point: Point): Vector3 {
    const along = (axis: Axis): number => (point[axis] - this.#middle) * this.#pitch(axis);
    return new Vector3(along("x"), along("z"), -along("y"));
  }

  locate(cell: Cell): Vector3 {
    return this.locatePoint(pointOf(this.shape, cell));
  }

  centreOfSlice(index: number): Vector3 {
    return DIRECTIONS[this.axis].clone().multiplyScalar((index - this.#middle) * this.gap);
  }

  /** What a ray points at: the nearest of these stones, or else a cell of the open slice, or else of the nearest one. */
  pick(ray: Ray, stones: readonly Cell[], open: Slice): Cell | undefined {
    const nearest = (cells: readonly Cell[]): Cell | undefined => {
      const depthOf = (cell: Cell): number => this.locate(cell).dot(ray.direction);
      return cells.toSorted((first, second) => depthOf(first) - depthOf(second))[0];
    };
    const struck = stones.filter((cell) => ray.intersectsSphere(new Sphere(this.locate(cell), STONE_RADIUS)));
    const crossed = range(this.shape.width).map((index) => this.#crossing(ray, index));
    return nearest(struck) ?? crossed[open.index] ?? nearest(crossed.filter((cell) => cell !== undefined));
  }

  #crossing(ray: Ray, index: number): Cell | undefined {
    const plane = new Plane().setFromNormalAndCoplanarPoint(DIRECTIONS[this.axis], this.centreOfSlice(index));
    const hit = ray.intersectPlane(plane, new Vector3());
    if (!hit) return undefined;
    const along = (axis: Axis): number => Math.round(hit.dot(DIRECTIONS[axis]) / this.#pitch(axis) + this.#middle);
    const point = { x: along("x"), y: along("y"), z: along("z") };
    return isOnBoard(this.shape, point) ? cellAt(this.shape, point) : undefined;
  }

  get #middle(): number {
    return (this.shape.width - 1) / 2;
  }

  #pitch(axis: Axis): number {
    return axis === this.axis ? this.gap : 1;
  }
}
