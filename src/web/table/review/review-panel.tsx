import type { VNode } from "preact";
import type { Grade } from "../../../games/review.ts";
import { ICONS, Icon, IconButton } from "../../kit/icon.tsx";
import { SeatMark } from "../../kit/seat-mark.tsx";
import { Problem } from "../../kit/task.tsx";
import { t as shared } from "../../messages/shell.ts";
import { type ClientTable, playersOf } from "../client-table.ts";
import type { Timeline } from "../timeline.ts";
import { Chart, isSlip } from "./chart.tsx";
import { t } from "./messages/catalogue.ts";
import type { OpenReview } from "./reviews.ts";
import "./review.css";

const NEXT_QUESTION = "M3 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.4-2 3M7 19h0M16 7l5 5-5 5";

interface ReviewProps {
  readonly client: ClientTable;
  readonly timeline: Timeline;
  readonly review: OpenReview;
}

/** The panel replaces the button that opened it. */
function takeFocus(panel: HTMLElement | null): void {
  panel?.focus();
}

export function ReviewPanel({ client, timeline, review, onClose }: ReviewProps & { onClose(): void }): VNode {
  const words = t();
  const { reviews, percentDone, refusal } = review;
  const slips = [...reviews].flatMap(([step, move]) => (isSlip(move) ? step : []));
  const nextSlip = slips.find((step) => step > timeline.step) ?? slips[0];
  return (
    <section ref={takeFocus} tabIndex={-1} class="card review" aria-label={shared().review.title}>
      <h2>{shared().review.title}</h2>
      <div class="review-tools">
        {nextSlip !== undefined && (
          <button type="button" class="button small next-mistake" onClick={() => timeline.goTo(nextSlip)}>
            <Icon shape={NEXT_QUESTION} />
            <span>{words.nextMistake}</span>
          </button>
        )}
        <IconButton shape={ICONS.close} label={shared().close} kind="quiet small" onClick={onClose} />
      </div>
      {timeline.history.moves.length > 0 && (
        <Chart review={review} seats={client.table.seats.length} timeline={timeline} />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="review-words" tabIndex={0}>
        <Problem refusal={refusal} ui={client.ui} />
        {percentDone !== undefined && !refusal && (
          <label class="note review-progress">
            {words.progress(percentDone)}
            <progress max={100} value={percentDone} />
          </label>
        )}
        <div aria-live="polite">
          <Opinion client={client} timeline={timeline} review={review} />
        </div>
      </div>
      {percentDone === undefined && <Tallies client={client} timeline={timeline} review={review} />}
    </section>
  );
}

function Opinion({ client, review }: ReviewProps): VNode | null {
  const words = t();
  const { ui, table, mySeat } = client;
  if (!review.shown) {
    if (review.percentDone !== undefined) return null;
    return <p class="note">{review.reviews.size > 0 ? words.note : words.empty}</p>;
  }
  const { move, before } = review.shown;
  const scene = { settings: table.setup.settings, state: before, players: playersOf(table), mySeat };
  return (
    <p>
      <strong class={`grade ${move.grade}`}>{shared().review.grades[move.grade]}.</strong>{" "}
      {ui.describeReview(move, scene)}
    </p>
  );
}

function Tallies({ client, review }: ReviewProps): VNode {
  const moves = [...review.reviews.values()];
  return (
    <ul class="review-tallies">
      {playersOf(client.table).map(({ name }, seat) => {
        const count = (grade: Grade): number =>
          moves.filter((move) => move.seat === seat && move.grade === grade).length;
        return (
          <li key={seat}>
            <SeatMark seat={seat} />
            <bdi>{name}</bdi>
            <span>{t().tally(count("mistake"), count("blunder"))}</span>
          </li>
        );
      })}
    </ul>
  );
}
