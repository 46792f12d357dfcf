import {
  BufferGeometry,
  DoubleSide,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Vector3,
} from "three";
import { range } from "../../../games/list.ts";
import { DIRECTIONS, type Lattice } from "./lattice.ts";

/** In a larger cube, the rulings of the closed slices would add up to a fog. */
const LARGEST_FULLY_RULED = 7;

/** The way that a plate faces before it is turned. */
const FACING = new Vector3(0, 0, 1);

const seeThrough = (opacity: number): { transparent: true; opacity: number; depthWrite: false } => ({
  transparent: true,
  opacity,
  depthWrite: false,
});

function rulingOf(side: number, offsets: readonly number[]): BufferGeometry {
  const edge = side / 2;
  return new BufferGeometry().setFromPoints(
    offsets.flatMap((offset) => [
      new Vector3(offset, -edge),
      new Vector3(offset, edge),
      new Vector3(-edge, offset),
      new Vector3(edge, offset),
    ]),
  );
}

/** The shelves that the stones sit in: a glass one for each slice, and a wooden one for the slice that is open. */
export class Plates extends Group {
  readonly #wood = new MeshBasicMaterial({ ...seeThrough(0.62), side: DoubleSide, forceSinglePass: true });
  readonly #glass = new MeshBasicMaterial({ ...seeThrough(0.07), side: DoubleSide, forceSinglePass: true });
  readonly #openLines = new LineBasicMaterial(seeThrough(0.85));
  readonly #rims = new LineBasicMaterial(seeThrough(0.4));
  readonly #closedLines = new LineBasicMaterial(seeThrough(0.11));
  readonly #open = new Group();
  readonly #closed: Group[];

  constructor(side: number) {
    super();
    const sheet = new PlaneGeometry(side, side);
    const rim = rulingOf(side, [-side / 2, side / 2]);
    const ruling = rulingOf(
      side,
      range(side + 1).map((line) => line - side / 2),
    );
    this.#open.add(new Mesh(sheet, this.#wood), new LineSegments(ruling, this.#openLines));
    this.#closed = range(side).map(() => {
      const plate = new Group().add(new LineSegments(rim, this.#rims));
      if (side > LARGEST_FULLY_RULED) return plate;
      return plate.add(new Mesh(sheet, this.#glass), new LineSegments(ruling, this.#closedLines));
    });
    if (side > LARGEST_FULLY_RULED) this.#rims.opacity = Math.min(this.#rims.opacity, 4 / side);
    this.add(this.#open, ...this.#closed);
  }

  paint(wood: string, lines: string): void {
    for (const material of [this.#wood, this.#glass]) material.color.set(wood);
    for (const material of [this.#openLines, this.#rims, this.#closedLines]) material.color.set(lines);
  }

  arrange(lattice: Lattice, openIndex: number): void {
    function put(plate: Group, index: number): void {
      plate.position.copy(lattice.centreOfSlice(index));
      plate.quaternion.setFromUnitVectors(FACING, DIRECTIONS[lattice.axis]);
    }
    put(this.#open, openIndex);
    this.#closed.forEach((plate, index) => {
      put(plate, index);
      plate.visible = index !== openIndex;
    });
  }
}
