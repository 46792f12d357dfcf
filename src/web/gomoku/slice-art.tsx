import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell, Geometry } from "../../games/gomoku/geometry.ts";
import { range } from "../../lib/list.ts";
import { Annotations, Shape, Stone, translationTo, UNIT, viewBoxOf } from "./glyphs.tsx";
import type { Link } from "./links.ts";
import type { ViewProps } from "./props.ts";
import { isInSlice, type Slice, spotOf } from "./slice.ts";

interface SliceArtProps extends ViewProps {
  readonly slice: Slice;
  readonly isMiniature?: boolean;
}

/** The picture of one slice, at full size or in miniature. */
export function SliceArt({ boardView, aim, slice, isMiniature = false }: SliceArtProps): VNode {
  const { geometry, placements, goalCells, goalLinks, isWon } = boardView;
  const holds = (cell: Cell): boolean => isInSlice(geometry, slice, cell);
  const holdsLink = ({ from, to }: Link): boolean => holds(from) && holds(to);
  const locate = (cell: Cell): string => translationTo(spotOf(geometry, slice.axis, cell));

  function trace(links: readonly Link[]): string {
    const centre = (cell: Cell): string => {
      const { left, top } = spotOf(geometry, slice.axis, cell);
      return `${left * UNIT} ${top * UNIT}`;
    };
    return links.map(({ from, to }) => `M${centre(from)}L${centre(to)}`).join("");
  }

  const ruling = useMemo(() => <Ruling geometry={geometry} />, [geometry]);
  const stones = useMemo(
    () => (
      <g>
        <path class="gomoku-goal" d={trace(goalLinks.filter(holdsLink))} />
        {placements
          .filter(({ cell }) => holds(cell))
          .map(({ seat, cell }) => (
            <g key={cell} transform={locate(cell)} class={isWon && !goalCells.has(cell) ? "gomoku-aside" : undefined}>
              {goalCells.has(cell) && <circle class="gomoku-halo" r={UNIT / 2} />}
              {isMiniature ? <Shape seat={seat} kind="body" /> : <Stone seat={seat} />}
            </g>
          ))}
      </g>
    ),
    [boardView, slice.axis, slice.index],
  );
  // A guide that leaves the slice shows in each of the others as the cell where it passes through.
  const crossings = aim.guides.flatMap((guide) => (holdsLink(guide) ? [] : guide.cells.filter(holds)));

  return (
    <svg class="gomoku-art" viewBox={viewBoxOf(geometry.width)} aria-hidden="true">
      {ruling}
      <path class="gomoku-guides" d={trace(aim.guides.filter(holdsLink))} />
      <path class="gomoku-crossings" d={trace(crossings.map((cell) => ({ from: cell, to: cell })))} />
      {stones}
      <Annotations boardView={boardView} aim={aim} locate={(cell) => (holds(cell) ? locate(cell) : undefined)} />
    </svg>
  );
}

/** A cube's slice is ruled into cells. A flat board is ruled as for Go, with the stones on the crossings. */
function Ruling({ geometry: { width: side, depth } }: { readonly geometry: Geometry }): VNode {
  const isFlat = depth === 1;
  const start = isFlat ? 0 : -UNIT / 2;
  const length = (isFlat ? side - 1 : side) * UNIT;
  const offsets = isFlat ? range(side) : range(side - 1).map((index) => index + 0.5);
  const lines = offsets.map((offset) => `M${start} ${offset * UNIT}h${length}M${offset * UNIT} ${start}v${length}`);
  return (
    <g class="gomoku-ruling">
      <path d={lines.join("")} />
      {isFlat && <rect width={length} height={length} />}
      {starPoints(side).map(([left, top]) => (
        <circle key={`${left} ${top}`} cx={left * UNIT} cy={top * UNIT} r="1.5" />
      ))}
    </g>
  );
}

const SMALLEST_WITH_STARS = 13;
const STAR_INSET = 3;

/** Dots that help the eye to find its place on a large board. */
function starPoints(side: number): [number, number][] {
  if (side < SMALLEST_WITH_STARS) return [];
  const insets = [STAR_INSET, side - 1 - STAR_INSET];
  const points = insets.flatMap((left) => insets.map((top): [number, number] => [left, top]));
  const middle = (side - 1) / 2;
  return Number.isInteger(middle) ? [...points, [middle, middle]] : points;
}
