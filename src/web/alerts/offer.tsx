import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { toast } from "../kit/notices.tsx";
import { explain } from "../messages/explain.ts";
import { alertObstacle } from "../site/alert-obstacle.ts";
import { OfferBanner } from "../site/offer-banner.tsx";
import { t } from "./messages/catalogue.ts";
import { HomeScreenSteps } from "./settings.tsx";
import { getsPushes, turnAlertsOn } from "./subscription.ts";

export function Offer({ onDecline }: { onDecline(): void }): VNode {
  const [explains, showSteps] = useState(false);
  async function accept(): Promise<void> {
    if (alertObstacle() === "homeScreen") return showSteps(true);
    const refusal = await turnAlertsOn();
    if (refusal) toast(explain(refusal));
    else toast((await getsPushes()) ? t().turnedOn : t().tabOnly);
  }
  return (
    <>
      <OfferBanner subject="alerts" words={t()} onAccept={accept} onDecline={onDecline} />
      {explains && (
        <Dialog title={t().get} onClose={() => showSteps(false)}>
          <p>{t().obstacles.homeScreen}</p>
          <HomeScreenSteps />
        </Dialog>
      )}
    </>
  );
}
