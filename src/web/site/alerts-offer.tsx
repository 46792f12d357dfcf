import type { VNode } from "preact";
import * as v from "valibot";
import { lazy } from "../kit/lazy.tsx";
import { storedForPerson } from "../kit/stored.ts";
import { me } from "../net/me.ts";
import { alertObstacle } from "./alert-obstacle.ts";
import { alertsAreOn } from "./alerting.ts";
import { CodeOffer } from "./code-offer.tsx";

const Offer = lazy(
  async () => (await import("../alerts/offer.tsx")).Offer,
  () => null,
);

const wasDeclined = storedForPerson("declinedAlerts", v.boolean(), false);

function isWorthOffering(): boolean {
  const { person, isBorrowed } = me.value;
  const obstacle = alertObstacle();
  return (
    Boolean(person) &&
    !isBorrowed &&
    !alertsAreOn.value &&
    !wasDeclined.value &&
    (!obstacle || obstacle === "homeScreen")
  );
}

/** Put it where someone has a game to wait for. The browser is asked only once they accept. */
export function AlertsOffer(): VNode | null {
  function decline(): void {
    wasDeclined.value = true;
  }
  return isWorthOffering() ? <Offer onDecline={decline} /> : null;
}

/** A table has room for one offer. Alerts come first once there is someone else's move to wait for. */
export function SlowGameOffer({ isWaiting }: { readonly isWaiting: boolean }): VNode {
  return isWaiting && isWorthOffering() ? <AlertsOffer /> : <CodeOffer />;
}
