import type { NewTable } from "../src/api/http.ts";
import { range, sum } from "../src/lib/list.ts";
import { Driver, type Latency, latencyOf, openMany } from "./driver.ts";
import { connect, createTable, newToken, openTable, STONES, serve } from "./stolik.ts";
import { type Subject, withScratchFolder } from "./subject.ts";

const CROWD = { tables: 5000, moves: 4, intervalMs: 5000 };
const BOT_TABLES = 30;
const SPECTATORS = 1000;
const WATCHED_MOVES = 100;

export function withServer<Value>(use: (server: Subject) => Promise<Value>): Promise<Value> {
  return withScratchFolder(async (folder) => {
    const server = await serve(["--data", folder]);
    return use(server).finally(() => server.stop());
  });
}

/** 10,000 connections at a human pace: first alone, then while watched tables of expert bots play. */
export function measureCrowd(): Promise<Record<string, Latency>> {
  return withServer(async (server) => {
    const driver = new Driver(await openMany(CROWD.tables, async (index) => (await openTable([server], index)).pair));
    const alone = await driver.paced(CROWD.moves, CROWD.intervalMs);
    const token = await newToken(server.url);
    const plan: NewTable = { name: "Host", game: "crossword", sit: false, seats: 2, autoStart: true };
    const watchers = await openMany(BOT_TABLES, async () => {
      return connect(server.url, await createTable(server.url, token, { ...plan, bots: ["expert", "expert"] }), token);
    });
    const withBots = await driver.paced(CROWD.moves, CROWD.intervalMs);
    for (const connection of [driver, ...watchers]) connection.close();
    return { "10,000 connections": alone, "10,000 connections, bots thinking": withBots };
  });
}

/** From a move until the last of 1,000 spectators has heard of it. */
export function measureSpectators(): Promise<Record<string, Latency>> {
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

/** Thirty pupils move at once, each against an expert bot: from their moves until each bot has answered. */
export function measureClass(): Promise<Record<string, { meanMs: number; slowestMs: number }>> {
  return withServer(async (server) => {
    const pupils = await openMany(BOT_TABLES, async () => {
      const token = await newToken(server.url);
      return connect(server.url, await createTable(server.url, token, { ...STONES, bots: ["expert"] }), token);
    });
    const sentAt = performance.now();
    const answers = pupils.map(async (pupil) => {
      pupil.place(0);
      await pupil.ear.until(2);
      pupil.close();
      return performance.now() - sentAt;
    });
    const waits = await Promise.all(answers);
    return {
      "30 bots at once": { meanMs: Math.round(sum(waits) / waits.length), slowestMs: Math.round(Math.max(...waits)) },
    };
  });
}
