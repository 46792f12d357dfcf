import { randomUUID } from "node:crypto";
import pg from "pg";
import * as v from "valibot";
import type { Hint } from "./engine.ts";

const CHANNEL = "stolik";
/** A payload must be under 8,000 bytes. */
const HINTS_PER_NOTICE = 150;
const RECONNECT_DELAY = 1000;

const noticeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ from: v.string(), hints: v.array(v.object({ table: v.string(), seq: v.optional(v.number()) })) }),
);

/**
 * Carries hints between nodes. They are sent after the commit that they tell of, because a NOTIFY inside a
 * transaction holds a global lock through its flush to disk.
 */
export class PostgresHints {
  readonly #self = randomUUID();
  readonly #pool: pg.Pool;
  readonly #config: pg.ClientConfig;
  readonly #onError: (error: unknown) => void;
  readonly #unsent: Hint[] = [];
  #sending: Promise<void> | undefined;
  #listening: pg.Client | undefined;
  #reconnect: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(pool: pg.Pool, config: pg.ClientConfig, onError: (error: unknown) => void) {
    this.#pool = pool;
    this.#config = config;
    this.#onError = onError;
  }

  send(hint: Hint): void {
    if (this.#isClosed) return;
    this.#unsent.push(hint);
    this.#sending ??= Promise.resolve().then(() => this.#sendAll());
  }

  async #sendAll(): Promise<void> {
    while (this.#unsent.length > 0) {
      const notice = JSON.stringify({ from: this.#self, hints: this.#unsent.splice(0, HINTS_PER_NOTICE) });
      await this.#pool.query("select pg_notify($1, $2)", [CHANNEL, notice]).catch(this.#onError);
    }
    this.#sending = undefined;
  }

  listen(listener: (hint: Hint) => void): void {
    const client = new pg.Client({ ...this.#config, application_name: "stolik hints" });
    const startOver = (error: unknown): void => {
      if (this.#listening !== client) return;
      this.#listening = undefined;
      this.#onError(error);
      client.end().catch(this.#onError);
      this.#reconnect = setTimeout(() => this.listen(listener), RECONNECT_DELAY);
    };
    this.#listening = client;
    client.on("error", startOver);
    client.on("notification", ({ payload }) => {
      const notice = v.safeParse(noticeSchema, payload);
      if (notice.success && notice.output.from !== this.#self) notice.output.hints.forEach(listener);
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
