import { once } from "node:events";
import type { Socket } from "node:net";
import { SECOND } from "../lib/duration.ts";
import { type Refusal, type Result, refuse } from "../lib/result.ts";
import { countedAddress } from "../live/addresses.ts";
import type { RateLimit } from "../live/rate-limit.ts";
import { ClassicSeat, type Follower } from "./classic-seat.ts";
import { BYTES_PER_MESSAGE, ENTRIES_PER_LOG_READ, LARGEST_BACKLOG_BYTES, TIME_TO_HANG_UP } from "./limits.ts";
import type { PortContext } from "./port-context.ts";
import { isFault, type Reader, type Typed } from "./reader.ts";
import { describeRefusal } from "./wording.ts";

let connectionsOpened = 0;

/** The server's side of one connection. It translates, and holds no rules. Its calls come one at a time. */
export interface Gateway<Message> {
  readonly reader: Reader<Message>;
  greet(): Promise<void>;
  handle(message: Message): Promise<void>;
  /** Sends the last bytes before the server hangs up. */
  signOff(reason: string | undefined): void;
}

/** One client's socket on the server: it feeds a gateway one message at a time, within the limits. */
export class Connection {
  readonly context: PortContext;
  /** Settles once the socket is gone and the table has been told. */
  readonly ended: Promise<void>;
  readonly #socket: Socket;
  readonly #gateway: Gateway<Typed>;
  /** What its input is counted under. */
  readonly #key = String(connectionsOpened++);
  readonly #closing = new AbortController();
  readonly #timers = new Set<() => void>();
  #work: Promise<void> = Promise.resolve();
  #classicSeat: ClassicSeat | undefined;
  #cancelHandshake: (() => void) | undefined;

  constructor(socket: Socket, context: PortContext, openGateway: (connection: Connection) => Gateway<Typed>) {
    this.context = context;
    this.#socket = socket;
    this.#gateway = openGateway(this);
    socket.on("data", (chunk: Buffer) => this.#receive(chunk));
    socket.on("end", () => this.enqueue(async () => this.close()));
    // Whatever went wrong, `close` follows.
    socket.on("error", () => {});
    this.ended = new Promise((resolve) => socket.on("close", resolve)).then(() => this.#finish());
    this.enqueue(() => this.#gateway.greet());
  }

  get isOpen(): boolean {
    return !this.#closing.signal.aborted;
  }

  get isUnjoined(): boolean {
    return this.isOpen && !this.#classicSeat?.hasJoined;
  }

  /** Runs a job after the messages already received, unless the connection has been closed by then. */
  enqueue(job: () => Promise<void>): void {
    this.#work = this.#work.then(() => (this.isOpen ? job() : undefined)).catch((err: unknown) => this.fail(err));
  }

  /** Gives the function that cancels. Closing cancels too. */
  after(delay: number, callback: () => void): () => void {
    const { clock } = this.context;
    const cancel = (): void => {
      stop();
      this.#timers.delete(cancel);
    };
    const stop = clock.at(clock.now() + delay, () => {
      cancel();
      callback();
    });
    this.#timers.add(cancel);
    return cancel;
  }

  /** Settles after the delay, or as soon as the connection closes. */
  async sleep(delay: number): Promise<void> {
    if (!this.isOpen) return;
    const woken = new AbortController();
    this.after(delay, () => woken.abort());
    await once(this.#closing.signal, "abort", { signal: woken.signal }).catch(() => {});
  }

  expectToJoinWithin(time: number): void {
    this.#cancelHandshake?.();
    this.#cancelHandshake = this.after(time, () => {
      if (this.isUnjoined) this.close(this.context.messages.notices.tooSlowToJoin(time / SECOND));
    });
  }

  /** Starts following the table. The client leaves when the connection closes, if it has not already. */
  async watchTable(follower: Follower): Promise<Result<ClassicSeat>> {
    const { tables, table, logReads, addresses } = this.context;
    const entries = await tables.engine.entriesToRead(table, 0);
    await this.#pace(logReads, table, 1 + Math.floor(entries / ENTRIES_PER_LOG_READ));
    if (!this.isOpen) return refuse("notJoined");
    this.#classicSeat = new ClassicSeat(this, follower);
    addresses.note(this.#classicSeat.visitor.person, countedAddress(this.#socket.remoteAddress ?? ""));
    return this.#classicSeat.watch();
  }

  send(bytes: Buffer): void {
    const socket = this.#socket;
    if (!socket.writable) return;
    // What one move causes leaves in one packet.
    socket.cork();
    process.nextTick(() => socket.uncork());
    socket.write(bytes);
    if (socket.writableLength > LARGEST_BACKLOG_BYTES) socket.destroy();
  }

  /** Says why, if the protocol can, and hangs up. A player leaves the game by it. */
  close(reason?: string): void {
    if (!this.isOpen) return;
    this.#closing.abort();
    for (const cancel of this.#timers) cancel();
    this.#gateway.signOff(reason);
    // Reading on matters: a socket dropped with unread input is reset, and its last words may be lost.
    this.#socket.end().resume();
    setTimeout(() => this.#socket.destroy(), TIME_TO_HANG_UP).unref();
    this.#work = this.#work.then(() => this.#classicSeat?.leave()).catch((err: unknown) => this.fail(err));
  }

  expel(refusal: Refusal): void {
    this.close(describeRefusal(refusal, this.context.messages));
  }

  fail(err: unknown): void {
    this.context.logger.error({ err, table: this.context.table }, "a classic connection failed");
    this.close(this.context.messages.notices.failed);
  }

  async #finish(): Promise<void> {
    this.enqueue(async () => this.close());
    await this.#work;
    // Closing has queued the client's departure.
    await this.#work;
  }

  #receive(chunk: Buffer): void {
    if (!this.isOpen) return;
    this.#socket.pause();
    this.enqueue(async () => {
      await this.#pace(this.context.input, this.#key, chunk.length);
      for (const message of this.#gateway.reader.read(chunk)) {
        await this.#pace(this.context.input, this.#key, BYTES_PER_MESSAGE);
        if (!this.isOpen) return;
        if (isFault(message)) this.expel(message.problem);
        else await this.#gateway.handle(message);
      }
      this.#socket.resume();
    });
  }

  /** A client that sends too much is made to wait, which costs a quick but honest one nothing else. */
  async #pace(limit: RateLimit, key: string, points: number): Promise<void> {
    const wait = limit.waitFor(key);
    if (wait > 0) await this.sleep(wait);
    limit.charge(key, points);
  }
}
