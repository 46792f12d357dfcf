import { useEffect } from "preact/hooks";
import { closeNotification, notify, refreshWaiting } from "../alerts/notifications.ts";
import { isPushed, kindsOff, mayNotify } from "../alerts/subscription.ts";
import { t } from "../messages/shell.ts";
import { GAMES } from "../registry.ts";
import { tablePath } from "../router.ts";
import { isMyTurn } from "./attention.ts";
import { type ClientTable, playersOf } from "./client-table.ts";
import { arrivalAt } from "./seating/arrival.ts";

/** Draws nothing. Keeps the table's notification and the app's badge in step, and notifies where no push can. */
export function TableAlerts({ client }: { readonly client: ClientTable }): null {
  const { id, table } = client;
  const path = tablePath(id);
  const isWaitedOn = isMyTurn(client);
  useEffect(() => void refreshWaiting(), [isWaitedOn, table.status]);
  useEffect(() => {
    const closeIfSeen = (): void => void (document.hasFocus() && closeNotification(path));
    closeIfSeen();
    addEventListener("focus", closeIfSeen);
    return () => removeEventListener("focus", closeIfSeen);
  }, []);

  const call = isWaitedOn ? t().yourTurn : arrivalAt(client);
  // At the start too: the call may have come before this code did, or with the table, as a rematch's first turn does.
  useEffect(() => {
    if (isPushed.peek() || !mayNotify()) return;
    if (!call) void closeNotification(path);
    if (!call || document.hasFocus() || kindsOff.peek().includes(isWaitedOn ? "turn" : "invitation")) return;
    const names = isWaitedOn ? playersOf(table).map(({ name }) => name) : [];
    void notify(path, call, [GAMES[table.setup.game].cover.name(), names.join(", ")].filter(Boolean).join(" · "));
  }, [call]);
  return null;
}
