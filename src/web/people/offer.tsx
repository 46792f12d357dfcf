import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lazy } from "../kit/lazy.tsx";
import { OfferBanner, type OfferProps } from "../site/offer-banner.tsx";
import { PEOPLE_ICONS } from "./icons.ts";
import { t } from "./messages/catalogue.ts";

const CodeDialog = lazy(async () => (await import("./code-dialog.tsx")).CodeDialog);

export function Offer(props: OfferProps): VNode {
  const [isOpen, open] = useState(false);
  return (
    <>
      <OfferBanner subject="code" shape={PEOPLE_ICONS.key} words={t().code} onAccept={() => open(true)} {...props} />
      {isOpen && <CodeDialog onClose={() => open(false)} />}
    </>
  );
}
