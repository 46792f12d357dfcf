import type { VNode } from "preact";
import * as v from "valibot";
import { lazy } from "../kit/lazy.tsx";
import { storedForPerson } from "../kit/stored.ts";
import { me } from "../net/me.ts";

const Offer = lazy(
  async () => (await import("../people/offer.tsx")).Offer,
  () => null,
);

const wasDeclined = storedForPerson("declinedCode", v.boolean(), false);

/** Put it wherever losing the cookie starts to matter. It shows only to someone who has no code and has not said no. */
export function CodeOffer(): VNode | null {
  const { person, hasCode } = me.value;
  function decline(): void {
    wasDeclined.value = true;
  }
  return person && !hasCode && !wasDeclined.value ? <Offer onDecline={decline} /> : null;
}
