import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { SECOND } from "../../../lib/duration.ts";
import { tournamentIdSchema } from "../../../lib/ids.ts";
import { clockFace } from "../../messages/time.ts";
import { type ClientTable, nameAt } from "../../table/client-table.ts";
import { useSiteTime } from "../../table/ticker.ts";
import { TournamentClient } from "../tournament-client.ts";
import { tablesCalling, useTripTo } from "../trip.ts";
import { t } from "./messages/catalogue.ts";

/** What a tournament adds to its tables: the wait for a no-show, and the call to the next game. */
export function AtTournamentTable({ client }: { readonly client: ClientTable }): VNode | null {
  const { table, mySeat } = client;
  const awaited = table.status === "playing" && table.match?.pausedAt === undefined ? table.match?.awaited : undefined;
  const now = useSiteTime(client, awaited && SECOND / 2);
  if (table.status === "finished" && mySeat !== undefined) return <CallToNextGame client={client} />;
  const missing = awaited?.seats.filter((seat) => seat !== mySeat) ?? [];
  if (!awaited || missing.length === 0) return null;
  const names = missing.map((seat) => nameAt(table, seat));
  return (
    <p class="notice" role="timer">
      {t().awaited(names, clockFace(Math.max(0, awaited.until - now)))}
    </p>
  );
}

/** For a player who has stayed to look at their game, and would otherwise forfeit the next. */
function CallToNextGame({ client }: { readonly client: ClientTable }): null {
  const following = useMemo(() => new TournamentClient(v.parse(tournamentIdSchema, client.table.group?.runner.id)), []);
  useEffect(() => () => following.close(), []);
  const tournament = following.client.value;
  useTripTo(tournament ? tablesCalling(tournament).filter((table) => table !== client.id) : []);
  return null;
}
