import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import { ALERT_KINDS, pushKeySchema } from "../../api/push.ts";
import type { Refusal } from "../../lib/result.ts";
import { storedForPerson } from "../kit/stored.ts";
import { language } from "../messages/language.ts";
import { identify, post, request } from "../net/http.ts";
import { me } from "../net/me.ts";
import { alertsAreOn } from "../site/alerting.ts";

const nothingSchema = v.object({});

export const kindsOff = storedForPerson("alertsOff", v.array(v.picklist(ALERT_KINDS)), []);
/** False where the browser or the server cannot push. An open table then shows notifications by itself. */
export const isPushed = storedForPerson("pushed", v.boolean(), false);
export const isSubscribing = signal(false);

/** Each change waits for the last, so that the server ends up with the latest. */
let changes: Promise<unknown> = Promise.resolve();

function inTurn<Value>(change: () => Promise<Value>): Promise<Value> {
  const changed = changes.then(change);
  changes = changed.catch(() => {});
  return changed;
}

/** Settles once the subscription that is being made has been, or has failed. */
export function getsPushes(): Promise<boolean> {
  return inTurn(async () => isPushed.peek());
}

export function mayNotify(): boolean {
  return alertsAreOn.value && "Notification" in window && Notification.permission === "granted";
}

function bytesOf(base64url: string): Uint8Array {
  return Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
}

/** Everyone who uses the browser shares one. */
async function browserSubscription({ pushManager }: ServiceWorkerRegistration, key: string): Promise<PushSubscription> {
  const applicationServerKey = bytesOf(key);
  const existing = await pushManager.getSubscription();
  const existingKey = existing?.options.applicationServerKey;
  // The site has been set up anew at the same address.
  if (existingKey && new Uint8Array(existingKey).join() !== applicationServerKey.join()) await existing.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** While the server cannot be reached, whatever it had stands. */
async function subscribe(preferences: object): Promise<void> {
  await navigator.serviceWorker.register("notifier.js");
  if (me.peek().isBorrowed) return;
  const site = await request("push", pushKeySchema);
  if (!site.ok) return;
  const subscription = await browserSubscription(await navigator.serviceWorker.ready, site.value.key).catch(() => {});
  const saved =
    subscription && (await post("push", nothingSchema, { body: { ...subscription.toJSON(), ...preferences } }));
  if (saved?.ok) isPushed.value = true;
  else if (!saved || saved.refusal.code === "unknownPushService") isPushed.value = false;
}

// Also at each visit, since a browser may replace its subscription, and the server drops one that has lapsed.
effect(() => {
  if (!mayNotify() || !me.value.person) return;
  const preferences = { language: language.value, off: kindsOff.value };
  isSubscribing.value = true;
  void inTurn(() => subscribe(preferences))
    .catch(console.error)
    .then(() => {
      isSubscribing.value = false;
    });
});

/** Call it straight from a press, or a browser will not ask. */
export async function turnAlertsOn(): Promise<Refusal | undefined> {
  if ((await Notification.requestPermission()) !== "granted") return { code: "notificationsBlocked" };
  const identity = await identify();
  if (!identity.ok) return identity.refusal;
  // They may have been on, with the permission taken away.
  alertsAreOn.value = false;
  alertsAreOn.value = true;
  return undefined;
}

/** The browser's subscription stays, for whoever else uses it. */
export async function turnAlertsOff(): Promise<Refusal | undefined> {
  alertsAreOn.value = false;
  const stopped = await inTurn(async () => {
    const worker = await navigator.serviceWorker.getRegistration();
    const subscription = await worker?.pushManager?.getSubscription().catch(() => {});
    return subscription && post("push/stop", nothingSchema, { body: { endpoint: subscription.endpoint } });
  });
  if (!stopped || stopped.ok) {
    isPushed.value = false;
    return undefined;
  }
  alertsAreOn.value = true;
  return stopped.refusal;
}
