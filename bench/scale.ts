import { range } from "../src/games/list.ts";
import { Driver, type Latency, latencyOf, openMany } from "./driver.ts";
import { connect, createTable, newToken, openTable, serve } from "./stolik.ts";
import { type Subject, withScratchFolder } from "./subject.ts";

const CROWD = { tables: 5000, moves: 4, intervalMs: 5000 };
const BOT_TABLES = 30;
const SPECTATORS = 1000;
const WATCHED_MOVES = 100;

function withServer<Value>(use: (server: Subject) => Promise<Value>): Promise<Value> {
  return withScratchFolder(async (folder) => {
    const server = await serve(["--data", folder]);
    return use(server).finally(() => server.stop());
  });
}

/** 10,000 connections at a human pace: first alone, then while a class's worth of expert bots think without rest. */
export function measureCrowd(): Promise<Record<string, Latency>> {
  return withServer(async (server) => {
    const driver = new Driver(await openMany(CROWD.tables, async (index) => (await openTable([server], index)).pair));
    const alone = await driver.paced(CROWD.moves, CROWD.intervalMs);
    const token = await newToken(server.url);
    for (const _ of range(BOT_TABLES)) {
      const bots = { sit: false, seats: 2, autoStart: true };
      await createTable(server.url, token, { ...bots, name: "Host", game: "crossword", bots: ["expert", "expert"] });
    }
    const withBots = await driver.paced(CROWD.moves, CROWD.intervalMs);
    driver.close();
    return { "10,000 connections": alone, "10,000 connections, bots thinking": withBots };
  });
}

/** From a move until the last of 1,000 spectators has heard of it. */
export function measureAudience(): Promise<Record<string, Latency>> {
  return withServer(async (server) => {
    const { table, pair } = await openTable([server], 0);
    const spectators = await openMany(SPECTATORS, () => connect(server.url, table, undefined));
    const waits: number[] = [];
    for (const number of range(WATCHED_MOVES)) {
      const sentAt = performance.now();
      await Promise.all([pair.move(number), ...spectators.map(({ ear }) => ear.until(number + 1))]);
      waits.push(performance.now() - sentAt);
    }
    for (const connection of [pair, ...spectators]) connection.close();
    return { "1,000 spectators": latencyOf(waits) };
  });
}
