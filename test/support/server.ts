import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { STOLIK, scratchFolder } from "./cli.ts";
import { freePort } from "./programs.ts";

interface ServerOptions {
  /** The data folder; a fresh one by default. */
  data?: string;
  databaseUrl?: string;
  port?: number;
  args?: string[];
  /** A command, such as prlimit, that runs the server in its own place. */
  through?: string[];
  env?: Record<string, string>;
}

/** Runs the built `stolik serve` on loopback until the test ends. Bots do not wait, and rates are not limited. */
export async function startServer(options: ServerOptions = {}) {
  const data = options.data ?? scratchFolder();
  const store = options.databaseUrl ? ["--database-url", options.databaseUrl] : ["--data", data];
  const args = ["serve", "--port", String(options.port ?? (await freePort())), ...store, ...(options.args ?? [])];
  const env = { ...process.env, STOLIK_BOT_PACE: "0", STOLIK_RATE_LIMIT: "100000", ...options.env };
  const [program, ...programArgs] = [...(options.through ?? []), process.execPath, STOLIK, ...args];
  const child = spawn(program, programArgs, { env });
  const exited = once(child, "close").then(([status]) => status as number | null);

  /** Gives the exit status. */
  function stop(signal: NodeJS.Signals = "SIGTERM") {
    child.kill(signal);
    return exited;
  }
  onTestFinished(async () => void (await stop("SIGKILL")));

  const output = { stdout: "", stderr: "" };
  child.stderr.setEncoding("utf8").on("data", (text) => {
    output.stderr += text;
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.setEncoding("utf8").on("data", (text) => {
      output.stdout += text;
      const ready = /ready at (\S+)\n/.exec(output.stdout)?.[1];
      if (ready) resolve(ready.replace("localhost", "127.0.0.1"));
    });
    exited.then(() => reject(new Error(`The server did not start: ${output.stderr}`)));
  });
  const port = Number(new URL(url).port);

  /** Starts a server on the same data and port, once this one has been stopped. */
  const startAgain = (): Promise<Server> => startServer({ ...options, data, port });
  return { url, port, data, child, output, stop, startAgain };
}

export interface Server {
  /** Ends in a slash. */
  url: string;
  port: number;
  data: string;
  child: ReturnType<typeof spawn>;
  output: { stdout: string; stderr: string };
  stop(signal?: NodeJS.Signals): Promise<number | null>;
  startAgain(): Promise<Server>;
}
