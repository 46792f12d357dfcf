import { randomUUID } from "node:crypto";
import pg from "pg";
import * as v from "valibot";
import { logIdSchema } from "../lib/ids.ts";
import type { ChangeSignal } from "./backend.ts";

const CHANNEL = "stolik";
/** A payload must be under 8,000 bytes. */
const SIGNALS_PER_NOTIFY = 150;
const RECONNECT_DELAY = 1000;

const payloadSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ from: v.string(), signals: v.array(v.object({ log: logIdSchema, seq: v.optional(v.number()) })) }),
);

/**
 * Carries signals between nodes. They are sent after the commit that they tell of, because a NOTIFY inside a
 * transaction holds a global lock through its flush to disk.
 */
export class PostgresSignals {
  readonly #self = randomUUID();
  readonly #pool: pg.Pool;
  readonly #config: pg.ClientConfig;
  readonly #onError: (error: unknown) => void;
  readonly #unsent: ChangeSignal[] = [];
  readonly #listeners: ((signal: ChangeSignal) => void)[] = [];
  #sending: Promise<void> | undefined;
  #listening: pg.Client | undefined;
  #reconnect: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(pool: pg.Pool, config: pg.ClientConfig, onError: (error: unknown) => void) {
    this.#pool = pool;
    this.#config = config;
    this.#onError = onError;
  }

  send(signal: ChangeSignal): void {
    if (this.#isClosed) return;
    this.#unsent.push(signal);
    this.#sending ??= Promise.resolve().then(() => this.#sendAll());
  }

  async #sendAll(): Promise<void> {
    while (this.#unsent.length > 0) {
      const payload = JSON.stringify({ from: this.#self, signals: this.#unsent.splice(0, SIGNALS_PER_NOTIFY) });
      await this.#pool.query("select pg_notify($1, $2)", [CHANNEL, payload]).catch(this.#onError);
    }
    this.#sending = undefined;
  }

  listen(listener: (signal: ChangeSignal) => void): void {
    this.#listeners.push(listener);
    if (this.#listeners.length === 1) this.#connect();
  }

  #connect(): void {
    const client = new pg.Client({ ...this.#config, application_name: "stolik signals" });
    const startOver = (error: unknown): void => {
      if (this.#listening !== client) return;
      this.#listening = undefined;
      this.#onError(error);
      client.end().catch(this.#onError);
      this.#reconnect = setTimeout(() => this.#connect(), RECONNECT_DELAY);
    };
    this.#listening = client;
    client.on("error", startOver);
    client.on("notification", ({ payload }) => {
      const parsed = v.safeParse(payloadSchema, payload);
      if (!parsed.success || parsed.output.from === this.#self) return;
      for (const listener of this.#listeners) parsed.output.signals.forEach(listener);
    });
    client
      .connect()
      .then(() => client.query(`listen ${CHANNEL}`))
      .catch(startOver);
  }

  async close(): Promise<void> {
    const client = this.#listening;
    this.#isClosed = true;
    this.#listening = undefined;
    clearTimeout(this.#reconnect);
    await Promise.all([this.#sending, client?.end()]);
  }
}
