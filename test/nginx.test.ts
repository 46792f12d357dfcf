import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { seededRandom } from "../src/lib/random.ts";
import { PULSE_INTERVAL } from "../src/server/sockets.ts";
import { scratchFolder } from "./support/cli.ts";
import { Person, startMatch } from "./support/client.ts";
import { codeBlock } from "./support/docs.ts";
import { findProgram, freePort, requireProgram } from "./support/programs.ts";
import { startTestSite } from "./support/site.ts";

const NGINX = findProgram("nginx", ["/usr/sbin"]);
const RECIPE = codeBlock("hosting.md", "nginx");

/** nginx keeps real time, so the recipe's timeout and the server's pulse are both run this many times faster. */
const SPEED_UP = 10;
const READ_TIMEOUT = Number(/proxy_read_timeout (\d+)s/.exec(RECIPE)?.[1]) * 1000;

async function behindNginx(trustProxy: string[]) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/games/`;
  const site = await startTestSite({ publicUrl: new URL(url), trustProxy });
  const location = RECIPE.replace("3000", new URL(site.url).port).replace(
    /timeout \d+s/,
    `timeout ${READ_TIMEOUT / SPEED_UP}ms`,
  );

  const folder = scratchFolder();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const http = `access_log off; ${temporary.join(" ")} server { listen 127.0.0.1:${port}; ${location} }`;
  writeFileSync(join(folder, "nginx.conf"), `daemon off; master_process off; pid pid; events {} http { ${http} }`);
  const nginx = spawn(NGINX ?? "", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "ignore" });
  onTestFinished(() => void nginx.kill("SIGKILL"));
  await expect.poll(async () => (await fetch(`${url}healthz`)).status).toBe(200);
  return { site, url };
}

async function addressSeen({ site, url }: Awaited<ReturnType<typeof behindNginx>>) {
  const headers = { "x-forwarded-for": "127.0.0.66" };
  const socket = new WebSocket(`${url.replace("http", "ws")}api/socket`, { localAddress: "127.0.0.7", headers });
  await once(socket, "open");
  socket.terminate();
  return site.logLines.map((line) => JSON.parse(line)).findLast(({ msg }) => msg === "socket opened").address;
}

describe.runIf(requireProgram(NGINX, "nginx", "apt-get install nginx"))("behind the documented nginx", () => {
  test("a game under a sub-path outlasts a quiet spell longer than the read timeout", async () => {
    const { site, url } = await behindNginx(["loopback"]);
    const { players } = await startMatch([url, url], { settings: { side: 4, row: 4 } });
    for (let quiet = 0; quiet <= READ_TIMEOUT; quiet += PULSE_INTERVAL) {
      site.app.sockets.checkPulses();
      await setTimeout(PULSE_INTERVAL / SPEED_UP);
    }
    await Promise.all(players.map((player, seat) => player.playToTheEnd(seededRandom(seat))));
    expect(players.map(({ table }) => table.status)).toEqual(["finished", "finished"]);
  });

  test("deep links, assets, the cookie and invite links all carry the sub-path", async () => {
    const { url } = await behindNginx(["loopback"]);
    const browser = new Person(url);
    const page = (await browser.request("GET", "t/AnyTable")).text;
    expect(page).toContain('<base href="/games/" />');
    const script = await browser.request("GET", /<script[^>]* src="([^"]+)"/.exec(page)?.[1] ?? "");
    expect([script.status, script.headers.get("cache-control")]).toEqual([200, expect.stringContaining("immutable")]);
    const session = await browser.request("POST", "api/session", undefined, { origin: new URL(url).origin });
    expect(session.headers.get("set-cookie")).toContain("Path=/games/;");
    expect((await browser.request("GET", "api/site")).body.publicUrl).toBe(url);
  });

  test("a client's address is believed only from a proxy that the operator trusts", async () => {
    expect(await addressSeen(await behindNginx(["loopback"]))).toBe("127.0.0.7");
    expect(await addressSeen(await behindNginx([]))).toBe("127.0.0.1");
  });
});
