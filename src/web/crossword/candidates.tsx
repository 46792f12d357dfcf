import type { VNode } from "preact";
import { alphagram } from "../../games/crossword/notation.ts";
import type { TurnDetail, ValuedMove } from "../../games/crossword/review.ts";
import { signed, writeMove } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import { candidatesOf } from "./view.ts";
import "./candidates.css";

interface CandidatesProps {
  readonly detail: TurnDetail;
  /** Without a grade, none is known to be the best. */
  readonly isGraded: boolean;
  readonly shown: ValuedMove;
  onShow(candidate: ValuedMove): void;
}

/** The moves that a review compares. The one chosen is drawn on the board. */
export function Candidates({ detail, isGraded, shown, onShow }: CandidatesProps): VNode {
  const candidates = candidatesOf(detail);
  const top = Math.max(...candidates.map(({ value }) => value));
  return (
    <ol class="crossword-candidates" aria-label={t().review.candidates}>
      {candidates.map((candidate, index) => {
        const { move, leave, value } = candidate;
        const isMade = candidate === detail.made;
        return (
          <li key={index} class={isMade ? "made" : undefined}>
            <button type="button" class="button" aria-pressed={candidate === shown} onClick={() => onShow(candidate)}>
              <b>{writeMove(move)}</b>
              <span>{move.type === "play" && move.play.score}</span>
              <small>
                {[isMade && t().review.made, leave && t().review.keeps(alphagram(leave))].filter(Boolean).join(" · ")}
              </small>
              <small>{isGraded && (value === top ? t().review.best : signed(value - top))}</small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
