import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { Driver, openMany } from "./driver.ts";
import { connect, createTable, newToken, openTable, STONES, serveAtDefaultLimits } from "./stolik.ts";
import { type Subject, withScratchFolder } from "./subject.ts";

const BYSTANDERS = { tables: 20, moves: 100, intervalMs: 200 };
const HOG = new URL("hog.ts", import.meta.url);

/** From a person's first move until an expert bot has answered it. */
async function timeBot(site: string): Promise<number> {
  const token = await newToken(site);
  const player = await connect(site, await createTable(site, token, { ...STONES, bots: ["expert"] }), token);
  const sentAt = performance.now();
  player.place(0);
  await player.ear.until(2);
  player.close();
  return performance.now() - sentAt;
}

async function timeBystanders(server: Subject): Promise<object> {
  const driver = new Driver(
    await openMany(BYSTANDERS.tables, async (index) => (await openTable([server], index)).pair),
  );
  const botWaits: number[] = [];
  let isOver = false;
  async function playBots(): Promise<void> {
    while (!isOver) {
      botWaits.push(await timeBot(server.url));
      await setTimeout(500);
    }
  }
  const playing = playBots();
  const latency = await driver.paced(BYSTANDERS.moves, BYSTANDERS.intervalMs);
  isOver = true;
  await playing;
  driver.close();
  return { ...latency, botMoves: botWaits.length, slowestBotMs: Math.round(Math.max(...botWaits)) };
}

/** People play each other, and bots, while one visitor takes all that the default limits let them. */
export function measureFairShare(): Promise<Record<string, object>> {
  return withScratchFolder(async (folder) => {
    const server = await serveAtDefaultLimits(["--data", folder, "--trust-proxy", "loopback"]);
    const hog = fork(HOG, [server.url, folder], { execArgv: ["--import", "tsx"] });
    const exited = once(hog, "exit");
    const answer = (): Promise<unknown[]> =>
      Promise.race([once(hog, "message"), exited.then(() => Promise.reject(new Error("The hog has stopped.")))]);
    try {
      await answer();
      const figures = await timeBystanders(server);
      hog.send("refusals");
      const [hogRefusals] = await answer();
      return { bystanders: { ...figures, hogRefusals } };
    } finally {
      hog.kill();
      await exited;
      await server.stop();
    }
  });
}
