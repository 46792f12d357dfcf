import { MathUtils, OrthographicCamera, type Ray, Raycaster, Vector2, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Lattice } from "./lattice.ts";

/** From the front, a little to the right and above: at these angles, stones seldom hide one another. */
const HOME = { azimuth: MathUtils.degToRad(24), elevation: MathUtils.degToRad(21) };
/** Well outside the largest cube with its layers spread. With no perspective it changes nothing else. */
const DISTANCE = 200;
/** In pixels, for the coordinates around the cube. */
const MARGIN = 17;
/** In pixels. A lower view gives all its height to the cube, and names only the layers. */
const CRAMPED_HEIGHT = 200;
const CRAMPED_MARGIN = 3;
const LEAST_ZOOM = 0.6;
const TURNING_SPEED = 0.6;

/** In pixels from the top left of the canvas. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** Has no perspective, so that every layer looks alike and a straight row is evenly spaced from any side. */
export class Camera extends OrthographicCamera {
  readonly controls: OrbitControls;
  readonly #size = new Vector2(1, 1);

  constructor(canvas: HTMLCanvasElement, side: number) {
    super();
    this.position.setFromSphericalCoords(DISTANCE, Math.PI / 2 - HOME.elevation, HOME.azimuth);
    this.controls = new OrbitControls(this, canvas);
    this.controls.minZoom = LEAST_ZOOM;
    this.controls.maxZoom = Math.max(2, side / 3);
    this.controls.maxTargetRadius = side;
  }

  /** Whether a pointer that moves turns the cube. */
  allowTurning(isAllowed: boolean): void {
    this.controls.rotateSpeed = isAllowed ? TURNING_SPEED : 0;
  }

  /** Frames the cube so that, unzoomed, it stays in view while it is turned about its upright axis. */
  frame(lattice: Lattice, width: number, height: number): void {
    const corner = lattice.locatePoint({ x: 0, y: 0, z: 0 });
    const reach = Math.hypot(Math.abs(corner.x) + 0.5, Math.abs(corner.z) + 0.5);
    const rise = (Math.abs(corner.y) + 0.25) * Math.cos(HOME.elevation) + reach * Math.sin(HOME.elevation);
    this.#size.set(width, height);
    const headroom = height / 2 - (this.isCramped ? CRAMPED_MARGIN : MARGIN);
    const cellWidth = Math.max(1, Math.min((width / 2 - MARGIN) / reach, headroom / rise));
    this.right = width / 2 / cellWidth;
    this.left = -this.right;
    this.top = height / 2 / cellWidth;
    this.bottom = -this.top;
    this.updateProjectionMatrix();
  }

  get isCramped(): boolean {
    return this.#size.y < CRAMPED_HEIGHT;
  }

  /** How many pixels wide a cell is. */
  get cellWidth(): number {
    return (this.#size.x * this.zoom) / (this.right - this.left);
  }

  pixelOf(position: Vector3): Pixel {
    const { x, y } = new Vector3().copy(position).project(this);
    return { x: ((1 + x) * this.#size.x) / 2, y: ((1 - y) * this.#size.y) / 2 };
  }

  rayThrough({ x, y }: Pixel): Ray {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / this.#size.x - 1, 1 - (2 * y) / this.#size.y), this);
    return caster.ray;
  }
}
