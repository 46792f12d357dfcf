import * as v from "valibot";
import { createdTournamentSchema, type TournamentMessage } from "../src/api/tournaments.ts";
import type { PersonId, TableId } from "../src/lib/ids.ts";
import { itemAt, range } from "../src/lib/list.ts";
import { seededRandom } from "../src/lib/random.ts";
import type { TournamentEvent } from "../src/tournament/events.ts";
import { Driver, openMany } from "./driver.ts";
import { openGroup, watch } from "./groups.ts";
import { withServer } from "./scale.ts";
import { call, openTable } from "./stolik.ts";
import type { Subject } from "./subject.ts";

const PLAYERS = 500;
const ROUNDS = 4;
const BYSTANDERS = { tables: 20, moves: 25, intervalMs: 100 };

/** Follows the tournament, and opens each of its player's tables. Gives the function that waits for the next. */
async function attend(site: string, tournament: string, token: string): Promise<() => Promise<TableId>> {
  let sit: (table: TableId) => void = () => {};
  let person: PersonId | undefined;
  let me = -1;
  let mine: TableId | undefined;
  function hear(event: TournamentEvent): void {
    if (event.type === "named" && event.person === person) me = event.player;
    if (event.type === "paired") mine = event.pairings.find(({ players }) => players.includes(me))?.table;
    if (event.type === "tablesFollowed" && mine && event.tables.some(({ id }) => id === mine)) void goTo(mine);
  }
  async function goTo(table: TableId): Promise<void> {
    (await watch(site, { table, token })).terminate();
    sit(table);
  }
  await watch(site, { tournament, token }, (frame) => {
    const message: TournamentMessage = JSON.parse(frame);
    if (message.type === "welcome") person = message.person;
    if ("entries" in message) for (const { event } of message.entries) hear(event);
  });
  return () =>
    new Promise((resolve) => {
      sit = resolve;
    });
}

async function playRounds(server: Subject): Promise<Record<string, object>> {
  const site = server.url;
  const { id: group, owner, members } = await openGroup(site, PLAYERS);
  const plan = { title: "Open", format: "swiss", game: "crossword", rounds: ROUNDS };
  const { id } = v.parse(createdTournamentSchema, await call(`${site}api/groups/${group}/tournaments`, owner, plan));
  const send = (path: string, token: string, type: string, commandId = type): Promise<unknown> =>
    call(`${site}api/${path}/commands`, token, { id: commandId, command: { type } });
  await openMany(PLAYERS, (index) => send(`tournaments/${id}`, itemAt(members, index), "enter"));

  async function whileOthersPlay(work: () => Promise<object>): Promise<object> {
    const driver = new Driver(
      await openMany(BYSTANDERS.tables, async (index) => (await openTable([server], index)).pair),
    );
    const [latency, figures] = await Promise.all([driver.paced(BYSTANDERS.moves, BYSTANDERS.intervalMs), work()]);
    driver.close();
    return { ...figures, ...latency };
  }

  const attending = await openMany(PLAYERS, (index) => attend(site, id, itemAt(members, index)));
  const random = seededRandom(1);
  const rows: Record<string, object> = { "no pairing": await whileOthersPlay(async () => ({})) };
  for (const round of range(ROUNDS)) {
    const seating = Promise.all(attending.map((nextTable) => nextTable()));
    rows[`round ${round + 1}`] = await whileOthersPlay(async () => {
      const sentAt = performance.now();
      await send(`tournaments/${id}`, owner, "nextRound", `round-${round}`);
      const tablesMadeMs = Math.round(performance.now() - sentAt);
      await seating;
      return { tablesMadeMs, allAtTheirTablesMs: Math.round(performance.now() - sentAt) };
    });
    // One player at each table resigns, by lot.
    const losers = new Map<TableId, string>();
    for (const [index, table] of (await seating).entries()) {
      if (!losers.has(table) || random(2) === 0) losers.set(table, itemAt(members, index));
    }
    await Promise.all([...losers].map(([table, token]) => send(`tables/${table}`, token, "resign")));
    await send(`tournaments/${id}`, owner, "endRound", `end-${round}`);
  }
  return rows;
}

/** A Swiss of 500, beside tables that have nothing to do with it. */
export function measureTournament(): Promise<Record<string, object>> {
  return withServer(playRounds);
}
