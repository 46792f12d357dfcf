import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { peopleAt, runningTables } from "../../group/group.ts";
import { tableIdSchema } from "../../lib/ids.ts";
import { storedForPerson } from "../kit/stored.ts";
import { navigate, tablePath } from "../router.ts";
import { useTripTo } from "../tournament/trip.ts";
import type { ClientGroup } from "./group-client.ts";

/** So that whoever comes back from their table to the group is not sent straight there again. */
const lastSentTo = storedForPerson("sentToTable", v.nullable(tableIdSchema), null);

/** Takes a member to a table of theirs that starts while they look, or that they were paired at while they were away. */
export function useTripToTable({ group, me, tournaments }: ClientGroup, mayLeave = true): void {
  const inTournaments = mayLeave ? tournaments.flatMap(({ live }) => live?.tables ?? []) : [];
  useTripTo(inTournaments.flatMap(({ id, players }) => (players.includes(me.person) ? id : [])));

  const mine = runningTables(group).filter((table) => table.followed > 0 && peopleAt(table).includes(me.person));
  const [known] = useState(() => new Set(mine.map(({ id }) => id)));
  const destination = mine.findLast(({ id, paired, directive }) => {
    if (!known.has(id)) return true;
    return paired && directive === "play" && id !== lastSentTo.peek();
  })?.id;
  useEffect(() => {
    if (!destination || !mayLeave) return;
    lastSentTo.value = destination;
    navigate(tablePath(destination));
  }, [destination]);
}
