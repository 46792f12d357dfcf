import type { TargetedSubmitEvent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { personalCodeSchema } from "../../api/people.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { t as shared } from "../messages/shell.ts";
import { request } from "../net/http.ts";
import { me } from "../net/me.ts";
import { myName } from "../site/frame.tsx";
import { CodeCard, PrintButton } from "./code-card.tsx";
import { t } from "./messages/catalogue.ts";
import { useDeviceList } from "./use-device-list.ts";

declare global {
  /** Only in Chromium's browsers, over HTTPS. */
  var PasswordCredential: (new (data: { id: string; password: string }) => Credential) | undefined;
}

/** Makes a first code at once, and asks before it voids one. */
export function CodeDialog({ onClose }: { onClose(): void }): VNode {
  const words = t().code;
  const { list, refusal } = useDeviceList();
  const [code, setCode] = useState("");
  const task = useTask();
  const hadCode = list?.codeMadeAt !== undefined;

  function makeCode(): Promise<void> {
    return task.run(async () => {
      const answer = await request("me/code", personalCodeSchema, { method: "POST", body: {} });
      if (!answer.ok) return answer.refusal;
      setCode(answer.value.code);
      return undefined;
    });
  }
  useEffect(() => {
    if (list && !hadCode) void makeCode();
  }, [list]);

  function close(): void {
    // Only now, or an offer would vanish with this dialog in it.
    if (code || hadCode) me.value = { ...me.value, hasCode: true };
    onClose();
  }

  return (
    <Dialog title={words.title} onClose={close}>
      {code && <NewCode code={code} onSaved={close} />}
      {!code && hadCode && (
        <>
          <p>{words.replaceDetail}</p>
          <div class="dialog-actions">
            <button type="button" class="button" onClick={close}>
              {shared().cancel}
            </button>
            <button type="button" class="button danger" onClick={makeCode}>
              {words.replace}
            </button>
          </div>
        </>
      )}
      <Problem refusal={task.refusal ?? refusal} />
    </Dialog>
  );
}

/** A form that is sent with a name and a new password is what makes a password manager offer to save them. */
function NewCode({ code, onSaved }: { readonly code: string; onSaved(): void }): VNode {
  const words = t().code;
  const name = myName();

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (globalThis.PasswordCredential) {
      navigator.credentials.store(new globalThis.PasswordCredential({ id: name, password: code })).catch(() => {});
    }
    onSaved();
  }

  return (
    <form class="stack" method="post" onSubmit={submit}>
      <p role="status">{words.keepIt}</p>
      <CodeCard name={name} code={code} />
      <div class="visually-hidden" aria-hidden="true">
        <input name="username" autocomplete="username" tabIndex={-1} value={name} />
        <input name="password" type="password" autocomplete="new-password" tabIndex={-1} value={code} />
      </div>
      <div class="dialog-actions">
        <PrintButton cards={[{ name, code }]} />
        <button type="submit" class="button primary">
          {words.saved}
        </button>
      </div>
    </form>
  );
}
