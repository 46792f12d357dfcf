import type { ListedTable, TableLists } from "../api/lists.ts";
import type { PersonId, TableId } from "../lib/ids.ts";
import type { Store } from "../store/store.ts";
import { MOST_LIVE_TABLES_READ, type TableSummary } from "../store/tables.ts";
import { playedGames } from "./history.ts";
import { withoutBlocked } from "./invitations.ts";
import type { Services } from "./services.ts";

const MOST_SHOWN = { finished: 30, listed: 50 };

/** What the home page shows. It reads no log. */
export async function listsOf(person: PersonId | undefined, services: Services): Promise<TableLists> {
  const { store, clock } = services;
  const mine = person ? await tablesOf(person, services) : [];
  const open = await store.tables.listed(MOST_SHOWN.listed);
  const listed = (person ? await withoutBlocked(store, person, open) : open).map((table) => toListed(table, person));
  const groups = person ? await store.groups.of(person) : [];
  return { person, now: clock.now(), mine, listed, groups };
}

/** Where it is the person's turn, or they are invited. */
export async function tablesWaitingFor(store: Store, person: PersonId): Promise<TableId[]> {
  const live = await store.tables.live(person, MOST_LIVE_TABLES_READ);
  const waiting = live.filter(({ waitingOn }) => waitingOn.includes(person));
  return (await withoutBlocked(store, person, waiting)).map(({ id }) => id);
}

async function tablesOf(person: PersonId, { store }: Services): Promise<ListedTable[]> {
  const unfinished = await withoutBlocked(store, person, await store.tables.live(person, MOST_LIVE_TABLES_READ));
  const live = unfinished.map((table) => toListed(table, person));
  live.sort((one, other) => Number(other.waitingOnMe) - Number(one.waitingOnMe) || other.updatedAt - one.updatedAt);

  const finished = await store.tables.finished(person, MOST_SHOWN.finished);
  const results = new Map((await playedGames(store, finished)).map((game) => [game.id, game]));
  return [...live, ...finished.map((table) => ({ ...toListed(table, person), result: results.get(table.id) }))];
}

function toListed(table: TableSummary, person: PersonId | undefined): ListedTable {
  const { id, status, card, scoreboard, updatedAt } = table;
  const people = status === "playing" ? table.waitingOn : [];
  const waitingOn = card.seats.flatMap((sitter, seat) => (sitter && people.includes(sitter.person) ? [seat] : []));
  // A table is also due when a bot is late, which is nobody's deadline.
  const deadline = waitingOn.length > 0 && card.clock.kind !== "none" ? table.dueAt : undefined;
  const waitingOnMe = person !== undefined && table.waitingOn.includes(person);
  return { id, status, card, waitingOnMe, waitingOn, deadline, scoreboard, updatedAt };
}
