import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { type TableId, tableIdSchema } from "../../lib/ids.ts";
import { isPlayedSlowly } from "../../tournament/setup.ts";
import { tableExists, tablesAwaiting } from "../../tournament/tournament.ts";
import { storedForPerson } from "../kit/stored.ts";
import { navigate, tablePath } from "../router.ts";
import type { ClientTournament } from "./tournament-client.ts";

/** Enough for someone who is in several tournaments at once. */
const TRIPS_REMEMBERED = 8;

/** So that whoever comes back from their table is not sent straight there again. */
const trips = storedForPerson("sentToTournamentTables", v.array(tableIdSchema), []);

/** Takes the visitor to the first of these tables that they have not been taken to yet. */
export function useTripTo(tables: readonly TableId[]): void {
  const destination = tables.find((table) => !trips.peek().includes(table));
  useEffect(() => {
    if (!destination) return;
    trips.value = [...trips.peek(), destination].slice(-TRIPS_REMEMBERED);
    navigate(tablePath(destination));
  }, [destination]);
}

/** Where the visitor is expected now. A slow game expects nobody at once. */
export function tablesCalling({ tournament, me }: ClientTournament): TableId[] {
  if (me === undefined || isPlayedSlowly(tournament.setup)) return [];
  return tablesAwaiting(tournament, me).filter((table) => tableExists(tournament, table));
}
