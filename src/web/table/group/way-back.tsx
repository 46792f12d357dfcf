import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SECOND } from "../../../lib/duration.ts";
import type { TableGroup } from "../../../table/events.ts";
import { isCalledOff } from "../../../table/table.ts";
import { announce } from "../../kit/notices.tsx";
import { navigate, runnerPath } from "../../router.ts";
import type { ClientTable } from "../client-table.ts";
import { t } from "./messages/catalogue.ts";
import "./group.css";

const SECONDS_TO_SEE_RESULT = 12;

/** Takes a player whose game has just ended back to the page that sent them here, unless they stay or open the review. */
export function WayBack({ client, group }: { readonly client: ClientTable; readonly group: TableGroup }): VNode {
  const sinceEnd = client.now() - (client.table.match?.end?.at ?? 0);
  const [isLeaving, setLeaving] = useState(client.mySeat !== undefined && sinceEnd < SECONDS_TO_SEE_RESULT * SECOND);
  const [secondsLeft, setSecondsLeft] = useState(SECONDS_TO_SEE_RESULT);

  useEffect(() => {
    if (!isLeaving) return undefined;
    announce(t().leavingIn(SECONDS_TO_SEE_RESULT));
    const timer = setInterval(() => setSecondsLeft((seconds) => seconds - 1), SECOND);
    return () => clearInterval(timer);
  }, [isLeaving]);

  useEffect(() => {
    if (secondsLeft <= 0) navigate(runnerPath(group), { replace: true });
  }, [secondsLeft]);

  return (
    <>
      {isCalledOff(client.table) && <p>{t().calledOff}</p>}
      <div class="way-back">
        <a class="button small primary" href={runnerPath(group)}>
          {group.runner.id === group.id ? t().toGroup : t().toTournament}
          {isLeaving && <span aria-hidden="true">({secondsLeft})</span>}
        </a>
        {isLeaving && (
          <button type="button" class="button small" onClick={() => setLeaving(false)}>
            {t().stay}
          </button>
        )}
      </div>
    </>
  );
}
