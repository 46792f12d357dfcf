import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { toast } from "../kit/notices.tsx";
import { explain } from "../messages/explain.ts";
import { alertObstacle } from "../site/alert-obstacle.ts";
import { OfferBanner, type OfferProps } from "../site/offer-banner.tsx";
import { t } from "./messages/catalogue.ts";
import { HomeScreenSteps } from "./settings.tsx";
import { getsPushes, turnAlertsOn } from "./subscription.ts";

const BELL = "M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10.5 20h3";

export function Offer(props: OfferProps): VNode {
  const [explains, showSteps] = useState(false);
  async function accept(): Promise<void> {
    if (alertObstacle() === "homeScreen") return showSteps(true);
    const refusal = await turnAlertsOn();
    if (refusal) toast(explain(refusal));
    else toast((await getsPushes()) ? t().turnedOn : t().tabOnly);
  }
  return (
    <>
      <OfferBanner subject="alerts" shape={BELL} words={t()} onAccept={accept} {...props} />
      {explains && (
        <Dialog title={t().get} onClose={() => showSteps(false)}>
          <p>{t().obstacles.homeScreen}</p>
          <HomeScreenSteps />
        </Dialog>
      )}
    </>
  );
}
