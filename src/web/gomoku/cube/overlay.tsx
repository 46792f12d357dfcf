import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { type Cell, type Point, pointOf } from "../../../games/gomoku/geometry.ts";
import { itemAt, range } from "../../../lib/list.ts";
import { Annotations, UNIT } from "../glyphs.tsx";
import type { ViewProps } from "../props.ts";
import { AXES, type Axis, coordinateName, PLANES } from "../slice.ts";
import type { Pixel } from "./camera.ts";
import type { CubeScene } from "./scene.ts";

interface OverlayProps extends ViewProps {
  readonly scene: CubeScene;
  /** Counts the frames drawn, so that the overlay keeps up with the camera. */
  readonly frames: Signal<number>;
}

/** All in pixels. */
const LABEL_SPACING = 15;
const LABEL_OFFSET = 10;
const SMALLEST_MARK = 11;

/** The coordinates and marks over the canvas: crisp at any size, and never hidden behind a stone. */
export function Overlay({ boardView, aim, scene, frames }: OverlayProps): VNode | null {
  if (frames.value === 0) return null;
  const { geometry } = boardView;
  const current = pointOf(geometry, aim.target ?? aim.cursor);
  const scale = Math.max(SMALLEST_MARK, scene.camera.cellWidth) / UNIT;
  const labelledAxes: readonly Axis[] = scene.camera.isCramped ? ["z"] : AXES;

  function locate(cell: Cell): string {
    const { x, y } = scene.pixelOf(pointOf(geometry, cell));
    return `translate(${x} ${y}) scale(${scale})`;
  }

  return (
    <svg class="gomoku-overlay" aria-hidden="true">
      {labelledAxes.flatMap((axis) => {
        const highlighted = aim.target !== undefined || axis === aim.slice.axis ? current[axis] : undefined;
        return labelsAlong(scene, geometry.width, axis, aim.slice.axis, highlighted).map(({ index, x, y }) => (
          <text key={`${axis}${index}`} x={x} y={y} class={index === highlighted ? "label current" : "label"}>
            {coordinateName(axis, index)}
          </text>
        ));
      })}
      <Annotations boardView={boardView} aim={aim} locate={locate} />
    </svg>
  );
}

/** As many of an axis's coordinates as fit along its outermost edge: the leftmost for layers, else the lowest. */
function labelsAlong(
  scene: CubeScene,
  side: number,
  axis: Axis,
  cut: Axis,
  highlighted: number | undefined,
): (Pixel & { readonly index: number })[] {
  const { across, up } = PLANES[axis];
  // Plates reach half a cell past the stones, but not along the axis that they are stacked on.
  const boundsOf = (other: Axis): number[] => (other === cut ? [0, side - 1] : [-0.5, side - 0.5]);
  const middle = (side - 1) / 2;
  const centre: Point = { x: middle, y: middle, z: middle };
  const edges = boundsOf(across).flatMap((first) =>
    boundsOf(up).map((second): Point => ({ ...centre, [across]: first, [up]: second })),
  );

  const origin = scene.pixelOf(centre);
  const next = scene.pixelOf({ ...centre, [axis]: middle + 1 });
  const pitch = Math.hypot(next.x - origin.x, next.y - origin.y);
  if (pitch * side < 2 * LABEL_SPACING) return [];
  const normal = { x: (origin.y - next.y) / pitch, y: (next.x - origin.x) / pitch };
  const sense = (axis === "z" ? -normal.x : normal.y) < 0 ? -1 : 1;
  const outwardness = (point: Point): number => {
    const { x, y } = scene.pixelOf(point);
    return sense * (x * normal.x + y * normal.y);
  };
  const edge = itemAt(
    edges.toSorted((first, second) => outwardness(second) - outwardness(first)),
    0,
  );

  const stride = Math.ceil(LABEL_SPACING / pitch);
  const isClear = (index: number): boolean => Math.abs(index - (highlighted ?? Infinity)) >= stride;
  return range(side)
    .filter((index) => index === highlighted || (index % stride === 0 && isClear(index)))
    .map((index) => {
      const { x, y } = scene.pixelOf({ ...edge, [axis]: index });
      return { index, x: x + sense * normal.x * LABEL_OFFSET, y: y + sense * normal.y * LABEL_OFFSET };
    });
}
