import { readFileSync } from "node:fs";
import { subset } from "semver";
import { expect, test } from "vitest";
import { threadPriorities } from "../src/bots/pool.ts";

const readJson = (name: string) => JSON.parse(readFileSync(new URL(`../${name}`, import.meta.url), "utf8"));

test("every Node that Stolik admits is admitted by all that builds, tests and runs it", () => {
  const admitted = readJson("package.json").engines.node;
  const locked = Object.entries(readJson("package-lock.json").packages);
  const stricter = locked.filter(([, { engines, optional }]) => !optional && !subset(admitted, engines?.node ?? "*"));
  expect(stricter.map(([name]) => name)).toEqual([]);
});

test("bots' threads get priorities that Windows knows as low, and none on macOS, where the server would share it", () => {
  const [belowNormal, lowest] = [-1, -2];
  expect(threadPriorities("win32")).toEqual({ foreground: belowNormal, background: lowest });
  expect(threadPriorities("darwin")).toEqual({ foreground: 0, background: 0 });
});
