import { useEffect } from "preact/hooks";
import type { ListedTable } from "../../api/lists.ts";
import { showWaiting } from "../alerts/notifications.ts";
// Renews the subscription as it loads.
import "../alerts/subscription.ts";

/** Draws nothing. Keeps notifications and the app's badge in step with the visitor's games. */
export function HomeAlerts({ tables }: { readonly tables: readonly ListedTable[] }): null {
  const waiting = tables.filter(({ waitingOnMe }) => waitingOnMe).map(({ id }) => id);
  useEffect(() => void showWaiting(waiting), [waiting.join()]);
  return null;
}
