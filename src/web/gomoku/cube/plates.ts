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
import { range } from "../../../lib/list.ts";
import { DIRECTIONS, type Lattice } from "./lattice.ts";

/** In a larger cube, the rulings of the closed slices would add up to a fog. */
const LARGEST_FULLY_RULED = 7;

/** The way that a plate faces before it is turned. */
const FACING = new Vector3(0, 0, 1);

/** In pixels. */
const ROOMY_CELL_WIDTH = 28;

const SEE_THROUGH = { transparent: true, depthWrite: false };
const SHEET = { ...SEE_THROUGH, side: DoubleSide, forceSinglePass: true };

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
  readonly #wood = new MeshBasicMaterial({ ...SHEET, opacity: 0.62 });
  readonly #glass = new MeshBasicMaterial({ ...SHEET, opacity: 0.07 });
  readonly #openLines = new LineBasicMaterial(SEE_THROUGH);
  readonly #rims = new LineBasicMaterial(SEE_THROUGH);
  readonly #closedLines = new LineBasicMaterial(SEE_THROUGH);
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
    this.add(this.#open, ...this.#closed);
  }

  paint(wood: string, lines: string): void {
    for (const material of [this.#wood, this.#glass]) material.color.set(wood);
    for (const material of [this.#openLines, this.#rims, this.#closedLines]) material.color.set(lines);
  }

  /** Lines are a pixel wide at any zoom, so they grow fainter as they crowd together. */
  thinLinesFor(cellWidth: number): void {
    const strength = Math.min(1, cellWidth / ROOMY_CELL_WIDTH);
    this.#openLines.opacity = 0.8 * strength;
    this.#rims.opacity = 0.45 * strength ** 0.75;
    this.#closedLines.opacity = 0.12 * strength;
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
