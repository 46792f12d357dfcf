import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { PAGE_PATHS } from "../../api/pages.ts";
import { tournamentListSchema } from "../../api/tournaments.ts";
import { SECOND } from "../../lib/duration.ts";
import { type GroupId, groupIdSchema } from "../../lib/ids.ts";
import { explain } from "../messages/explain.ts";
import { request } from "../net/http.ts";
import { usePolled } from "../net/use-polled.ts";
import { ConnectionStatus } from "../site/connection-status.tsx";
import { Frame, Loading } from "../site/frame.tsx";
import { LittleTable } from "../site/little-table.tsx";
import { useTab } from "../site/tab.ts";
import { PlayedBefore } from "../site/who.tsx";
import { type ClientGroup, type FollowedGroup, GroupClient } from "./group-client.ts";
import { t } from "./messages/catalogue.ts";

const ASK_AGAIN_AFTER = 2 * SECOND;
/** Sooner while a round may be paired at any moment. */
const TOURNAMENT_INTERVALS = { live: 4 * SECOND, idle: 10 * SECOND };

interface WithGroupProps {
  readonly id: string;
  children(client: ClientGroup): VNode;
}

/** Follows a group for as long as it is shown, and says why where it cannot. */
export function WithGroup({ id, children }: WithGroupProps): VNode {
  const groupId = v.parse(groupIdSchema, id);
  const { connection, client } = useMemo(() => new GroupClient(groupId), []);
  useEffect(() => () => connection.close(), []);

  const refusal = connection.fatalError.value;
  if (refusal?.code === "awaitingApproval") return <AtTheDoor id={groupId} />;
  if (refusal) return <Outside reason={explain(refusal)} />;
  return (
    <>
      {client.value ? <WithTournaments followed={client.value}>{children}</WithTournaments> : <Loading />}
      <ConnectionStatus connection={connection} />
    </>
  );
}

function WithTournaments({
  followed,
  children,
}: Pick<WithGroupProps, "children"> & { readonly followed: FollowedGroup }): VNode {
  const [interval, askEvery] = useState(TOURNAMENT_INTERVALS.idle);
  const [commandsSent, countCommands] = useState(0);
  const path = `groups/${followed.id}/tournaments`;
  const tournaments = usePolled(path, tournamentListSchema, interval, commandsSent)?.tournaments ?? [];
  const isAnyLive = tournaments.some(({ status }) => status !== "finished");
  useEffect(() => askEvery(TOURNAMENT_INTERVALS[isAnyLive ? "live" : "idle"]), [isAnyLive]);

  const send: ClientGroup["send"] = async (command) => {
    const refusal = await followed.send(command);
    if (isAnyLive) countCommands((count) => count + 1);
    return refusal;
  };
  return children({ ...followed, tournaments, send });
}

/** It is also where a shared tablet waits for its next pupil, once the lesson has ended. */
function Outside({ reason }: { readonly reason: string }): VNode {
  useTab(undefined);
  return (
    <Frame width="narrow">
      <div class="doorway">
        <LittleTable />
        <h1>{t().outside.title}</h1>
        <p role="alert">{reason}</p>
        <a class="button primary" href={PAGE_PATHS.join}>
          {t().outside.join}
        </a>
        <PlayedBefore />
      </div>
    </Frame>
  );
}

function AtTheDoor({ id }: { readonly id: GroupId }): VNode {
  useTab(undefined);
  useEffect(() => {
    const timer = setInterval(async () => {
      const answer = await request(`groups/${id}`, v.unknown());
      if (answer.ok || answer.refusal.code === "noSuchGroup") location.reload();
    }, ASK_AGAIN_AFTER);
    return () => clearInterval(timer);
  }, []);
  return (
    <Frame width="narrow">
      <div class="doorway">
        <LittleTable />
        <h1>{t().outside.waiting}</h1>
        <p role="status">{t().refusals.awaitingApproval({})}</p>
      </div>
    </Frame>
  );
}
