import type { VNode } from "preact";
import { type BentShip, isStraight, type Ship } from "../../games/battleship/ship.ts";
import type { Point } from "../kit/drag.ts";
import { hullOf, moved, outlineOf } from "./bent-hull.ts";
import { centreOf, HALF, UNIT } from "./canvas.ts";
import { cornerOf, type Spot } from "./ship-position.ts";
import "./ship-art.css";

/** A ship from above, bow to the right. Each part is an SVG path. */
interface Plan {
  readonly hull: string;
  readonly deck: string;
  /** Planking, or the lines of a runway. */
  readonly seams: string;
  readonly barrels: string;
  readonly houses: string;
  /** In the owner's colour. */
  readonly roofs: string;
  readonly funnels: string;
}

function disc(x: number, radius: number, y = 0): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** Square at the back and rounded at the front, which is to the left if `length` is negative. */
function house(back: number, length: number, halfWidth: number): string {
  const bulge = Math.sign(length) * halfWidth;
  const side = length - bulge * 0.75;
  return `M${back} ${-halfWidth}h${side}c${bulge} 0 ${bulge} ${2 * halfWidth} 0 ${2 * halfWidth}h${-side}z`;
}

function twinGuns(breech: number, reach: number): string {
  return `M${breech} -1.2h${reach}M${breech} 1.2h${reach}`;
}

/** A rounded stern, straight sides, and a bow that takes `taper` to come to its point. */
function outline(stern: number, bow: number, halfBeam: number, taper: number): string {
  const shoulder = bow - taper;
  const cheek = bow - taper * 0.3;
  const quarter = stern + halfBeam;
  const port = `M${quarter} ${-halfBeam}H${shoulder}Q${cheek} ${-halfBeam} ${bow} 0`;
  const starboard = `Q${cheek} ${halfBeam} ${shoulder} ${halfBeam}H${quarter}`;
  return `${port}${starboard}Q${stern} ${halfBeam} ${stern} 0Q${stern} ${-halfBeam} ${quarter} ${-halfBeam}z`;
}

function aeroplane(nose: number, y: number): string {
  return `M${nose} ${y}l-2-.7-2-3h-1l.4 3-1.6.2-.8-1.2h-.7v3.4h.7l.8-1.2 1.6.2-.4 3h1l2-3z`;
}

const PATROL_BOAT: Plan = {
  hull: outline(-8.3, 8.8, 5.2, 10),
  deck: outline(-7, 6.8, 3.9, 8),
  seams: "M1 0h5",
  barrels: "",
  houses: house(-4.6, 7, 2.6),
  roofs: house(-3.3, 4.2, 1.5),
  funnels: "",
};

const PLANS: Readonly<Record<number, Plan>> = {
  2: {
    hull: outline(-8.3, 28.8, 6.2, 16),
    deck: outline(-6.9, 26.4, 4.8, 14),
    seams: "M-6-2H22M-6 2H22",
    barrels: "M18 0h5",
    houses: house(-3.5, 15.5, 3.2) + disc(17, 2.3),
    roofs: house(5.2, 5.2, 2),
    funnels: disc(0.6, 1.6),
  },
  3: {
    hull: outline(-8.3, 48.8, 6.9, 20),
    deck: outline(-6.9, 46.2, 5.5, 18),
    seams: "M-6-2.7H40M-6.5 0H45M-6 2.7H40",
    barrels: twinGuns(36, 5.5) + twinGuns(0, -4.8),
    houses: house(7.5, 21, 3.7) + house(31.2, 5.6, 2.8) + house(4.6, -5.6, 2.8),
    roofs: house(20.6, 6.2, 2.4),
    funnels: disc(11.4, 1.8) + disc(16.6, 1.8),
  },
  4: {
    hull: outline(-8.3, 68.8, 7.6, 24),
    deck: outline(-6.9, 66, 6.2, 22),
    seams: "M-6-3H59M-6.5 0H65M-6 3H59",
    barrels: twinGuns(56, 5.5) + twinGuns(45, 4.6) + twinGuns(2, -5.8),
    houses: house(11, 27, 4.3) + house(40, 6.2, 3.2) + house(51, 5.8, 2.9) + house(7.6, -6.4, 3.2),
    roofs: house(28.4, 7.6, 2.9),
    funnels: disc(16, 2.2) + disc(23, 2.2),
  },
  5: {
    hull: outline(-8.3, 88.8, 7.8, 20),
    deck: "M-6.4-3.8-2-6.4H70l12 3.8v5.2L70 6.4H-2l-4.4-2.6z",
    seams: "M-4 0h4m4 0h4M32 0h4m4 0h4m4 0h4m4 0h4M76 0h4M-1-5H70M-1 5H30M58 5H70",
    barrels: "",
    houses: "M35 3h16l3 2.2-3 2.2H35z",
    roofs: aeroplane(17, -1.8) + aeroplane(28, 1.4) + aeroplane(72, 0),
    funnels: disc(39, 1.2, 5.2) + disc(43, 1.2, 5.2),
  },
};

function straightPlan(length: number): Plan {
  return PLANS[length] ?? PATROL_BOAT;
}

/** Drawn as it lies: a gun on the bow, and a round house on every other mast. */
function bentPlan(ship: BentShip): Plan {
  const hull = hullOf(ship);
  const { masts, bow } = hull;
  const housed = masts.filter(({ x, y }) => x !== bow?.at.x || y !== bow.at.y);
  const turret = bow && moved(bow.at, bow.heading, -2.5);
  const discs = (points: readonly Point[], radius: number): string =>
    points.map(({ x, y }) => disc(x, radius, y)).join("");
  return {
    hull: outlineOf(hull, 7.4, 8.8),
    deck: outlineOf(hull, 6, 6.6),
    seams: outlineOf(hull, 4.7, 4.6),
    barrels: turret ? `M${turret.x} ${turret.y}l${bow.heading.x * 6} ${bow.heading.y * 6}` : "",
    houses: discs(housed, 3.7) + discs(turret ? [turret] : [], 2.6),
    roofs: discs(housed.slice(1), 2.4),
    funnels: discs(housed.slice(0, 1), 2),
  };
}

function ShipDrawing({ plan }: { readonly plan: Plan }): VNode {
  return (
    <>
      {Object.entries(plan).map(([part, path]) => (
        <path key={part} class={part} d={path} />
      ))}
    </>
  );
}

/** `outline` lets what is under the ship show, and `preview` is a ship not laid yet. */
export type ShipLook = "afloat" | "sunk" | "outline" | "preview";

interface ShipArtProps {
  readonly ship: Ship;
  readonly look: ShipLook;
  readonly isIllegal?: boolean;
  /** Where a pointer holds its top left corner, between cells. */
  readonly draggedTo?: Spot | undefined;
}

/** A ship on the water. It glides when it is moved or turned. */
export function ShipArt({ ship, look, isIllegal = false, draggedTo }: ShipArtProps): VNode {
  const { x, y } = centreOf(draggedTo ?? cornerOf(ship.cell));
  const transform = `translate(${x}px, ${y}px) rotate(${isStraight(ship) && ship.direction === "down" ? 90 : 0}deg)`;
  return (
    <g
      class="battleship-ship"
      style={{ transform }}
      data-look={look}
      data-illegal={isIllegal}
      data-dragged={!!draggedTo}
    >
      <ShipDrawing plan={isStraight(ship) ? straightPlan(ship.length) : bentPlan(ship)} />
    </g>
  );
}

/** A ship by itself, as wide as its box. A sunk one is struck out. */
export function ShipPicture({ length, look }: { readonly length: number; readonly look: ShipLook }): VNode {
  const width = length * UNIT;
  return (
    <svg class="battleship-picture" viewBox={`${-HALF} ${-HALF} ${width} ${UNIT}`} aria-hidden="true">
      <g class="battleship-ship" data-look={look}>
        <ShipDrawing plan={straightPlan(length)} />
        <path class="pips" d={`M0 0h${width - HALF}`} stroke-dasharray={`0 ${UNIT}`} />
      </g>
      {look === "sunk" && <path class="battleship-strike" d={`M-8 6l${width - 4} -12`} />}
    </svg>
  );
}
