import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Seat } from "../../../games/game.ts";
import { worstFirst } from "../../../games/review.ts";
import { ICONS, IconButton } from "../../kit/icon.tsx";
import { Problem } from "../../kit/task.tsx";
import { t as shared } from "../../messages/shell.ts";
import { type ClientTable, playersOf } from "../client-table.ts";
import type { Timeline } from "../timeline.ts";
import { Chart } from "./chart.tsx";
import { t } from "./messages/catalogue.ts";
import { movesMadeForPlayers, nameOfMove } from "./moments.ts";
import type { OpenReview } from "./reviews.ts";
import { Summary } from "./summary.tsx";
import "./review.css";

interface ReviewProps {
  readonly client: ClientTable;
  readonly timeline: Timeline;
  readonly review: OpenReview;
  onClose(): void;
}

/** The panel replaces the button that opened it. */
function takeFocus(panel: HTMLElement | null): void {
  panel?.focus();
}

/** It opens on a summary of the viewer's own moves, which gives way to the opinion of any move that they step to. */
export function ReviewPanel({ client, timeline, review, onClose }: ReviewProps): VNode {
  const words = t();
  const { reviews, percentDone, refusal, shown } = review;
  const [subject, setSubject] = useState<Seat | undefined>(client.mySeat);
  const [summaryStep, showSummaryAt] = useState<number | undefined>(timeline.step);
  if (summaryStep !== undefined && summaryStep !== timeline.step) showSummaryAt(undefined);

  const madeForPlayers = useMemo(() => movesMadeForPlayers(client.entries), [client.table]);
  const moves = [...reviews.values()].filter(
    ({ seat, eventIndex }) => seat === (subject ?? seat) && !madeForPlayers.has(eventIndex),
  );
  const mistakes = worstFirst(moves);
  const showsSummary = summaryStep !== undefined;
  const place = showsSummary ? -1 : mistakes.findIndex(({ eventIndex }) => eventIndex === shown?.move.eventIndex);
  const next = mistakes[(place + 1) % mistakes.length];

  function show(eventIndex: number): void {
    showSummaryAt(undefined);
    timeline.goTo(timeline.history.stepOf(eventIndex));
  }

  return (
    <section ref={takeFocus} tabIndex={-1} class="card review" aria-label={shared().review.title}>
      <h2>{shared().review.title}</h2>
      <div class="review-tools">
        {next && (
          <button type="button" class="button small" onClick={() => show(next.eventIndex)}>
            {client.mySeat === undefined ? words.nextMistake : words.myNextMistake}
          </button>
        )}
        <IconButton
          shape={ICONS.list}
          label={words.summary}
          kind="quiet small"
          aria-pressed={showsSummary}
          onClick={() => showSummaryAt(showsSummary ? undefined : timeline.step)}
        />
        <IconButton shape={ICONS.close} label={shared().close} kind="quiet small" onClick={onClose} />
      </div>
      {timeline.history.moves.length > 0 && (
        <Chart review={review} seats={client.table.seats.length} timeline={timeline} />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class={showsSummary ? "review-words summary" : "review-words"} tabIndex={0}>
        <Problem refusal={refusal} ui={client.ui} />
        {percentDone !== undefined && !refusal && (
          <label class="note review-progress">
            {words.progress(percentDone)}
            <progress max={100} value={percentDone} />
          </label>
        )}
        <div aria-live="polite">
          {!showsSummary && <Opinion client={client} review={review} madeForPlayers={madeForPlayers} />}
          {showsSummary && percentDone === undefined && (
            <Summary
              client={client}
              history={timeline.history}
              moves={moves}
              subject={subject}
              onSubject={setSubject}
              onShow={show}
            />
          )}
        </div>
      </div>
    </section>
  );
}

interface OpinionProps extends Pick<ReviewProps, "client" | "review"> {
  readonly madeForPlayers: ReadonlySet<number>;
}

function Opinion({ client, review, madeForPlayers }: OpinionProps): VNode | null {
  const words = t();
  const { ui, table, mySeat } = client;
  if (!review.shown) return review.percentDone === undefined ? <p class="note">{words.note}</p> : null;
  const { move, before } = review.shown;
  const scene = { settings: table.setup.settings, state: before, players: playersOf(table), mySeat };
  return (
    <p>
      <bdi>{madeForPlayers.has(move.eventIndex) ? words.automaticMove : nameOfMove(client, move.seat)}</bdi>:{" "}
      <strong class={move.grade && `grade ${move.grade}`}>
        {move.grade ? shared().review.grades[move.grade] : words.noGrade}.
      </strong>{" "}
      {ui.describeReview(move, scene)}
    </p>
  );
}
