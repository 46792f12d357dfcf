import * as v from "valibot";
import { stored } from "../kit/stored.ts";

/** Neither exists over plain HTTP. A phone shows notifications only through a service worker. */
export const CAN_NOTIFY = "Notification" in window && "serviceWorker" in navigator;

export const notifyIsOn = stored("notify", v.boolean(), false);

/** Resolves to whether the browser allows them. */
export async function turnNotificationsOn(): Promise<boolean> {
  const isAllowed = (await Notification.requestPermission()) === "granted";
  if (isAllowed) await navigator.serviceWorker.register("notifier.js");
  notifyIsOn.value = isAllowed;
  return isAllowed;
}

/** One for each table: a new one replaces the old, and a click on it brings up the table's tab. */
export async function notify(title: string, body: string): Promise<void> {
  if (!CAN_NOTIFY || !notifyIsOn.peek() || Notification.permission !== "granted") return;
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(title, { body, tag: location.pathname, icon: "icon-192.png" });
}

export async function clearNotification(): Promise<void> {
  if (!CAN_NOTIFY || !notifyIsOn.peek()) return;
  const worker = await navigator.serviceWorker.ready;
  for (const shown of await worker.getNotifications({ tag: location.pathname })) shown.close();
}
