import { type Cell, cellsBeside } from "../../games/battleship/grid.ts";
import type { BentShip } from "../../games/battleship/ship.ts";
import type { Point } from "../kit/drag.ts";
import { centreOf, UNIT } from "./canvas.ts";
import { cornerOf } from "./ship-position.ts";

const EAST: Point = { x: 1, y: 0 };
/** How far from a corner its curve begins. */
const ROUNDING = 4;
/** How far behind the middle of its cell the bow begins to narrow. */
const SHOULDER = 7;

/** A bent ship, about the middle of its first cell. */
export interface BentHull {
  readonly masts: readonly Point[];
  /** The mast at one end, and the way that it points. Four masts in a square have none. */
  readonly bow: { readonly at: Point; readonly heading: Point } | undefined;
}

export function hullOf(ship: BentShip): BentHull {
  const origin = centreOf(cornerOf(ship.cell));
  const middleOf = (cell: Cell): Point => moved(centreOf(cornerOf(cell)), origin, -1);
  const joinedTo = (cell: Cell): Cell[] => cellsBeside(cell).filter((other) => ship.masts.includes(other));
  const masts = ship.masts.map(middleOf);
  const end = ship.masts.findLast((cell) => joinedTo(cell).length === 1);
  const [neck] = end === undefined ? [] : joinedTo(end);
  if (end === undefined || neck === undefined) return { masts, bow: undefined };
  const { x, y } = moved(middleOf(end), middleOf(neck), -1);
  return { masts, bow: { at: middleOf(end), heading: { x: x / UNIT, y: y / UNIT } } };
}

/** An SVG path that goes clockwise round the masts, `halfBeam` from their middles, and comes to a point `reach` past the bow's. */
export function outlineOf({ masts, bow }: BentHull, halfBeam: number, reach: number): string {
  const hasMast = (point: Point): boolean => masts.some((mast) => isSame(mast, point));
  const start: Point = { x: 0, y: 0 };
  let [mast, heading] = [start, EAST];
  let path = "";
  do {
    const [left, right] = [leftOf(heading), moved(start, leftOf(heading), -1)];
    const ahead = moved(mast, heading, UNIT);
    const side = moved(mast, left, halfBeam);
    if (!hasMast(ahead)) {
      const atBow = bow && isSame(mast, bow.at) ? bow.heading : start;
      if (isSame(heading, atBow)) path += bowCurves(mast, heading, halfBeam, reach);
      // The bow's curves stand for both of its corners.
      else if (!isSame(left, atBow)) path += corner(moved(side, heading, halfBeam), heading, right);
      heading = right;
    } else if (hasMast(moved(ahead, left, UNIT))) {
      path += corner(moved(side, heading, UNIT - halfBeam), heading, left);
      [mast, heading] = [moved(ahead, left, UNIT), left];
    } else {
      mast = ahead;
    }
  } while (!isSame(mast, start) || !isSame(heading, EAST));
  return `M${path.slice(1)}z`;
}

function corner(point: Point, from: Point, to: Point): string {
  return `L${write(moved(point, from, -ROUNDING))}Q${write(point)} ${write(moved(point, to, ROUNDING))}`;
}

function bowCurves(mast: Point, heading: Point, halfBeam: number, reach: number): string {
  const at = (along: number, across: number): string =>
    write(moved(moved(mast, heading, along), leftOf(heading), across));
  const cheek = reach / 2;
  return `L${at(-SHOULDER, halfBeam)}Q${at(cheek, halfBeam)} ${at(reach, 0)}Q${at(cheek, -halfBeam)} ${at(-SHOULDER, -halfBeam)}`;
}

export function moved(point: Point, way: Point, distance: number): Point {
  return { x: point.x + way.x * distance, y: point.y + way.y * distance };
}

function leftOf({ x, y }: Point): Point {
  return { x: y, y: -x };
}

function isSame(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

function write({ x, y }: Point): string {
  return `${x} ${y}`;
}
