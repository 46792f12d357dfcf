// Tries an installed Stolik, on the Node that runs this file: `node scripts/smoke-test.js PATH-OF-STOLIK`.
// Plain JavaScript with no imports from packages, so that nothing of the checkout can stand in for what was packed.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";

const STOLIK = process.argv[2] ?? "dist/cli/main.js";
const POLL_INTERVAL = 50;
/** Only ends a hung command. */
const timeout = 60_000;

/** @param {string[]} args */
function stolik(...args) {
  return execFileSync(process.execPath, [STOLIK, ...args], { encoding: "utf8", timeout });
}

/** @param {string} url */
async function fetchPage(url) {
  const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())?.[1];
  assert.ok(script, "The page names no script.");
  assert.equal((await fetch(new URL(script, url))).status, 200);
}

/**
 * A bot's move takes the store, a worker thread and the packed word lists. Gives the table's id.
 * @param {string} url
 * @returns {Promise<string>}
 */
async function playWithBot(url) {
  const headers = new Headers({ "content-type": "application/json" });
  /** @type {(path: string, body?: object) => Promise<Record<string, string>>} */
  const call = async (path, body) => {
    const response = await fetch(`${url}api/${path}`, {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    const text = await response.text();
    assert.ok(response.ok, text);
    return JSON.parse(text);
  };
  headers.set("authorization", `Bearer ${(await call("tokens", {})).token}`);
  const plan = {
    game: "crossword",
    name: "Ola",
    settings: { language: "pl" },
    seats: 2,
    bots: ["easy"],
    autoStart: true,
  };
  const { id = "" } = await call("tables", plan);

  for (let passes = 0; passes < 2; await setTimeout(POLL_INTERVAL)) {
    const { waitingOn, turn } = await call(`tables/${id}`);
    if (String(waitingOn) !== "0") continue;
    await call(`tables/${id}/commands`, {
      id: randomUUID(),
      command: { type: "move", turn, action: { type: "pass" } },
    });
    passes++;
  }
  return id;
}

const folder = mkdtempSync(join(tmpdir(), "stolik-smoke-"));
const [data, backup, restored] = [join(folder, "data"), join(folder, "backup"), join(folder, "restored")];
const flags = ["--port", "0", "--data", data, "--bot-pace", "0", "--log-level", "warn"];
const server = spawn(process.execPath, [STOLIK, "serve", ...flags], { timeout });
const closed = once(server, "close");
let complaints = "";
server.stderr.on("data", (text) => {
  complaints += text;
});

try {
  const [greeting] = await Promise.race([once(createInterface(server.stdout), "line"), closed]);
  const url = /http\S+/.exec(greeting)?.[0];
  assert.ok(url, `The server did not start: ${complaints}`);
  await fetchPage(url);
  const table = await playWithBot(url);
  stolik("backup", backup, "--data", data);
  stolik("restore", backup, "--data", restored);
  assert.ok(stolik("tables", "list", "--data", restored).includes(table));

  server.kill();
  const [status] = await closed;
  // A bot whose worker fails still passes, and only the log tells.
  assert.deepEqual({ status, complaints }, { status: 0, complaints: "" });
  console.log(`Stolik works on Node ${process.version}.`);
} finally {
  server.kill("SIGKILL");
  rmSync(folder, { recursive: true, force: true });
}
