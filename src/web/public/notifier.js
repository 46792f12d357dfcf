// The service worker. It shows pushes (`PushMessage` in src/api/push.ts) and answers presses on them, and caches nothing.
// A notification's tag is the address that it opens.

/** As in `alerts/notifications.ts`, which says why. */
const LOCK = "stolik.notifications";
/** In milliseconds. A tab may have been suspended while it held the lock. */
const LONGEST_WAIT = 5000;

self.addEventListener("install", () => self.skipWaiting());
// Only a tab that it controls can be sent to another address.
self.addEventListener("activate", (activation) => activation.waitUntil(self.clients.claim()));

function messageIn(push) {
  try {
    return push.data.json() ?? {};
  } catch {
    return {};
  }
}

/** Safari ends a subscription whose push shows nothing, so even one that makes no sense is shown. */
async function show({ kind, id, title = "Stolik", body, language, path = "" }) {
  const tag = new URL(path, self.registration.scope).href;
  const earlier = await self.registration.getNotifications({ tag }).catch(() => []);
  const isRepeat = earlier.some(({ data }) => data?.id === id);
  // Safari does not replace by tag.
  if (!isRepeat) for (const shown of earlier) shown.close();
  const options = { body, tag, lang: language, icon: "icon-192.png", data: { kind, id }, renotify: !isRepeat };
  await self.registration.showNotification(title, options);
}

async function receive(message) {
  const showIt = () => show(message);
  await self.navigator.locks.request(LOCK, { signal: AbortSignal.timeout(LONGEST_WAIT) }, showIt).catch(showIt);
  if (message.waiting !== undefined) await self.navigator.setAppBadge?.(message.waiting);
}

async function openPage(address) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === address.pathname);
  if (!tab) return self.clients.openWindow(address);
  // At once, since a browser allows it only just after the press.
  const [, me] = await Promise.allSettled([tab.focus(), fetch("api/me").then((answer) => answer.json())]);
  const wanted = address.searchParams.get("as");
  // The browser has passed to someone else since.
  if (wanted && me.value && me.value.person !== wanted) await tab.navigate(address);
}

self.addEventListener("push", (push) => push.waitUntil(receive(messageIn(push))));

self.addEventListener("notificationclick", (click) => {
  click.notification.close();
  click.waitUntil(openPage(new URL(click.notification.tag, self.registration.scope)));
});
