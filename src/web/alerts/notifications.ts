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

/**
 * Held, by every tab and by the service worker, to show notifications or to list them. If Chromium lists them while one
 * is on its way to the screen, it forgets that one, which can then be neither closed nor followed.
 */
const LOCK = "stolik.notifications";

/** As the server names a page in a push. It is also the tag of that page's one notification. */
function addressOf(path: string): string {
  return new URL(`${path}?as=${me.peek().person}`, document.baseURI).href;
}

async function closeWhere(isStale: (shown: Notification) => boolean): Promise<void> {
  // Over plain HTTP there are no locks, and no notifications.
  await navigator.locks?.request(LOCK, async () => {
    const worker = await navigator.serviceWorker?.getRegistration();
    for (const shown of (await worker?.getNotifications?.()) ?? []) if (isStale(shown)) shown.close();
  });
}

/** For a browser that gets no pushes. */
export async function notify(path: string, title: string, body: string): Promise<void> {
  const worker = await navigator.serviceWorker.ready;
  const options = { body, tag: addressOf(path), icon: "icon-192.png" };
  await navigator.locks.request(LOCK, () => worker.showNotification(title, options));
}

export function closeNotification(path: string): Promise<void> {
  return closeWhere(({ tag }) => tag === addressOf(path));
}

export async function clearAlerts(): Promise<void> {
  await closeWhere(() => true);
  await navigator.setAppBadge?.(0);
}

/** Sets the badge, and closes the alerts of turns that have been taken since, perhaps on another device. */
export async function showWaiting(tables: readonly TableId[]): Promise<void> {
  // A browser may refuse a badge, as Safari does until it may notify.
  await navigator.setAppBadge?.(tables.length).catch(() => {});
  const waiting = tables.map((id) => addressOf(tablePath(id)));
  await closeWhere(({ tag, data }) => {
    const isOfMyTurn = tag.endsWith(`?as=${me.peek().person}`) && ["turn", "deadline"].includes(data?.kind);
    return isOfMyTurn && !waiting.includes(tag);
  });
}

export async function refreshWaiting(): Promise<void> {
  const answer = me.peek().person && (await request("me/waiting", waitingSchema));
  if (answer?.ok) await showWaiting(answer.value.tables);
}
