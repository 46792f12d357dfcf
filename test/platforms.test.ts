import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { subset } from "semver";
import { expect, test } from "vitest";
import { threadPriorities } from "../src/bots/pool.ts";
import { scratchFolder, stolik } from "./support/cli.ts";
import { startServer } from "./support/server.ts";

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

test("a user with no home folder can serve a named folder, and is told to name one", async () => {
  // Only root can run a process as a user whom the system does not know, so the call is made to fail as it then does.
  const preload = join(scratchFolder(), "no-home.cjs");
  writeFileSync(preload, `require("os").homedir = () => { throw new Error("uv_os_homedir returned ENOENT"); };`);
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
  const { url } = await startServer({ env });
  expect((await fetch(`${url}healthz`)).status).toBe(200);
  const refused = await stolik(["tables", "list"], { env });
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/no home folder.*--data/) });
});

test("importing words starts no second store in the default folder", async () => {
  const [home, words] = [scratchFolder(), join(scratchFolder(), "words")];
  writeFileSync(words, "kot");
  const env = { HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
  const refused = await stolik(["words", "import", words, "--lang", "pl", "--name", "Klub"], { env });
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/no Stolik data.*--data/) });
  expect(readdirSync(home)).toEqual([]);
});
