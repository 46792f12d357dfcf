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

export function isCodeWorthOffering(): boolean {
  const { person, hasCode } = me.value;
  return Boolean(person) && !hasCode && !wasDeclined.value;
}

/** Put it wherever losing the cookie starts to matter. It shows only to someone who has no code and has not said no. */
export function CodeOffer({ isFolded = false }: { readonly isFolded?: boolean }): VNode | null {
  function decline(): void {
    wasDeclined.value = true;
  }
  return isCodeWorthOffering() ? <Offer isFolded={isFolded} onDecline={decline} /> : null;
}
