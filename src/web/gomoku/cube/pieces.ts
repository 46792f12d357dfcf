import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  Group,
  MeshBasicMaterial,
  MeshPhongMaterial,
  OctahedronGeometry,
  SphereGeometry,
  type Vector3,
} from "three";
import type { Seat } from "../../../games/game.ts";
import type { Cell, Geometry } from "../../../games/gomoku/geometry.ts";
import type { BoardView } from "../board-view.ts";
import type { Guide, Link } from "../links.ts";
import { Batch } from "./batch.ts";
import { type Lattice, STONE_RADIUS } from "./lattice.ts";

const FADED_OPACITY = 0.22;
const GLOSS = { shininess: 60, specular: 0x444444 };
/** In a larger cube a ball is a few pixels wide, and may be one of thousands. */
const LARGEST_WITH_FINE_BALLS = 12;

/** A ball, a diamond and a block, as the seats' marks are a circle, a diamond and a square. */
function solidsFor(side: number): BufferGeometry[] {
  const segments = side > LARGEST_WITH_FINE_BALLS ? 12 : 28;
  const edge = STONE_RADIUS * 1.5;
  return [
    new SphereGeometry(STONE_RADIUS, segments, segments * 0.75),
    new OctahedronGeometry(STONE_RADIUS * 1.3),
    new BoxGeometry(edge, edge, edge),
  ];
}

/** The stones, the rods through a winning row or path, and the guide lines. */
export class Pieces extends Group {
  readonly #seats: { readonly paints: MeshPhongMaterial[]; readonly solid: Batch; readonly faded: Batch }[];
  readonly #goalPaint = new MeshBasicMaterial();
  readonly #guidePaint = new MeshBasicMaterial();
  readonly #goalRods: Batch;
  readonly #guideRods: Batch;
  readonly #guideBeads: Batch;

  constructor({ width: side, cellCount, directions }: Geometry) {
    super();
    this.#seats = solidsFor(side).map((shape) => {
      const solid = new MeshPhongMaterial(GLOSS);
      const faded = new MeshPhongMaterial({ ...GLOSS, transparent: true, opacity: FADED_OPACITY, depthWrite: false });
      return {
        paints: [solid, faded],
        solid: new Batch(shape, solid, cellCount),
        faded: new Batch(shape, faded, cellCount),
      };
    });
    // The larger the cube, the smaller it is drawn, so thin things grow with it.
    const hair = 0.004 + side * 0.002;
    this.#goalRods = new Batch(new CylinderGeometry(0.08 + hair, 0.08 + hair, 1, 10), this.#goalPaint, cellCount);
    this.#guideRods = new Batch(new CylinderGeometry(hair, hair, 1, 6), this.#guidePaint, directions.length);
    this.#guideBeads = new Batch(new SphereGeometry(0.04 + hair, 8, 6), this.#guidePaint, directions.length * side);
    this.add(...this.#seats.flatMap(({ solid, faded }) => [solid, faded]));
    this.add(this.#goalRods, this.#guideRods, this.#guideBeads);
  }

  paint(colourOf: (seat: Seat) => string, goal: string, guide: string): void {
    this.#seats.forEach(({ paints }, seat) => {
      for (const paint of paints) paint.color.set(colourOf(seat));
    });
    this.#goalPaint.color.set(goal);
    this.#guidePaint.color.set(guide);
  }

  arrangeStones(lattice: Lattice, { placements, goalLinks }: BoardView, isFaded: (cell: Cell) => boolean): void {
    this.#seats.forEach(({ solid, faded }, seat) => {
      const cells = placements.filter((stone) => stone.seat === seat).map((stone) => stone.cell);
      solid.putAt(cells.filter((cell) => !isFaded(cell)).map((cell) => lattice.locate(cell)));
      faded.putAt(cells.filter(isFaded).map((cell) => lattice.locate(cell)));
    });
    this.#goalRods.span(endsOf(lattice, goalLinks));
  }

  arrangeGuides(lattice: Lattice, guides: readonly Guide[]): void {
    this.#guideRods.span(endsOf(lattice, guides));
    this.#guideBeads.putAt(guides.flatMap((guide) => guide.cells).map((cell) => lattice.locate(cell)));
  }
}

function endsOf(lattice: Lattice, links: readonly Link[]): [Vector3, Vector3][] {
  return links.map(({ from, to }) => [lattice.locate(from), lattice.locate(to)]);
}
