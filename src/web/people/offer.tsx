import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lazy } from "../kit/lazy.tsx";
import { OfferBanner } from "../site/offer-banner.tsx";
import { t } from "./messages/catalogue.ts";

const CodeDialog = lazy(async () => (await import("./code-dialog.tsx")).CodeDialog);

export function Offer({ onDecline }: { onDecline(): void }): VNode {
  const [isOpen, open] = useState(false);
  return (
    <>
      <OfferBanner subject="code" words={t().code} onAccept={() => open(true)} onDecline={onDecline} />
      {isOpen && <CodeDialog onClose={() => open(false)} />}
    </>
  );
}
