import type { VNode } from "preact";
import { CELLS } from "../../games/battleship/grid.ts";
import type { ShotDetail } from "../../games/battleship/review.ts";
import type { Mark } from "../../games/battleship/state.ts";
import { itemAt } from "../../lib/list.ts";
import { HALF, onCell, UNIT } from "./canvas.ts";
import { SignPicture } from "./marks.tsx";
import { t } from "./messages/catalogue.ts";

/** Only certainty is written as 0 or 100. */
export function percentOf(chance: number): number {
  const percent = Math.round(chance * 100);
  return chance === 0 || chance === 1 ? percent : Math.min(99, Math.max(1, percent));
}

interface HeatProps {
  readonly detail: ShotDetail;
  /** Before the shot. */
  readonly marks: readonly Mark[];
}

/** The colour runs up to the best chance on this grid, so an even opening shows its slopes too. */
export function HeatColours({ detail: { heat } }: Pick<HeatProps, "detail">): VNode {
  const hottest = Math.max(...heat);
  return (
    <g class="battleship-heat">
      {CELLS.filter((cell) => itemAt(heat, cell) > 0).map((cell) => (
        <rect
          key={cell}
          transform={onCell(cell)}
          x={-HALF}
          y={-HALF}
          width={UNIT}
          height={UNIT}
          fill-opacity={(itemAt(heat, cell) / hottest) ** 2}
        />
      ))}
    </g>
  );
}

export function HeatFigures({ detail: { heat }, marks }: HeatProps): VNode {
  return (
    <g class="battleship-chances">
      {CELLS.filter((cell) => marks[cell] === "unknown").map((cell) => (
        <text key={cell} transform={onCell(cell)}>
          {percentOf(itemAt(heat, cell))}
        </text>
      ))}
    </g>
  );
}

export function HeatLegend(): VNode {
  return (
    <ul class="battleship-legend">
      <li>
        <span class="battleship-scale" /> {t().review.chance}
      </li>
      <li>
        <SignPicture kind="last" /> {t().review.shot}
      </li>
      <li>
        <SignPicture kind="best" /> {t().review.best}
      </li>
    </ul>
  );
}
