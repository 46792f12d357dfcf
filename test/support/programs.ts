import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { range } from "../../src/lib/list.ts";

export function findProgram(name: string, alsoIn: string[] = []) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...alsoIn];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** Whether tests that need a program can run. A missing one is named, and under CI=true is a failure. */
export function requireProgram(found: string | undefined, name: string, installLine: string) {
  if (found) return true;
  const message = `${name} was not found. Install it with: ${installLine}`;
  if (process.env.CI === "true") throw new Error(message);
  process.stderr.write(`Skipping tests. ${message}\n`);
  return false;
}

/** From a port that `freePort` gives, so many are the caller's. */
export const PORTS_IN_A_BLOCK = 10;
const BLOCKS_OF_A_WORKER = 150;
const MOST_WORKERS = 8;

// Two runs of the suite may share a machine.
let block = randomInt(BLOCKS_OF_A_WORKER);

/**
 * A port stays free until it is used, and while its server restarts: each worker has a range of its own, below those
 * that the system hands out by itself.
 */
export async function freePort(): Promise<number> {
  const worker = Number(process.env.VITEST_POOL_ID ?? 0) % MOST_WORKERS;
  block = (block + 1) % BLOCKS_OF_A_WORKER;
  const first = 20_000 + (worker * BLOCKS_OF_A_WORKER + block) * PORTS_IN_A_BLOCK;
  const free = await Promise.all(range(PORTS_IN_A_BLOCK).map((offset) => isFree(first + offset)));
  return free.every(Boolean) ? first : freePort();
}

async function isFree(port: number) {
  const probe = createServer().listen(port, "127.0.0.1");
  const isListening = await once(probe, "listening").then(
    () => true,
    () => false,
  );
  await new Promise((resolve) => probe.close(resolve));
  return isListening;
}
