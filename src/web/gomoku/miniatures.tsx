import type { TargetedMouseEvent, VNode } from "preact";
import type { Cell } from "../../games/gomoku/geometry.ts";
import { range } from "../../lib/list.ts";
import { t } from "./messages/words.ts";
import type { ViewProps } from "./props.ts";
import { cellInSlice, coordinateName } from "./slice.ts";
import { SliceArt } from "./slice-art.tsx";
import "./miniatures.css";

const MOST_IN_ONE_STRIP = 15;
/** In pixels. A miniature with smaller cells only chooses its slice. */
const SMALLEST_CELL_TO_AIM_AT = 24;

/** Every slice along the chosen axis, side by side. They are laid out as a strip, two rows or a block, as the room allows. */
export function Miniatures({ boardView, aim, onTap }: ViewProps & { onTap(cell: Cell): void }): VNode {
  const count = boardView.geometry.depth;
  const { axis } = aim.slice;
  const stripRows = Math.ceil(count / MOST_IN_ONE_STRIP);
  const blockColumns = Math.ceil(Math.sqrt(count));
  const counts = {
    "--strip-columns": Math.ceil(count / stripRows),
    "--strip-rows": stripRows,
    "--double-columns": Math.ceil(count / 2),
    "--block-columns": blockColumns,
    "--block-rows": Math.ceil(count / blockColumns),
  };

  function cellUnder(
    { currentTarget, offsetX, offsetY }: TargetedMouseEvent<HTMLElement>,
    index: number,
  ): Cell | undefined {
    const cellWidth = currentTarget.clientWidth / count;
    const spot = { left: Math.floor(offsetX / cellWidth), top: Math.floor(offsetY / cellWidth) };
    const isOnCell = [spot.left, spot.top].every((place) => place >= 0 && place < count);
    return isOnCell && cellWidth >= SMALLEST_CELL_TO_AIM_AT
      ? cellInSlice(boardView.geometry, { axis, index }, spot)
      : undefined;
  }

  function click(event: TargetedMouseEvent<HTMLElement>, index: number): void {
    // The arrow keys click a radio button too, with a count of 0.
    const cell = event.detail > 0 ? cellUnder(event, index) : undefined;
    if (cell !== undefined) onTap(cell);
  }

  return (
    <div class="gomoku-miniatures" role="radiogroup" aria-label={t().allSlices} style={counts}>
      <div>
        {range(count).map((index) => (
          <label key={index} class="gomoku-miniature" data-checked={index === aim.slice.index}>
            <SliceArt boardView={boardView} aim={aim} slice={{ axis, index }} isMiniature />
            <span aria-hidden="true">{coordinateName(axis, index)}</span>
            <input
              class="covering-input"
              type="radio"
              name="gomoku-slice"
              aria-label={`${t().sliceKinds[axis]} ${coordinateName(axis, index)}`}
              checked={index === aim.slice.index}
              onChange={() => aim.showSlice(index)}
              onClick={(event) => click(event, index)}
              onPointerMove={(event) => event.pointerType === "mouse" && aim.hover(cellUnder(event, index))}
              onPointerLeave={() => aim.hover(undefined)}
            />
          </label>
        ))}
      </div>
    </div>
  );
}
