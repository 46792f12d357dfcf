import { expect, test } from "vitest";
import { DAY, SECOND } from "../src/lib/duration.ts";
import { openStore } from "../src/store/store.ts";
import { SHORT_WAIT } from "../src/table/absence.ts";
import { readClock } from "../src/table/clock.ts";
import { botAt } from "../src/table/table.ts";
import { startMatch } from "./support/client.ts";
import { freePort } from "./support/programs.ts";
import { startServer } from "./support/server.ts";
import { startTestSite, type TestSite } from "./support/site.ts";
import { storedLog } from "./support/tables.ts";

const PER_MOVE = { clock: { kind: "perMove", seconds: 30 } } as const;
const BANK = { clock: { kind: "bank", seconds: 600 } } as const;

/** Straight from the store, since asking the server would wake the table. */
async function timeouts({ context }: TestSite, id: string) {
  return (await storedLog(context.store, id)).filter(({ entry }) => entry.event.type === "timedOut").length;
}

async function restart(site: TestSite) {
  await site.stop();
  return startTestSite({ data: site.data, port: Number(new URL(site.url).port) }, { clock: site.clock });
}

test("a deadline fires with nobody connected, also after a restart", async () => {
  const site = await startTestSite({ port: await freePort() });
  const { id, players } = await startMatch([site.url, site.url], PER_MOVE);
  await Promise.all(players.map((player) => player.close()));
  site.clock.advance(30 * SECOND);
  await expect.poll(() => timeouts(site, id)).toBe(1);

  const restarted = await restart(site);
  site.clock.advance(30 * SECOND);
  await expect.poll(() => timeouts(restarted, id)).toBe(2);
});

test("a move that arrives after its deadline, but before the timer, is too late", async () => {
  const site = await startTestSite();
  site.clock.at = () => () => {};
  const [ola] = (await startMatch([site.url, site.url], BANK)).players;
  site.clock.advance(600 * SECOND);
  expect(await ola.move({ type: "place", cell: 0 })).toEqual({ code: "gameOver" });
});

test("paused clocks are unchanged by a reload, a restart and a long wait", async () => {
  const site = await startTestSite({ port: await freePort() });
  const { id, players } = await startMatch([site.url, site.url], BANK);
  const [ola, jan] = players;
  site.clock.advance(10 * SECOND);
  await ola.do({ type: "propose", proposal: { kind: "pause" } });
  await jan.do({ type: "answer", agree: true });

  const restarted = await restart(site);
  site.clock.advance(30 * DAY);
  await restarted.context.tables.sweep();
  const reloaded = await ola.person.watch(id);
  await reloaded.do({ type: "resume" });
  expect(readClock(reloaded.table, 0, site.clock.now())).toEqual({ milliseconds: 590 * SECOND, running: true });
});

test("a week of downtime is charged to nobody", async () => {
  const server = await startServer();
  const { id, players } = await startMatch([server.url, server.url], BANK);
  await server.stop("SIGKILL");

  // The same as a week going by: everything that was stored is a week older.
  const store = await openStore({ folder: server.data });
  const { db } = store.backend;
  await db
    .updateTable("site")
    .set((row) => ({ beat_at: row("beat_at", "-", 7 * DAY) }))
    .execute();
  await db
    .updateTable("events")
    .set((row) => ({ at: row("at", "-", 7 * DAY) }))
    .execute();
  await store.close();

  await server.startAgain();
  const ola = await players[0].person.watch(id);
  expect(await ola.move({ type: "place", cell: 0 })).toBeUndefined();
  expect(ola.table.status).toBe("playing");
});

test("one of four leaves: the rest lend the seat to a bot, and its player takes it back by returning", async () => {
  const site = await startTestSite();
  const { players } = await startMatch(Array(4).fill(site.url), { game: "crossword" });
  const [ola, jan, ewa, ugo] = players;
  await jan.until(() => jan.presence?.people.length === 4);
  await ola.close();
  await jan.until(() => jan.presence?.people.length === 3);
  site.clock.advance(SHORT_WAIT);
  await jan.do({ type: "propose", proposal: { kind: "lend", seat: 0 } });
  await ewa.do({ type: "answer", agree: true });
  await ugo.do({ type: "answer", agree: true });
  await jan.until(() => jan.isMyTurn);

  await ola.open();
  await ola.until(() => ola.entries.at(-1)?.event.type === "returned");
  expect(botAt(ola.table, 0)).toBeUndefined();
});
