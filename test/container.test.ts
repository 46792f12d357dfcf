// No container is started: the files' settings and commands are read, and run on loopback.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { scratchFolder } from "./support/cli.ts";
import { findProgram, freePort, requireProgram } from "./support/programs.ts";
import { startServer } from "./support/server.ts";
import { startTestSite } from "./support/site.ts";

const CADDY = findProgram("caddy");
const read = (name: string) => readFileSync(new URL(`../${name}`, import.meta.url), "utf8");

test("the image's health check passes only while the server is up", async () => {
  const [, ...args] = JSON.parse(/^HEALTHCHECK .*CMD (.*)/m.exec(read("Dockerfile"))[1]);
  const server = await startServer();
  const check = () => spawnSync(process.execPath, args, { env: { STOLIK_PORT: `${server.port}` } }).status;
  expect(check()).toBe(0);
  await server.stop();
  expect(check()).toBe(1);
});

/** Runs the Caddyfile with Caddy's own certificate authority, and gives what a client needs to trust that. */
async function startCaddy(httpsPort: number, httpPort: number, upstream: string) {
  const folder = scratchFolder();
  const local = ["local_certs", "skip_install_trust", "ocsp_stapling off", "default_bind 127.0.0.1"];
  const options = ["admin off", ...local, `https_port ${httpsPort}`, `http_port ${httpPort}`].join("\n");
  const caddyfile = read("Caddyfile").replace("admin off", options).replace("stolik:3000", upstream);
  expect(caddyfile).toContain(options);
  writeFileSync(join(folder, "Caddyfile"), caddyfile);
  const env = { HOME: folder, XDG_DATA_HOME: folder, DOMAIN: "stolik.test" };
  const caddy = spawn(CADDY ?? "", ["run"], { cwd: folder, env, stdio: "ignore" });
  onTestFinished(() => void caddy.kill("SIGKILL"));
  const root = () => readFileSync(join(folder, "caddy/pki/authorities/local/root.crt"), "utf8");
  await expect.poll(root).toContain("END CERTIFICATE");
  return { ca: root(), servername: "stolik.test" };
}

test.runIf(requireProgram(CADDY, "Caddy", "apt-get install caddy"))(
  "with one domain name, the Caddyfile gives HTTPS, sockets and the client's real address",
  async () => {
    const site = await startTestSite({ publicUrl: new URL("https://stolik.test/"), trustProxy: ["loopback"] });
    const [httpsPort, httpPort] = [await freePort(), await freePort()];
    const tls = await startCaddy(httpsPort, httpPort, new URL(site.url).host);
    const headers = { host: "stolik.test", origin: "https://stolik.test", "x-forwarded-for": "127.0.0.66" };
    const siteInfo = async () => {
      const [response] = await once(get(`https://127.0.0.1:${httpsPort}/api/site`, { ...tls, headers }), "response");
      return json(response);
    };
    await expect.poll(siteInfo).toMatchObject({ publicUrl: "https://stolik.test/" });
    const plain = await fetch(`http://127.0.0.1:${httpPort}/t/Any`, { redirect: "manual" });
    expect(plain.headers.get("location")).toMatch(/^https:.*\/t\/Any$/);

    const socket = new WebSocket(`wss://127.0.0.1:${httpsPort}/api/socket`, {
      ...tls,
      headers,
      localAddress: "127.0.0.7",
    });
    onTestFinished(() => socket.terminate());
    await once(socket, "open");
    socket.send(JSON.stringify({ type: "watch", table: "NoSuchTable" }));
    expect(JSON.parse((await once(socket, "message"))[0]).type).toBe("denied");
    const opened = site.logLines.map((line) => JSON.parse(line)).findLast(({ msg }) => msg === "socket opened");
    expect(opened.address).toBe("127.0.0.7");
  },
);
