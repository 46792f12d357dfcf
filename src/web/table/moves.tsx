import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Grade } from "../../games/review.ts";
import { ICONS, IconButton } from "../kit/icon.tsx";
import { useRefit } from "../kit/resize.ts";
import { SeatMark } from "../kit/seat-mark.tsx";
import { t } from "../messages/shell.ts";
import type { Move } from "./history.ts";
import type { Reviews } from "./review/reviews.ts";
import type { Timeline } from "./timeline.ts";

const GRADE_SIGNS: Readonly<Record<Grade, string>> = { best: "★", good: "", mistake: "?", blunder: "??" };

function GradeSign({ grade }: { readonly grade: Grade }): VNode | null {
  if (!GRADE_SIGNS[grade]) return null;
  return (
    <span class={`grade ${grade}`} role="img" aria-label={t().review.grades[grade]}>
      {GRADE_SIGNS[grade]}
    </span>
  );
}

export function MoveWords({ move }: { readonly move: Move }): VNode {
  return (
    <>
      <SeatMark seat={move.seat} />
      <span class="move-text" translate={false}>
        {move.text}
      </span>
      <span class="move-result">{move.result}</span>
    </>
  );
}

interface MoveRowProps {
  readonly move: Move;
  readonly step: number;
  readonly isShown: boolean;
  readonly grade: Grade | undefined;
  goTo(step: number): void;
}

/** A new move draws one row, however long the list has grown. */
function MoveRow({ move, step, isShown, grade, goTo }: MoveRowProps): VNode {
  return useMemo(
    () => (
      <li>
        <button
          type="button"
          class="move"
          title={move.spoken}
          aria-current={isShown}
          tabIndex={isShown || step === 1 ? 0 : -1}
          onClick={() => goTo(step)}
        >
          <span class="move-number">{step}</span>
          <MoveWords move={move} />
          {grade && <GradeSign grade={grade} />}
        </button>
      </li>
    ),
    [move, isShown, grade, goTo],
  );
}

interface MoveListProps {
  readonly timeline: Timeline;
  readonly reviews: Reviews | undefined;
}

export function MoveList({ timeline, reviews }: MoveListProps): VNode {
  const { history, step, goTo } = timeline;
  const list = useRef<HTMLOListElement>(null);
  useRefit(list, ({ children }) => children[Math.max(0, step - 1)]?.scrollIntoView({ block: "nearest" }), [step]);

  if (history.moves.length === 0) return <p class="moves note">{t().history.empty}</p>;
  return (
    <ol ref={list} class="moves" aria-label={t().history.title}>
      {history.moves.map((move, index) => (
        <MoveRow
          key={move.eventIndex}
          move={move}
          step={index + 1}
          isShown={index + 1 === step}
          grade={reviews?.get(index + 1)?.grade}
          goTo={goTo}
        />
      ))}
    </ol>
  );
}

interface StepperProps {
  readonly timeline: Timeline;
  /** Takes the place of the button to the start. */
  readonly children?: ComponentChildren;
}

export function Stepper({ timeline: { step, isLatest, goTo }, children }: StepperProps): VNode {
  const words = t().history;
  return (
    <div class="stepper">
      {children ?? (
        <IconButton
          shape={ICONS.first}
          label={words.first}
          kind="quiet"
          disabled={step === 0}
          onClick={() => goTo(0)}
        />
      )}
      <IconButton
        shape={ICONS.previous}
        label={words.previous}
        kind="quiet"
        disabled={step === 0}
        onClick={() => goTo(step - 1)}
      />
      <IconButton
        shape={ICONS.next}
        label={words.next}
        kind="quiet"
        disabled={isLatest}
        onClick={() => goTo(step + 1)}
      />
      <IconButton
        shape={ICONS.last}
        label={words.last}
        kind={isLatest ? "quiet" : "quiet beckoning"}
        disabled={isLatest}
        onClick={() => goTo(Number.POSITIVE_INFINITY)}
      />
    </div>
  );
}
