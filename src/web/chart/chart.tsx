import type { VNode } from "preact";
import { itemAt } from "../../lib/list.ts";
import { dateOf } from "../game-row/words.ts";
import "./chart.css";

interface ChartProps {
  readonly title: string;
  /** Two or more, oldest first. */
  readonly points: readonly { readonly figure: number; readonly endedAt: number; readonly estimated: boolean }[];
  /** Drawn as a dashed line. */
  readonly average?: number;
  describe(figures: readonly number[]): string;
}

/** Games are evenly spaced, or an evening's worth would hide behind one dot. */
export function Chart({ title, points, average, describe }: ChartProps): VNode {
  const figures = points.map(({ figure }) => figure);
  const [lowest, highest] = [Math.min(...figures), Math.max(...figures)];
  const last = points.length - 1;
  const heightOf = (figure: number): number => (highest === lowest ? 0.5 : (highest - figure) / (highest - lowest));
  const places = figures.map((figure, index) => `${index} ${heightOf(figure)}`);
  return (
    <figure class="line-chart">
      <figcaption class="field-label">{title}</figcaption>
      <div class="line-chart-scale note" aria-hidden="true">
        <span>{highest}</span>
        <span>{lowest}</span>
      </div>
      <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none" role="img" aria-label={describe(figures)}>
        {average !== undefined && <path class="line-chart-average" d={`M0 ${heightOf(average)}H${last}`} />}
        <path class="line-chart-line" d={`M${places.join("L")}`} />
        <path class="line-chart-dots" d={places.map((place) => `M${place}h0`).join("")} />
      </svg>
      <div class="line-chart-dates note">
        <span>{dateOf(itemAt(points, 0))}</span>
        <span>{dateOf(itemAt(points, last))}</span>
      </div>
    </figure>
  );
}
