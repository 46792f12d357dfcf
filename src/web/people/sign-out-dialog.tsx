import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { t as shared } from "../messages/shell.ts";
import { myName } from "../site/frame.tsx";
import { CodeDialog } from "./code-dialog.tsx";
import { t } from "./messages/catalogue.ts";
import { leave } from "./switching.ts";
import { useDeviceList } from "./use-device-list.ts";

export function SignOutDialog({ onClose }: { onClose(): void }): VNode {
  const words = t().signOut;
  const { list, refusal, refresh } = useDeviceList();
  const [getsCode, getCode] = useState(false);
  const task = useTask();
  // Another device is no comfort: it may be one whose cookie is long lost.
  const wouldStrand = list?.hasPlayed === true && list.codeMadeAt === undefined;

  function returnFromCode(): void {
    refresh();
    getCode(false);
  }

  if (getsCode) return <CodeDialog onClose={returnFromCode} />;
  return (
    <Dialog title={words.question(myName())} onClose={onClose}>
      <p>{words.detail}</p>
      {wouldStrand && (
        <p class="caution" role="alert">
          {list.devices.length > 1 ? words.onlyOtherDevices : words.stranded}
        </p>
      )}
      {list?.codeMadeAt !== undefined && <p>{words.haveCodeReady}</p>}
      <Problem refusal={task.refusal ?? refusal} />
      <div class="dialog-actions">
        <button type="button" class="button" autofocus onClick={onClose}>
          {shared().cancel}
        </button>
        {wouldStrand && (
          <button type="button" class="button primary" onClick={() => getCode(true)}>
            {t().code.get}
          </button>
        )}
        <button
          type="button"
          class={wouldStrand ? "button danger" : "button primary"}
          disabled={!list}
          onClick={() => task.run(() => leave("me/sign-out"))}
        >
          {wouldStrand ? words.anyway : words.action}
        </button>
      </div>
    </Dialog>
  );
}
