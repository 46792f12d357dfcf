import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SECOND } from "../../lib/duration.ts";

interface Notice {
  readonly id: number;
  readonly text: string;
}

const TOAST_LIFETIME = 5 * SECOND;
/** Enough for a screen reader to catch up with a burst of moves. */
const ANNOUNCEMENTS_KEPT = 12;

const shown = signal<Notice>();
const announcements = signal<readonly Notice[]>([]);
let lastId = 0;

/** Says something to a screen reader only. */
export function announce(text: string): void {
  announcements.value = [...announcements.peek(), { id: ++lastId, text }].slice(-ANNOUNCEMENTS_KEPT);
}

/** Shows a sentence for a moment, and says it to a screen reader. */
export function toast(text: string): void {
  const notice = { id: ++lastId, text };
  shown.value = notice;
  setTimeout(() => {
    if (shown.peek() === notice) shown.value = undefined;
  }, TOAST_LIFETIME);
}

/** As a popover, in a browser that has them, a toast shows above an open dialog too. */
function raise(element: HTMLElement | null): void {
  if (element && "showPopover" in element && typeof element.showPopover === "function") element.showPopover();
}

/** Reads out what is announced from now on. An open dialog silences the page's region, so it has one of its own. */
export function LiveRegion({ id }: { readonly id?: string }): VNode {
  const [lastUnheard] = useState(lastId);
  return (
    <div id={id} class="visually-hidden live-region" role="log" aria-live="polite">
      {announcements.value.map((notice) => notice.id > lastUnheard && <p key={notice.id}>{notice.text}</p>)}
    </div>
  );
}

export function Notices(): VNode {
  return (
    <>
      <LiveRegion id="announcer" />
      {shown.value && (
        <p key={shown.value.id} ref={raise} class="toast" role="alert" popover="manual">
          {shown.value.text}
        </p>
      )}
    </>
  );
}
