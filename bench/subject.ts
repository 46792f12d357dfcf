import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const PROBE = new URL("probe.js", import.meta.url).href;
/** Beside the code rather than in the system's temporary folder, which may be in memory and never flush. */
const SCRATCH = fileURLToPath(new URL("node_modules/.scratch/", import.meta.url));
const LONGEST_START = 60_000;

export interface Usage {
  /** Of all the process's threads. */
  readonly cpuSeconds: number;
  /** The JavaScript heap and its buffers. */
  readonly liveBytes: number;
  readonly residentBytes: number;
}

export async function withScratchFolder<Value>(use: (folder: string) => Promise<Value>): Promise<Value> {
  mkdirSync(SCRATCH, { recursive: true });
  const folder = mkdtempSync(join(SCRATCH, "run-"));
  return use(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** A server under test, in a process of its own on loopback. */
export class Subject {
  readonly url: string;
  readonly #child: ChildProcess;

  private constructor(child: ChildProcess, port: number) {
    this.#child = child;
    this.url = `http://127.0.0.1:${port}/`;
  }

  /** The script is given its port as the last argument. Settles once it answers over HTTP. */
  static async start(script: URL, args: readonly string[]): Promise<Subject> {
    const port = await freePort();
    const loader = script.pathname.endsWith(".ts") ? ["--import", "tsx"] : [];
    const child = fork(script, [...args, String(port)], {
      execArgv: ["--expose-gc", ...loader, "--import", PROBE],
      env: { ...process.env, NODE_ENV: "production" },
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const subject = new Subject(child, port);
    const giveUpAt = Date.now() + LONGEST_START;
    while (!(await fetch(`${subject.url}healthz`).catch(() => undefined))) {
      if (child.exitCode !== null || Date.now() > giveUpAt) throw new Error(`${script} did not start.`);
      await setTimeout(10);
    }
    return subject;
  }

  /** Asking for memory collects garbage first. */
  async usage(of: "cpu" | "memory"): Promise<Usage> {
    this.#child.send(of);
    const [usage] = await once(this.#child, "message");
    return usage;
  }

  async stop(): Promise<void> {
    this.#child.kill("SIGKILL");
    await once(this.#child, "exit");
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  await once(server.close(), "close");
  return typeof address === "object" && address ? address.port : freePort();
}
