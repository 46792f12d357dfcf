import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../messages/shell.ts";
import { Dialog } from "./dialog.tsx";
import { usePressGuard } from "./press-guard.ts";

/** What must still be as it was for a question to make sense. */
type Subject = "turn" | "game";

export interface Question {
  readonly title: string;
  readonly detail?: string;
  /** The words on the button that goes ahead, such as "Pass". */
  readonly action: string;
  /** For what cannot be made good: the button is red, and the focus starts on Cancel. */
  readonly isGrave?: boolean;
  /** See `useLapse`. */
  readonly about?: Subject;
}

const asked = signal<Question & { answer(agreed: boolean): void }>();

/** Asks before going ahead. */
export function confirm(question: Question): Promise<boolean> {
  asked.peek()?.answer(false);
  return new Promise((resolve) => {
    function answer(agreed: boolean): void {
      asked.value = undefined;
      resolve(agreed);
    }
    asked.value = { ...question, answer };
  });
}

/** Answers no to an open question about this subject when `situation` changes, or the caller leaves the page. */
export function useLapse(subject: Subject, situation: string): void {
  useLayoutEffect(
    () => () => {
      const open = asked.peek();
      if (open?.about === subject) open.answer(false);
    },
    [situation],
  );
}

export function Confirmation(): VNode | null {
  const guard = usePressGuard(asked.value?.title);
  if (!asked.value) return null;
  const { title, detail, action, isGrave, answer } = asked.value;
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      {detail && <p>{detail}</p>}
      <div class="dialog-actions" {...guard}>
        <button type="button" class="button" autofocus={isGrave} onClick={() => answer(false)}>
          {t().cancel}
        </button>
        <button
          type="button"
          class={isGrave ? "button danger" : "button primary"}
          autofocus={!isGrave}
          onClick={() => answer(true)}
        >
          {action}
        </button>
      </div>
    </Dialog>
  );
}
