import type { VNode } from "preact";
import type { Series } from "../../api/history.ts";
import { itemAt } from "../../lib/list.ts";
import { dateOf } from "../game-row/words.ts";
import { t } from "./messages/catalogue.ts";

interface ChartProps {
  readonly title: string;
  /** Two or more, oldest first. */
  readonly points: Series["points"];
  readonly average: number;
}

/** Games are evenly spaced, or an evening's worth would hide behind one dot. The dashed line is the average. */
export function Chart({ title, points, average }: ChartProps): VNode {
  const figures = points.map(({ figure }) => figure);
  const [lowest, highest] = [Math.min(...figures), Math.max(...figures)];
  const last = points.length - 1;
  const heightOf = (figure: number): number => (highest === lowest ? 0.5 : (highest - figure) / (highest - lowest));
  const places = figures.map((figure, index) => `${index} ${heightOf(figure)}`);
  return (
    <figure class="history-chart">
      <figcaption class="field-label">{title}</figcaption>
      <div class="history-chart-scale note" aria-hidden="true">
        <span>{highest}</span>
        <span>{lowest}</span>
      </div>
      <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none" role="img" aria-label={t().oldestFirst(figures)}>
        <path class="history-chart-average" d={`M0 ${heightOf(average)}H${last}`} />
        <path class="history-chart-line" d={`M${places.join("L")}`} />
        <path class="history-chart-dots" d={places.map((place) => `M${place}h0`).join("")} />
      </svg>
      <div class="history-chart-dates note">
        <span>{dateOf(itemAt(points, 0))}</span>
        <span>{dateOf(itemAt(points, last))}</span>
      </div>
    </figure>
  );
}
