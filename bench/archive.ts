import { randomInt } from "node:crypto";
import { numbered } from "../src/lib/entry.ts";
import { newTableId } from "../src/lib/ids.ts";
import { range } from "../src/lib/list.ts";
import { TABLE_KIND } from "../src/live/table-kind.ts";
import { StoredLog } from "../src/log/stored-log.ts";
import { openStore } from "../src/store/store.ts";
import type { TableEvent } from "../src/table/events.ts";
import { Driver, latencyOf, openMany } from "./driver.ts";
import { call, connect, createTable, newToken, openTable, STONES, serve } from "./stolik.ts";
import { withScratchFolder } from "./subject.ts";

const SIZES = [10_000, 100_000];
const STORED_AT_ONCE = 2000;
const SAMPLES = 200;
const PLAY = { tables: 100, moves: 5, intervalMs: 1000 };

interface ArchiveCosts {
  readonly startUpMs: number;
  readonly homePageMs: number;
  readonly moveMs: number;
}

/** What things cost as finished games pile up. One person has played them all, which is the worst case. */
export function measureArchive(): Promise<Record<string, ArchiveCosts>> {
  return withScratchFolder(async (folder) => {
    const { token, events } = await playOneGame(folder);
    const costs: Record<string, ArchiveCosts> = {};
    let stored = 0;
    for (const size of SIZES) {
      await storeCopies(folder, events, size - stored);
      stored = size;
      costs[`${size.toLocaleString("en")} finished games`] = await measureCosts(folder, token);
    }
    return costs;
  });
}

/** A short game between two bots, as the real server logs it. */
async function playOneGame(folder: string): Promise<{ token: string; events: TableEvent[] }> {
  const server = await serve(["--data", folder, "--bot-pace", "0"]);
  const token = await newToken(server.url);
  const settings = { side: 3, row: 3, flat: true, swap: false };
  const table = await createTable(server.url, token, { ...STONES, settings, sit: false, bots: ["easy", "easy"] });
  const store = await openStore({ folder });
  const watcher = await connect(server.url, table, token);
  for (let moves = 1; (await StoredLog.load(store.logs, TABLE_KIND, table.id))?.state.status !== "finished"; moves++) {
    await watcher.ear.until(moves);
  }
  const events = (await store.logs.read(TABLE_KIND, table.id)).map(({ entry }) => entry.event);
  watcher.close();
  await Promise.all([server.stop(), store.close()]);
  return { token, events };
}

async function storeCopies(folder: string, events: readonly TableEvent[], count: number): Promise<void> {
  const store = await openStore({ folder }, { isServer: true });
  const copy = (): Promise<unknown> =>
    StoredLog.create(store.logs, TABLE_KIND, newTableId(randomInt), numbered(events, 0, Date.now()));
  for (const _ of range(count / STORED_AT_ONCE)) await Promise.all(range(STORED_AT_ONCE).map(copy));
  await store.close();
}

async function measureCosts(folder: string, token: string): Promise<ArchiveCosts> {
  const startedAt = performance.now();
  const server = await serve(["--data", folder]);
  const startUpMs = Math.round(performance.now() - startedAt);

  const waits: number[] = [];
  for (const _ of range(SAMPLES)) {
    const askedAt = performance.now();
    await call(`${server.url}api/tables`, token);
    waits.push(performance.now() - askedAt);
  }

  const driver = new Driver(await openMany(PLAY.tables, async (index) => (await openTable([server], index)).pair));
  const moves = await driver.paced(PLAY.moves, PLAY.intervalMs);
  driver.close();
  await server.stop();
  return { startUpMs, homePageMs: latencyOf(waits).p50Ms, moveMs: moves.p50Ms };
}
