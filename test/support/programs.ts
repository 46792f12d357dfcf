import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";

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

/** Below the range that the system hands out by itself, so that no other test's connection takes it meanwhile. */
export async function freePort(): Promise<number> {
  const port = 20_000 + Math.floor(Math.random() * 10_000);
  const probe = createServer().listen(port, "127.0.0.1");
  const isFree = await once(probe, "listening").then(
    () => true,
    () => false,
  );
  await new Promise((resolve) => probe.close(resolve));
  return isFree ? port : freePort();
}
