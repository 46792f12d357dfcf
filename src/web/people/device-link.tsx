import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DEVICE_LINK_LIFETIME, deviceLinkSchema } from "../../api/http.ts";
import { Dialog } from "../kit/dialog.tsx";
import { ICONS, LabelledButton } from "../kit/icon.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { fromNow } from "../messages/time.ts";
import { request } from "../net/http.ts";
import { SharedLink } from "../site/shared-link.tsx";
import { t } from "./messages/catalogue.ts";

export function DeviceLinkButton({ onClose }: { onClose(): void }): VNode {
  const words = t().deviceLink;
  const [key, setKey] = useState("");
  const task = useTask();

  function offer(): Promise<void> {
    return task.run(async () => {
      const answer = await request("transfers", deviceLinkSchema, { method: "POST" });
      if (!answer.ok) return answer.refusal;
      setKey(answer.value.key);
      return undefined;
    });
  }

  function close(): void {
    setKey("");
    onClose();
  }

  return (
    <>
      <LabelledButton shape={ICONS.device} label={words.title} onClick={offer} />
      <Problem refusal={task.refusal} />
      {key && (
        <Dialog title={words.title} onClose={close}>
          <SharedLink path={`device#${key}`} note={words.note(fromNow(DEVICE_LINK_LIFETIME))} startsWithQr />
        </Dialog>
      )}
    </>
  );
}
