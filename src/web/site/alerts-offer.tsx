import type { VNode } from "preact";
import * as v from "valibot";
import { lazy } from "../kit/lazy.tsx";
import { storedForPerson } from "../kit/stored.ts";
import { me } from "../net/me.ts";
import { alertObstacle } from "./alert-obstacle.ts";
import { alertsAreOn } from "./alerting.ts";

const Offer = lazy(
  async () => (await import("../alerts/offer.tsx")).Offer,
  () => null,
);

const wasDeclined = storedForPerson("declinedAlerts", v.boolean(), false);

export function areAlertsWorthOffering(): boolean {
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
export function AlertsOffer({ isFolded = false }: { readonly isFolded?: boolean }): VNode | null {
  function decline(): void {
    wasDeclined.value = true;
  }
  return areAlertsWorthOffering() ? <Offer isFolded={isFolded} onDecline={decline} /> : null;
}
