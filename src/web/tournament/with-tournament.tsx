import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { tournamentIdSchema } from "../../lib/ids.ts";
import { type Standing, standingsOf } from "../../tournament/standings.ts";
import { explain } from "../messages/explain.ts";
import type { PageProps } from "../router.ts";
import { ConnectionStatus } from "../site/connection-status.tsx";
import { DeadEnd } from "../site/dead-end.tsx";
import { Loading } from "../site/frame.tsx";
import { type ClientTournament, TournamentClient } from "./tournament-client.ts";

export interface StandingsProps {
  readonly client: ClientTournament;
  readonly standings: readonly Standing[];
}

interface WithTournamentProps extends PageProps {
  children(props: StandingsProps): VNode;
}

/** Follows a tournament for as long as it is shown, and says why where it cannot. */
export function WithTournament({ id, linkKey, children }: WithTournamentProps): VNode {
  const following = useMemo(() => new TournamentClient(v.parse(tournamentIdSchema, id), linkKey), []);
  const { connection } = following;
  useEffect(() => () => following.close(), []);
  const client = following.client.value;
  const standings = useMemo(() => client && standingsOf(client.tournament), [client]);

  if (connection.fatalError.value) return <DeadEnd reason={explain(connection.fatalError.value)} />;
  return (
    <>
      {client && standings ? children({ client, standings }) : <Loading />}
      <ConnectionStatus connection={connection} />
    </>
  );
}
