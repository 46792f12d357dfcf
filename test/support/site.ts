import { createHash } from "node:crypto";
import { expect, onTestFinished, vi } from "vitest";
import { createLogger } from "../../src/cli/logger.ts";
import { type Substitutes, startSite } from "../../src/cli/running-server.ts";
import type { ServeOptions } from "../../src/cli/serve-options.ts";
import { seededRandom } from "../../src/lib/random.ts";
import type { Clock } from "../../src/log/clock.ts";
import { DEFAULT_CONNECTIONS_PER_ADDRESS } from "../../src/server/limits.ts";
import { scratchFolder } from "./cli.ts";
import { SEED } from "./seed.ts";

/** Site time that moves only when a test says so. */
export class ManualClock implements Clock {
  #now = 1_800_000_000_000;
  /** How far real time is ahead. */
  outage = 0;
  readonly #timers = new Set<{ time: number; callback: () => void }>();

  now() {
    return this.#now;
  }

  realTime() {
    return this.#now + this.outage;
  }

  isRunning() {
    return true;
  }

  at(time: number, callback: () => void) {
    const timer = { time, callback };
    this.#timers.add(timer);
    if (time <= this.#now) setImmediate(() => this.advance(0));
    return () => void this.#timers.delete(timer);
  }

  advance(milliseconds: number) {
    this.#now += milliseconds;
    for (const timer of [...this.#timers]) {
      if (timer.time <= this.#now && this.#timers.delete(timer)) timer.callback();
    }
  }
}

/** Holds the time by which rates are limited, until the test ends. Gives the function that moves it on. */
export function freezeDate() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  return (milliseconds: number) => void vi.setSystemTime(Date.now() + milliseconds);
}

const sitesStarted = new Map<string | undefined, number>();

/** The same for a test's first, second or later site, whichever tests have run before it. */
function randomForNextSite() {
  const test = expect.getState().currentTestName;
  const number = sitesStarted.get(test) ?? 0;
  sitesStarted.set(test, number + 1);
  return seededRandom(createHash("sha256").update(`${SEED} ${number} ${test}`).digest().readUint32BE());
}

/** The real server inside the test's process, on a manual clock and with seeded draws, until the test ends. */
export async function startTestSite(options: Partial<ServeOptions> = {}, substitutes: Substitutes = {}) {
  const clock = substitutes.clock instanceof ManualClock ? substitutes.clock : new ManualClock();
  const data = options.data ?? scratchFolder();
  const logLines: string[] = [];
  const logger = createLogger("debug", { write: (line) => void logLines.push(line) });
  const defaults = {
    port: 0,
    data,
    trustProxy: [],
    rateLimit: 100_000,
    connectionsPerAddress: DEFAULT_CONNECTIONS_PER_ADDRESS,
    botPace: 0,
    botPriority: "normal",
    logLevel: "debug",
  };
  const site = await startSite(
    { ...defaults, ...options },
    { clock, logger, random: randomForNextSite(), ...substitutes },
  );
  onTestFinished(site.stop);
  return { ...site, url: site.localUrl.replace("localhost", "127.0.0.1"), clock, data, logLines };
}

export type TestSite = Awaited<ReturnType<typeof startTestSite>>;
