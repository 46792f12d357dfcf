import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { freePort } from "./programs.ts";

/** The little that tests need of a browser which Playwright cannot drive as Debian ships it. */
export interface OtherBrowser {
  open(url: string): Promise<unknown>;
  /** Gives the value of an expression, once any promise has settled. */
  evaluate(expression: string): Promise<unknown>;
  /** With the browser's own mouse input. */
  click(point: { x: number; y: number }): Promise<unknown>;
}

const STARTING = { timeout: 90_000, interval: 250 };
/** A port on which nothing listens, so that whatever the browser would fetch for itself stays on this machine. */
const NO_PROXY_PORT = 9;

function clickAt({ x, y }: { x: number; y: number }) {
  const actions = [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }];
}

/** With a home folder of its own. It ends with the test, and so does everything that it starts. */
function startProgram(start: (home: string) => [string, ...string[]]) {
  const home = mkdtempSync(join(tmpdir(), "stolik-browser-"));
  const [program, ...options] = start(home);
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" };
  const child = spawn(program, options, { env, stdio: "ignore", detached: true });
  onTestFinished(async () => {
    if (child.pid && child.exitCode === null) {
      process.kill(-child.pid, "SIGTERM");
      await once(child, "exit");
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });
}

/** WebKitGTK, over WebDriver, on a screen of its own. */
export async function startWebKit(): Promise<OtherBrowser> {
  const port = await freePort();
  const screen = "--server-args=-screen 0 1280x900x24";
  startProgram(() => ["xvfb-run", "--auto-servernum", screen, "WebKitWebDriver", `--port=${port}`]);

  async function call(path: string, body?: object) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await vi.waitFor(() => call("status"), STARTING);
  const { sessionId } = await call("session", { capabilities: {} });
  const session = `session/${sessionId}`;
  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (point) => call(`${session}/actions`, { actions: clickAt(point) }),
  };
}

/** Firefox, over WebDriver BiDi, which it speaks with no driver. */
export async function startFirefox(): Promise<OtherBrowser> {
  const port = await freePort();
  startProgram((home) => {
    const proxy = { type: 1, http: "127.0.0.1", http_port: NO_PROXY_PORT, ssl: "127.0.0.1", ssl_port: NO_PROXY_PORT };
    const lines = Object.entries(proxy).map(
      ([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});`,
    );
    writeFileSync(join(home, "user.js"), lines.join("\n"));
    return ["firefox-esr", "--headless", "--no-remote", "--profile", home, `--remote-debugging-port=${port}`];
  });
  const socket = await vi.waitFor(async () => {
    const attempt = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(attempt, "open");
    return attempt;
  }, STARTING);
  onTestFinished(() => socket.terminate());

  // With no subscription, and one call at a time, the next message is the answer.
  async function call(method: string, params: object) {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const { result, error, message } = JSON.parse(String(await once(socket, "message").then(([data]) => data)));
    if (error) throw new Error(`${method}: ${error} ${message}`);
    return result;
  }
  await call("session.new", { capabilities: {} });
  const [{ context }] = (await call("browsingContext.getTree", {})).contexts;
  return {
    open: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(code) {
      const expression = `Promise.resolve(${code}).then((value) => JSON.stringify(value ?? null))`;
      const outcome = await call("script.evaluate", { expression, target: { context }, awaitPromise: true });
      if (outcome.exceptionDetails) throw new Error(outcome.exceptionDetails.text);
      return JSON.parse(outcome.result.value);
    },
    click: (point) => call("input.performActions", { context, actions: clickAt(point) }),
  };
}
