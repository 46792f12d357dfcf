import type { VNode } from "preact";
import { isMistake } from "../../../games/review.ts";
import { range, sum } from "../../../lib/list.ts";
import { t as shared } from "../../messages/shell.ts";
import type { Timeline } from "../timeline.ts";
import { t } from "./messages/catalogue.ts";
import type { OpenReview } from "./reviews.ts";

interface ChartProps {
  readonly review: OpenReview;
  readonly seats: number;
  readonly timeline: Timeline;
}

/** Each seat's standing as a band of its colour, the first seat's at the top. It is also a slider through the game. */
export function Chart({ review, seats, timeline }: ChartProps): VNode {
  const { history, step, goTo } = timeline;
  const steps = history.moves.length;
  const points = [...review.reviews];
  const latest = points.at(-1);
  // The bands grow as the review comes in, and at last run on through any closing steps that are not moves.
  const reach = review.percentDone === undefined ? steps : (latest?.[0] ?? 0);
  const lowerEdge = (standing: readonly number[], seat: number): number => sum(standing.slice(0, seat + 1));

  function edgeOf(seat: number): string {
    const turns = points.map(([at, { standing }]) => `${at} ${lowerEdge(standing, seat)}`);
    return `M0 ${(seat + 1) / seats} ${turns.join(" ")}H${reach}`;
  }

  return (
    <div class="chart">
      <svg viewBox={`0 0 ${steps} 1`} preserveAspectRatio="none" aria-hidden="true">
        <g opacity="0.62">
          {range(seats)
            .reverse()
            .map((seat) => (
              <path key={seat} d={`${edgeOf(seat)}V0H0z`} fill={`var(--seat-${seat})`} />
            ))}
        </g>
        <path class="chart-even" d={`M0 .5H${steps}`} />
        <path
          class="chart-edge"
          d={range(seats - 1)
            .map(edgeOf)
            .join("")}
        />
        {points
          .filter(([, move]) => isMistake(move))
          .map(([at, { standing, seat }]) => (
            <path key={at} class="chart-slip" d={`M${at} ${lowerEdge(standing, Math.min(seat, seats - 2))}h0`} />
          ))}
        <path class="chart-cursor" d={`M${step} 0v1`} />
      </svg>
      <input
        type="range"
        aria-label={t().chart}
        aria-valuetext={shared().history.position(step, steps)}
        max={steps}
        value={step}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
