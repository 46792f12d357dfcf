import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { heldPeopleSchema } from "../../api/people.ts";
import { Dialog } from "../kit/dialog.tsx";
import { ICONS, Icon, LabelledButton } from "../kit/icon.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { t as shared } from "../messages/shell.ts";
import { me } from "../net/me.ts";
import { useAnswer } from "../net/use-answer.ts";
import { myName } from "../site/frame.tsx";
import { PEOPLE_ICONS } from "./icons.ts";
import { t } from "./messages/catalogue.ts";
import { SignInForm } from "./sign-in-form.tsx";
import { SignOutDialog } from "./sign-out-dialog.tsx";
import { type Start, switchTo } from "./switching.ts";
import "./people.css";

interface WhoDialogProps {
  readonly start: Start;
  onClose(): void;
}

/** Who is using the browser, and the ways to become someone else. */
export function WhoDialog({ start, onClose }: WhoDialogProps): VNode {
  const words = t().who;
  const { person } = me.value;
  const [step, setStep] = useState<"choice" | "code" | "signOut">("choice");
  const held = useAnswer("session/people", heldPeopleSchema);
  const task = useTask();
  const others = (held?.ok ? held.value.people : []).filter((other) => other.person !== person);
  others.sort((one, other) => one.name.localeCompare(other.name));

  if (step === "signOut") return <SignOutDialog onClose={onClose} />;
  const asksForCode = step === "code" || !person;
  return (
    <Dialog key={step} title={asksForCode ? t().signIn.title : words.youAre(myName())} onClose={onClose}>
      {!asksForCode && (
        <div class="dialog-actions">
          <a class="button" href="me" onClick={onClose}>
            <Icon shape={PEOPLE_ICONS.key} />
            {t().page.title}
          </a>
          <LabelledButton shape={PEOPLE_ICONS.signOut} label={t().signOut.action} onClick={() => setStep("signOut")} />
        </div>
      )}
      {step === "choice" && (person || others.length > 0) && (
        <section class="people-choices">
          <h3>{person ? words.someoneElse : words.inThisBrowser}</h3>
          {others.map((other) => (
            <LabelledButton
              key={other.person}
              shape={ICONS.person}
              label={other.name || shared().guest}
              onClick={() => task.run(() => switchTo(other.person, start))}
            />
          ))}
          {person ? (
            <>
              <LabelledButton shape={PEOPLE_ICONS.key} label={words.byCode} onClick={() => setStep("code")} />
              <LabelledButton
                shape={PEOPLE_ICONS.plus}
                label={words.someoneNew}
                onClick={() => task.run(() => switchTo(undefined, start))}
              />
            </>
          ) : (
            <LabelledButton shape={PEOPLE_ICONS.plus} label={words.someoneNew} onClick={onClose} />
          )}
        </section>
      )}
      <Problem refusal={task.refusal ?? (held?.ok === false ? held.refusal : undefined)} />
      {person && <p class="note">{t().signIn.stays(myName())}</p>}
      {asksForCode && <SignInForm start={start} />}
    </Dialog>
  );
}
