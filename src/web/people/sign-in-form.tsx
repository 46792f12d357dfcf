import type { TargetedSubmitEvent, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { BORROWED_DEVICE_LIFETIME } from "../../api/people.ts";
import { PERSONAL_CODE_LENGTH, readCode } from "../../lib/code.ts";
import { Toggle } from "../kit/fields.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { duration } from "../messages/time.ts";
import { t } from "./messages/catalogue.ts";
import { type Start, signInByCode } from "./switching.ts";
import "./people.css";

interface SignInFormProps {
  readonly start: Start;
  /** From a card's QR code. */
  readonly code?: string;
}

/** A real form with a password field, so that a password manager fills it and offers to save it. */
export function SignInForm({ start, code = "" }: SignInFormProps): VNode {
  const words = t().signIn;
  const id = useId();
  const task = useTask();
  const [isShown, show] = useState(false);
  const [isBorrowed, setBorrowed] = useState(false);

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    // Read from the form, since not every password manager fires an input event.
    const typed = String(new FormData(event.currentTarget).get("password"));
    const { length } = readCode(typed);
    return task.run(async () =>
      length === PERSONAL_CODE_LENGTH
        ? signInByCode(typed, isBorrowed, start)
        : { code: "codeLength", params: { length, needed: PERSONAL_CODE_LENGTH } },
    );
  }

  return (
    <form class="stack sign-in" method="post" onSubmit={submit}>
      <div class="field">
        <label class="field-label" for={id}>
          {words.code}
        </label>
        <div class="field-with-button">
          <input
            id={id}
            class="input"
            name="password"
            {...(isShown ? { type: "text" } : { type: "password" })}
            autocomplete={isBorrowed ? "off" : "current-password"}
            autocapitalize="characters"
            spellcheck={false}
            aria-describedby={`${id}-note`}
            defaultValue={code}
          />
          <button type="button" class="button" aria-pressed={isShown} onClick={() => show(!isShown)}>
            {words.show}
          </button>
        </div>
        <p id={`${id}-note`} class="note">
          {words.codeNote}
        </p>
      </div>
      <Toggle
        label={words.borrowed}
        note={words.borrowedNote(duration(BORROWED_DEVICE_LIFETIME))}
        checked={isBorrowed}
        onChange={setBorrowed}
      />
      <Problem refusal={task.refusal} />
      <button type="submit" class="button primary">
        {words.action}
      </button>
      <details class="note">
        <summary>{words.noCode}</summary>
        <p>{words.noCodeDetail}</p>
      </details>
    </form>
  );
}
