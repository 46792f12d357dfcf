import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import proxyAddress from "@fastify/proxy-addr";
import { type WebSocket, WebSocketServer } from "ws";
import { LARGEST_MESSAGE_BYTES } from "../api/socket.ts";
import { SECOND } from "../lib/duration.ts";
import { countedAddress } from "../live/addresses.ts";
import { OutgoingMessage } from "../log/watchers.ts";
import { type Context, withoutBasePath } from "./context.ts";
import { isOwnOrigin, tokenOf } from "./identity.ts";
import type { Metrics } from "./metrics.ts";
import { SignOutWatch } from "./sign-outs.ts";
import { SocketSession } from "./socket-session.ts";

/** Also keeps a proxy from closing a quiet connection: nginx does after 60 seconds. */
export const PULSE_INTERVAL = 20 * SECOND;

const UPGRADE_OPTIONS = {
  noServer: true,
  // Messages are handled in a run once all sockets are read, which costs less than each between two system calls.
  allowSynchronousEvents: false,
  clientTracking: false,
  maxPayload: LARGEST_MESSAGE_BYTES,
  closeTimeout: 2 * SECOND,
};

/** Admits WebSocket connections and looks after the open ones. */
export class Sockets {
  readonly signOuts: SignOutWatch;
  readonly #context: Context;
  readonly #metrics: Metrics;
  readonly #upgrader = new WebSocketServer(UPGRADE_OPTIONS);
  readonly #isTrustedProxy: (address: string, hop: number) => boolean;
  readonly #sessions = new Set<SocketSession>();
  readonly #openByAddress = new Map<string, number>();

  constructor(server: Server, context: Context, metrics: Metrics) {
    this.#context = context;
    this.#metrics = metrics;
    this.#isTrustedProxy = proxyAddress.compile([...context.settings.trustProxy]);
    this.signOuts = new SignOutWatch(context.store.devices, this.#sessions);
    context.store.devices.onSignOut(() => {
      this.signOuts.check().catch((err: unknown) => context.logger.warn({ err }, "sign-outs were not read"));
    });
    server.on("upgrade", (request, stream, head) => this.#upgrade(request, stream, head));
  }

  checkPulses(): void {
    for (const session of this.#sessions) session.checkPulse();
  }

  async drain(): Promise<void> {
    this.#upgrader.close();
    await Promise.all([...this.#sessions].map((session) => session.drain()));
  }

  #upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { settings } = this.#context;
    if (withoutBasePath(request.url ?? "", settings) !== "/api/socket") turnAway(stream, 404);
    else if (!isOwnOrigin(request.headers, settings)) turnAway(stream, 403);
    else this.#upgrader.handleUpgrade(request, stream, head, (socket) => this.#admit(socket, request));
  }

  #admit(socket: WebSocket, request: IncomingMessage): void {
    const { settings, logger } = this.#context;
    const address = countedAddress(proxyAddress(request, this.#isTrustedProxy) ?? "");
    const opening = { stream: request.socket, address, token: tokenOf(request.headers, this.#context) };
    const session = new SocketSession(socket, opening, this.#context, this.#metrics);
    this.#sessions.add(session);
    const open = this.#count(address, 1);
    socket.on("close", () => {
      this.#sessions.delete(session);
      this.#count(address, -1);
    });
    logger.debug({ address }, "socket opened");
    // Said on the socket, because a browser cannot read why an upgrade was refused.
    if (open > settings.connectionsPerAddress) {
      session.tell(new OutgoingMessage({ type: "denied", refusal: { code: "tooManyConnections" } }));
    }
  }

  #count(address: string, change: number): number {
    const open = (this.#openByAddress.get(address) ?? 0) + change;
    if (open > 0) this.#openByAddress.set(address, open);
    else this.#openByAddress.delete(address);
    this.#metrics.connections.set(this.#sessions.size);
    return open;
  }
}

function turnAway(stream: Duplex, status: number): void {
  stream.on("error", () => stream.destroy());
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () =>
    stream.destroy(),
  );
}
