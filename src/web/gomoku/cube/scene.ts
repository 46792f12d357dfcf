import { DirectionalLight, HemisphereLight, MathUtils, Scene, WebGLRenderer } from "three";
import type { Cell, Point } from "../../../games/gomoku/geometry.ts";
import type { BoardView } from "../board-view.ts";
import type { Guide } from "../links.ts";
import { isInSlice, type Slice } from "../slice.ts";
import { Camera, type Pixel } from "./camera.ts";
import { Lattice } from "./lattice.ts";
import { Pieces } from "./pieces.ts";
import { Plates } from "./plates.ts";

export interface Display {
  readonly boardView: BoardView;
  readonly slice: Slice;
  readonly guides: readonly Guide[];
  readonly isSpread: boolean;
  readonly isFaded: boolean;
}

const SPREADING_MILLISECONDS = 260;
const MOST_PIXEL_RATIO = 2;
const CLOSED_GAP = 1.15;
const WIDEST_GAP = 3;

/** Wide enough for each layer of a small cube to clear the next. A large one would grow too tall to see. */
function spreadGap(side: number): number {
  return Math.min(WIDEST_GAP, side / 2 + 0.25);
}

/** The cube in WebGL. It draws a frame when something has changed, and otherwise costs nothing. */
export class CubeScene {
  readonly camera: Camera;

  readonly #canvas: HTMLCanvasElement;
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #plates: Plates;
  readonly #pieces: Pieces;
  readonly #resizing = new ResizeObserver(() => this.#resize());
  readonly #onDrawn: () => void;
  #display: Display;
  #lattice: Lattice;
  #spreading = { from: 0, since: -Infinity };
  #stonesAreStale = true;
  #requestedFrame: number | undefined;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, display: Display, onDrawn: () => void) {
    const { geometry } = display.boardView;
    this.#canvas = canvas;
    this.#display = display;
    this.#onDrawn = onDrawn;
    this.#lattice = new Lattice(geometry, display.slice.axis, CLOSED_GAP);
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.setClearAlpha(0);
    this.#plates = new Plates(geometry.width);
    this.#pieces = new Pieces(geometry);
    this.camera = new Camera(canvas, geometry.width);

    // The lamp travels with the camera, so that no side of the cube is in the dark.
    const lamp = new DirectionalLight(0xffffff, 2.1);
    lamp.position.set(-0.5, 0.8, 1);
    this.camera.add(lamp, lamp.target);
    this.#scene.add(this.camera, new HemisphereLight(0xffffff, 0x777777, 1.7), this.#plates, this.#pieces);

    this.camera.controls.addEventListener("change", () => this.#requestFrame());
    canvas.addEventListener("webglcontextrestored", () => this.#requestFrame());
    this.#resizing.observe(canvas);
  }

  show(display: Display): void {
    const before = this.#display;
    this.#display = display;
    if (display.isSpread !== before.isSpread && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#spreading = { from: this.#lattice.gap, since: performance.now() };
    }
    this.#stonesAreStale ||=
      display.boardView !== before.boardView ||
      display.isFaded !== before.isFaded ||
      display.slice.index !== before.slice.index;
    this.#requestFrame();
  }

  /** Takes its colours from the page's theme. */
  paint(): void {
    const colourOf = (token: string): string => {
      this.#canvas.style.color = `var(${token})`;
      return getComputedStyle(this.#canvas).color;
    };
    this.#plates.paint(colourOf("--gomoku-plate"), colourOf("--gomoku-plate-line"));
    this.#pieces.paint((seat) => colourOf(`--seat-${seat}`), colourOf("--highlight"), colourOf("--gomoku-guide"));
    this.#requestFrame();
  }

  /** Faded stones let the pointer through. */
  cellAt(pixel: Pixel): Cell | undefined {
    const { boardView, slice } = this.#display;
    const solid = boardView.placements.map(({ cell }) => cell).filter((cell) => !this.#isFaded(cell));
    return this.#lattice.pick(this.camera.rayThrough(pixel), solid, slice);
  }

  pixelOf(point: Point): Pixel {
    return this.camera.pixelOf(this.#lattice.locatePoint(point));
  }

  dispose(): void {
    if (this.#requestedFrame !== undefined) cancelAnimationFrame(this.#requestedFrame);
    this.#resizing.disconnect();
    this.camera.controls.dispose();
    this.#renderer.dispose();
    // Frees every buffer at once. A browser allows a page only a few contexts.
    this.#renderer.forceContextLoss();
  }

  #isFaded(cell: Cell): boolean {
    const { boardView, slice, isFaded } = this.#display;
    if (boardView.goalCells.has(cell)) return false;
    return boardView.isWon || (isFaded && !isInSlice(boardView.geometry, slice, cell));
  }

  /** Resizing wipes a canvas, so it is drawn again at once. */
  #resize(): void {
    const { clientWidth, clientHeight } = this.#canvas;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.#renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, MOST_PIXEL_RATIO));
    this.#draw();
  }

  #requestFrame(): void {
    this.#requestedFrame ??= requestAnimationFrame(() => {
      this.#requestedFrame = undefined;
      this.#draw();
    });
  }

  #draw(): void {
    const { boardView, slice, guides, isSpread } = this.#display;
    const wantedGap = isSpread ? spreadGap(boardView.geometry.width) : CLOSED_GAP;
    const progress = MathUtils.smoothstep(performance.now() - this.#spreading.since, 0, SPREADING_MILLISECONDS);
    const gap = MathUtils.lerp(this.#spreading.from, wantedGap, progress);
    if (progress < 1) this.#requestFrame();

    if (this.#stonesAreStale || gap !== this.#lattice.gap || slice.axis !== this.#lattice.axis) {
      this.#lattice = new Lattice(boardView.geometry, slice.axis, gap);
      this.#plates.arrange(this.#lattice, slice.index);
      this.#pieces.arrangeStones(this.#lattice, boardView, (cell) => this.#isFaded(cell));
      this.#stonesAreStale = false;
    }
    this.#pieces.arrangeGuides(this.#lattice, guides);
    this.camera.frame(this.#lattice, this.#canvas.clientWidth, this.#canvas.clientHeight);
    this.#plates.thinLinesFor(this.camera.cellWidth);
    this.#renderer.render(this.#scene, this.camera);
    this.#onDrawn();
  }
}
