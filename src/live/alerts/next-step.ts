// Which alert goes to a subscription now, and when to look again. Pure.
import { SECOND } from "../../lib/duration.ts";
import type { Subscription } from "../../store/subscriptions.ts";
import type { Alert } from "./alerts.ts";
import { LOOK_LIFETIME, type Look } from "./looks.ts";

/** Time for a page that is on its way to the table to arrive, and for a bot's quick reply. */
export const ALERT_DELAY = 2 * SECOND;
/** A page that was put away as the move came in has not been seen. */
const TIME_TO_SEE = SECOND / 2;

/** By key, the alerts that hold: the site time since which each has waited, or `done`. */
export type Noticed = Record<string, number | "done">;

export interface Situation {
  readonly alerts: readonly Alert[];
  /** As the last step left it. */
  readonly noticed: Noticed;
  /** When the log last changed. */
  readonly changedAt: number;
  readonly subscription: Pick<Subscription, "off" | "createdAt" | "notBefore">;
  readonly now: number;
  /** The person's, at the pages that show an alert. */
  looksAt(alert: Alert): readonly Look[];
}

export interface Step {
  readonly send: Alert | undefined;
  /** With what is to be sent still waiting. */
  readonly noticed: Noticed;
  /** Once it is sent. It stands for every alert that was ready with it. */
  readonly afterSending: Noticed;
  readonly dueAt: number | undefined;
}

export function nextStep(situation: Situation): Step {
  const { alerts, changedAt, now } = situation;
  const noticed: Noticed = {};
  const ready: Alert[] = [];
  const times: number[] = [];
  for (const alert of alerts) {
    const since = situation.noticed[alert.key] ?? alert.from ?? changedAt;
    if (since === "done" || isNeedless(alert, since, situation)) {
      noticed[alert.key] = "done";
      continue;
    }
    // One that is yet to come may still be moved, by a pause.
    if (alert.from === undefined) noticed[alert.key] = since;
    const readyAt = readyTime(alert, since, situation);
    if (readyAt <= now) ready.push(alert);
    else times.push(readyAt);
  }
  const afterSending: Noticed = { ...noticed };
  for (const { key } of ready) afterSending[key] = "done";
  return { send: ready[0], noticed, afterSending, dueAt: times.length > 0 ? Math.min(...times) : undefined };
}

function isNeedless(alert: Alert, since: number, { subscription, now, looksAt }: Situation): boolean {
  if (since > now) return false;
  const wasSeen = looksAt(alert).some(({ at }) => at > since + TIME_TO_SEE);
  return wasSeen || since < subscription.createdAt || subscription.off.includes(alert.kind);
}

/** A page that last said that it was looked at may be on a phone that has since been locked. Its next word decides. */
function readyTime(alert: Alert, since: number, { subscription, now, looksAt }: Situation): number {
  const mayBeLooking = looksAt(alert).some(({ at, hasEnded }) => !hasEnded && now - at < LOOK_LIFETIME);
  return Math.max(since + ALERT_DELAY, subscription.notBefore, mayBeLooking ? now + SECOND / 2 : 0);
}
