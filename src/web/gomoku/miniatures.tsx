import type { VNode } from "preact";
import { range } from "../../games/list.ts";
import { t } from "./messages/words.ts";
import type { ViewProps } from "./props.ts";
import { coordinateName } from "./slice.ts";
import { SliceArt } from "./slice-art.tsx";
import "./miniatures.css";

const MOST_IN_ONE_STRIP = 14;

/** Every slice along the chosen axis, side by side. They are laid out as a strip or as a block, as the room allows. */
export function Miniatures({ sight, aim }: ViewProps): VNode {
  const count = sight.geometry.depth;
  const { axis } = aim.slice;
  const stripRows = Math.ceil(count / MOST_IN_ONE_STRIP);
  const blockColumns = Math.ceil(Math.sqrt(count));
  const counts = {
    "--strip-columns": Math.ceil(count / stripRows),
    "--strip-rows": stripRows,
    "--block-columns": blockColumns,
    "--block-rows": Math.ceil(count / blockColumns),
  };
  return (
    <div class="gomoku-miniatures" role="radiogroup" aria-label={t().allSlices} style={counts}>
      <div>
        {range(count).map((index) => (
          <label key={index} class="gomoku-miniature">
            <SliceArt sight={sight} aim={aim} slice={{ axis, index }} isMiniature />
            <span aria-hidden="true">{coordinateName(axis, index)}</span>
            <input
              class="covering-input"
              type="radio"
              name="gomoku-slice"
              aria-label={`${t().sliceKinds[axis]} ${coordinateName(axis, index)}`}
              checked={index === aim.slice.index}
              onChange={() => aim.showSlice(index)}
            />
          </label>
        ))}
      </div>
    </div>
  );
}
