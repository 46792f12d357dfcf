import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pointOf } from "../../games/gomoku/geometry.ts";
import { range } from "../../lib/list.ts";
import { ICONS, IconButton } from "../kit/icon.tsx";
import { CellGrid, type CellGridProps } from "./cell-grid.tsx";
import { BOARD_ICONS } from "./glyphs.tsx";
import { t } from "./messages/words.ts";
import type { ViewProps } from "./props.ts";
import { AXES, type Axis, coordinateName, PLANES } from "./slice.ts";
import { SliceArt } from "./slice-art.tsx";
import "./slice-view.css";

/** From this side up, a phone's cells are smaller than a fingertip. */
const SMALLEST_TO_MAGNIFY = 11;
/** From this side up, a phone has no room to name every row and column. */
const SMALLEST_CROWDED = 16;

/** The slice through the cursor, on which the game is played, and the buttons that choose it. */
export function SliceView(props: Omit<CellGridProps, "isMagnified">): VNode {
  const { boardView, aim } = props;
  const { width: side, depth } = boardView.geometry;
  const [isMagnified, setMagnified] = useState(false);
  const { across, up } = PLANES[aim.slice.axis];
  return (
    <div class="gomoku-slice">
      <div class="gomoku-frame">
        <div class="gomoku-board" data-magnified={isMagnified} data-crowded={side >= SMALLEST_CROWDED && !isMagnified}>
          <div class="gomoku-sheet">
            <Coordinates boardView={boardView} aim={aim} axis={up} edge="left" />
            <Coordinates boardView={boardView} aim={aim} axis={across} edge="bottom" />
            <div class="gomoku-field">
              <SliceArt boardView={boardView} aim={aim} slice={aim.slice} />
              <CellGrid {...props} isMagnified={isMagnified} />
            </div>
          </div>
        </div>
      </div>
      <div class="gomoku-slice-tools">
        {depth > 1 && <SliceStepper boardView={boardView} aim={aim} />}
        {depth > 1 && <AxisChoice boardView={boardView} aim={aim} />}
        {side >= SMALLEST_TO_MAGNIFY && (
          <IconButton
            shape={BOARD_ICONS.zoomIn}
            label={t().magnify}
            kind="small gomoku-magnify"
            aria-pressed={isMagnified}
            onClick={() => setMagnified(!isMagnified)}
          />
        )}
      </div>
    </div>
  );
}

function Coordinates({
  boardView,
  aim,
  axis,
  edge,
}: ViewProps & { readonly axis: Axis; readonly edge: string }): VNode {
  const current = aim.target === undefined ? undefined : pointOf(boardView.geometry, aim.target)[axis];
  return (
    <div class={`gomoku-coordinates ${edge}`} aria-hidden="true">
      {range(boardView.geometry.width).map((index) => (
        <span key={index} class={index === current ? "current" : undefined}>
          {coordinateName(axis, index)}
        </span>
      ))}
    </div>
  );
}

function SliceStepper({ boardView, aim }: ViewProps): VNode {
  const { axis, index } = aim.slice;
  return (
    <div class="gomoku-stepper">
      <IconButton
        shape={ICONS.previous}
        label={t().previousSlice}
        kind="small quiet"
        disabled={index === 0}
        onClick={() => aim.showSlice(index - 1)}
      />
      <p>
        <span>{t().sliceKinds[axis]}</span> <b>{coordinateName(axis, index)}</b>
      </p>
      <IconButton
        shape={ICONS.next}
        label={t().nextSlice}
        kind="small quiet"
        disabled={index === boardView.geometry.depth - 1}
        onClick={() => aim.showSlice(index + 1)}
      />
    </div>
  );
}

function AxisChoice({ aim }: ViewProps): VNode {
  return (
    <div class="gomoku-axes segments" role="radiogroup" aria-label={t().cut}>
      {AXES.map((axis) => (
        <label key={axis} class="segment" data-checked={axis === aim.slice.axis} title={t().cuts[axis]}>
          <input
            class="covering-input"
            type="radio"
            name="gomoku-axis"
            aria-label={t().cuts[axis]}
            checked={axis === aim.slice.axis}
            onChange={() => aim.cutAlong(axis)}
          />
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={BOARD_ICONS.faces[axis]} class="face" />
            <path d={BOARD_ICONS.cube} />
          </svg>
        </label>
      ))}
    </div>
  );
}
