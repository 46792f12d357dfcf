import type { VNode } from "preact";
import { runningMatch } from "../../table/table.ts";
import { AlertsOffer, areAlertsWorthOffering } from "../site/alerts-offer.tsx";
import { CodeOffer } from "../site/code-offer.tsx";
import { isMyTurn } from "./attention.ts";
import type { ClientTable } from "./client-table.ts";

interface SlowGameOfferProps {
  readonly client: ClientTable;
  readonly isFolded: boolean;
}

/** A table has room for one offer. Alerts come first once there is someone else's move to wait for. */
export function SlowGameOffer({ client, isFolded }: SlowGameOfferProps): VNode | null {
  const match = runningMatch(client.table);
  if (!match || client.mySeat === undefined) return null;
  const isWaiting = match.turn > 0 && !isMyTurn(client);
  return isWaiting && areAlertsWorthOffering() ? (
    <AlertsOffer isFolded={isFolded} />
  ) : (
    <CodeOffer isFolded={isFolded} />
  );
}
