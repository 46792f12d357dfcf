import { once } from "node:events";
import { createServer, type Server, type Socket } from "node:net";
import { SECOND } from "../lib/duration.ts";
import type { TableId } from "../lib/ids.ts";
import { RATE_WINDOW, RateLimit } from "../live/rate-limit.ts";
import { Connection } from "./connection.ts";
import { BYTES_PER_MESSAGE, MOST_CONNECTIONS, MOST_UNJOINED, SOCKET_OPTIONS } from "./limits.ts";
import type { Messages } from "./messages/en.ts";
import type { ClassicServices, PortContext } from "./port-context.ts";
import type { Protocol } from "./protocol.ts";

/** One table's port. */
export class Listener {
  readonly #context: PortContext;
  readonly #protocol: Protocol;
  readonly #server: Server;
  readonly #stopping = new AbortController();
  /** Oldest first. */
  readonly #connections = new Set<Connection>();

  constructor(services: ClassicServices, table: TableId, protocol: Protocol, messages: Messages) {
    const rate = (services.rateLimit * RATE_WINDOW) / SECOND;
    this.#context = {
      ...services,
      table,
      messages,
      promisedSeats: new Set(),
      logReads: new RateLimit(rate),
      input: new RateLimit(rate * BYTES_PER_MESSAGE),
      stopping: this.#stopping.signal,
    };
    this.#protocol = protocol;
    this.#server = createServer({ allowHalfOpen: true, ...SOCKET_OPTIONS }, (socket) => this.#accept(socket));
    this.#server.maxConnections = MOST_CONNECTIONS;
    this.#server.on("error", (err) => {
      if (this.#server.listening) services.logger.warn({ err, table }, "a classic port failed");
    });
  }

  get hasClients(): boolean {
    return this.#connections.size > 0;
  }

  /** Gives `false` if the port cannot be had, as when another program holds it. */
  listen(port: number, address: string): Promise<boolean> {
    return once(this.#server.listen(port, address), "listening").then(
      () => true,
      () => false,
    );
  }

  /** Frees the port at once, and settles when those who are still connected have gone. */
  async retire(): Promise<void> {
    this.#server.close();
    await Promise.all([...this.#connections].map(({ ended }) => ended));
  }

  /** Sends everyone away, and resigns nobody. */
  stop(): Promise<void> {
    this.#stopping.abort();
    for (const connection of this.#connections) connection.close(this.#context.messages.notices.stopping);
    return this.retire();
  }

  #accept(socket: Socket): void {
    const unjoined = [...this.#connections].filter(({ isUnjoined }) => isUnjoined);
    if (unjoined.length >= MOST_UNJOINED) unjoined[0]?.close(this.#context.messages.notices.tooManyWaiting);
    const connection = new Connection(socket, this.#context, (opened) => this.#protocol.gateway(opened));
    this.#connections.add(connection);
    void connection.ended.then(() => this.#connections.delete(connection));
  }
}
