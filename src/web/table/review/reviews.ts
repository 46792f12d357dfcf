import { useEffect, useMemo, useState } from "preact/hooks";
import { type Review, reviewSchema } from "../../../api/http.ts";
import type { MoveReview } from "../../../games/review.ts";
import { SECOND } from "../../../lib/duration.ts";
import type { Refusal, Result } from "../../../lib/result.ts";
import type { BoardProps } from "../../game-ui.ts";
import { keyHeader, request } from "../../net/http.ts";
import type { ClientTable } from "../client-table.ts";
import type { Timeline } from "../timeline.ts";

const POLL_INTERVAL = SECOND;
const RETRY_INTERVAL = 5 * SECOND;

/** By step of the history. */
export type Reviews = ReadonlyMap<number, MoveReview>;

export interface OpenReview {
  readonly reviews: Reviews;
  /** Nothing once every move has been reviewed. */
  readonly percentDone: number | undefined;
  readonly refusal: Refusal | undefined;
  /** Of the step on the board. */
  readonly shown: BoardProps["review"];
}

/** Asks the server again and again while the review is open and unfinished. A failed one waits to be reopened. */
function useReviewFeed({ id, key }: ClientTable, isOpen: boolean): Result<Review> | undefined {
  const [answer, setAnswer] = useState<Result<Review> | undefined>(undefined);
  useEffect(() => {
    if (answer?.ok === false && answer.refusal.code === "reviewFailed") {
      if (!isOpen) setAnswer(undefined);
      return undefined;
    }
    if (!isOpen || (answer?.ok && answer.value.done === answer.value.total)) return undefined;
    const pause = answer?.ok ? POLL_INTERVAL : RETRY_INTERVAL;
    const call = { method: "POST", headers: keyHeader(key) } as const;
    const timer = setTimeout(
      async () => setAnswer(await request(`tables/${id}/review`, reviewSchema, call)),
      answer ? pause : 0,
    );
    return () => clearTimeout(timer);
  }, [isOpen, answer]);
  return answer;
}

export function useReview(client: ClientTable, { history, step }: Timeline, isOpen: boolean): OpenReview | undefined {
  const answer = useReviewFeed(client, isOpen);
  const review = answer?.ok ? answer.value : undefined;
  const reviews = useMemo(
    () => new Map(review?.moves.map((move) => [history.stepOf(move.eventIndex), move])),
    [review, history],
  );
  const move = isOpen ? reviews.get(step) : undefined;
  const shown = useMemo(
    () => move && { move, before: history.positionAfter(move.eventIndex).state },
    [move?.eventIndex],
  );
  if (!isOpen) return undefined;

  const { done, total } = review ?? { done: 0, total: 1 };
  const percentDone = done < total ? Math.floor((100 * done) / total) : undefined;
  return { reviews, percentDone, refusal: answer?.ok === false ? answer.refusal : undefined, shown };
}
