import type { TargetedSubmitEvent, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Refusal } from "../../lib/result.ts";
import { Problem, useTask } from "../kit/task.tsx";
import { t } from "./messages/catalogue.ts";

interface TextFormProps {
  readonly label: string;
  readonly value: string;
  readonly longest: number;
  onSave(text: string): Promise<Refusal | undefined>;
}

/** One line of text, and the button that saves it. */
export function TextForm({ label, value, longest, onSave }: TextFormProps): VNode {
  const id = useId();
  const [text, setText] = useState(value);
  const task = useTask();
  function save(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    return task.run(() => onSave(text));
  }
  return (
    <form class="field" onSubmit={save}>
      <label class="field-label" for={id}>
        {label}
      </label>
      <div class="group-inline-form">
        <input
          id={id}
          class="input"
          autocomplete="off"
          maxLength={longest}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button" disabled={text === value}>
          {t().save}
        </button>
      </div>
      <Problem refusal={task.refusal} />
    </form>
  );
}
