// A service worker that only answers clicks on notifications. A notification's tag is the path of its table.

async function showTable(path) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  await (tab ? tab.focus() : self.clients.openWindow(path));
}

self.addEventListener("notificationclick", (click) => {
  click.notification.close();
  click.waitUntil(showTable(click.notification.tag));
});
