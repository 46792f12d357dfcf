import { type Cell, type Geometry, pointOf } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/state.ts";
import { range } from "../../lib/list.ts";
import type { Player } from "./board.ts";

export const AXES = ["x", "y", "z"] as const;
export type Axis = (typeof AXES)[number];

/** A player's cheapest paths between the two faces at the ends of an axis. */
export interface Crossing {
  readonly player: Player;
  readonly axis: Axis;
  /**
   * A stage for each stone that is missing, with the cells that could take it. Every cheapest path uses one cell of
   * each stage, so a stage of one cell is a bottleneck. Absent where the way is shut.
   */
  readonly stages: readonly (readonly Cell[])[] | undefined;
}

const WALL = -2;
const UNREACHED = 0x7fff;

/** The cube with a wall around it, so that a step needs no check for an edge. Its own cells are called sites. */
export class WalledCube {
  readonly #holders: Int8Array;
  readonly #siteOfCell: Int32Array;
  readonly #steps: Int32Array;
  readonly #faces: Record<Axis, { near: number[]; far: number[] }>;
  readonly #fromNear: Int16Array;
  readonly #fromFar: Int16Array;

  constructor(geometry: Geometry, stones: Int8Array) {
    const side = geometry.width + 2;
    this.#holders = new Int8Array(side ** 3).fill(WALL);
    this.#siteOfCell = new Int32Array(geometry.cellCount);
    this.#steps = Int32Array.of(1, -1, side, -side, side * side, -side * side);
    this.#faces = { x: { near: [], far: [] }, y: { near: [], far: [] }, z: { near: [], far: [] } };
    this.#fromNear = new Int16Array(side ** 3);
    this.#fromFar = new Int16Array(side ** 3);
    stones.forEach((holder, cell) => {
      const point = pointOf(geometry, cell);
      const site = point.x + 1 + side * (point.y + 1 + side * (point.z + 1));
      this.#siteOfCell[cell] = site;
      this.#holders[site] = holder;
      for (const axis of AXES) {
        if (point[axis] === 0) this.#faces[axis].near.push(site);
        if (point[axis] === geometry.width - 1) this.#faces[axis].far.push(site);
      }
    });
  }

  set(cell: Cell, holder: number): void {
    this.#holders[this.#siteOfCell[cell] ?? 0] = holder;
  }

  survey(player: Player, axis: Axis): Crossing {
    const fromNear = this.#fromNear;
    const fromFar = this.#fromFar;
    const siteOfCell = this.#siteOfCell;
    const holders = this.#holders;
    const { near, far } = this.#faces[axis];
    this.#measure(fromNear, near, player);
    const gaps = far.reduce((least, site) => Math.min(least, fromNear[site] ?? UNREACHED), UNREACHED);
    if (gaps === UNREACHED) return { player, axis, stages: undefined };
    this.#measure(fromFar, far, player);
    const stages = range(gaps).map((): Cell[] => []);
    for (let cell = 0; cell < siteOfCell.length; cell++) {
      const site = siteOfCell[cell] ?? 0;
      const stage = (fromNear[site] ?? UNREACHED) - 1;
      if (holders[site] === EMPTY && stage + (fromFar[site] ?? UNREACHED) === gaps) stages[stage]?.push(cell);
    }
    return { player, axis, stages };
  }

  /** For each site, the fewest free cells on a way to it from the face, its own included. */
  #measure(distances: Int16Array, face: readonly number[], player: Player): void {
    const holders = this.#holders;
    const steps = this.#steps;
    distances.fill(UNREACHED);
    let wave: number[] = [];
    let nextWave: number[] = [];
    let gaps = 0;
    const reach = (site: number): void => {
      if (holders[site] === EMPTY) {
        distances[site] = gaps + 1;
        nextWave.push(site);
      } else if (holders[site] === player) {
        distances[site] = gaps;
        wave.push(site);
      }
    };
    face.forEach(reach);
    for (; wave.length + nextWave.length > 0; gaps++) {
      for (let index = 0; index < wave.length; index++) {
        for (let side = 0; side < steps.length; side++) {
          const site = (wave[index] ?? 0) + (steps[side] ?? 0);
          if (distances[site] === UNREACHED) reach(site);
        }
      }
      [wave, nextWave] = [nextWave, []];
    }
  }
}
