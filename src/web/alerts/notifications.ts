// What the device shows outside the page: notifications, and the number on an installed app's icon.
import { waitingSchema } from "../../api/push.ts";
import type { TableId } from "../../lib/ids.ts";
import { request } from "../net/http.ts";
import { me } from "../net/me.ts";
import { tablePath } from "../router.ts";

declare global {
  interface Navigator {
    setAppBadge?(count: number): Promise<void>;
  }
}

/** As the server names a page in a push. It is also the tag of that page's one notification. */
function addressOf(path: string): string {
  return new URL(`${path}?as=${me.peek().person}`, document.baseURI).href;
}

async function shownNotifications(): Promise<Notification[]> {
  const worker = await navigator.serviceWorker?.getRegistration();
  return (await worker?.getNotifications?.()) ?? [];
}

/** For a browser that gets no pushes. */
export async function notify(path: string, title: string, body: string): Promise<void> {
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(title, { body, tag: addressOf(path), icon: "icon-192.png" });
}

export async function closeNotification(path: string): Promise<void> {
  for (const shown of await shownNotifications()) if (shown.tag === addressOf(path)) shown.close();
}

/** Sets the badge, and closes the alerts of turns that have been taken since, perhaps on another device. */
export async function showWaiting(tables: readonly TableId[]): Promise<void> {
  // A browser may refuse a badge, as Safari does until it may notify.
  await navigator.setAppBadge?.(tables.length).catch(() => {});
  const waiting = tables.map((id) => addressOf(tablePath(id)));
  for (const shown of await shownNotifications()) {
    const isOfMyTurn = shown.tag.endsWith(`?as=${me.peek().person}`) && ["turn", "deadline"].includes(shown.data?.kind);
    if (isOfMyTurn && !waiting.includes(shown.tag)) shown.close();
  }
}

export async function refreshWaiting(): Promise<void> {
  const answer = me.peek().person && (await request("me/waiting", waitingSchema));
  if (answer?.ok) await showWaiting(answer.value.tables);
}
