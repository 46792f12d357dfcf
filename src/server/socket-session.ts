import { randomUUID } from "node:crypto";
import type { Writable } from "node:stream";
import * as v from "valibot";
import type { RawData, WebSocket } from "ws";
import type { ServerRefusalCode } from "../api/refusals.ts";
import { type Envelope, envelopeSchema, idSchema, type SessionMessage } from "../api/socket.ts";
import type { DeviceId } from "../lib/ids.ts";
import { describeProblem } from "../lib/problem.ts";
import { type Refusal, type RefusalParams, type Result, refuse } from "../lib/result.ts";
import { OutgoingMessage } from "../log/watchers.ts";
import type { Device } from "../store/devices.ts";
import { deviceIdOf } from "../store/secrets.ts";
import type { Context } from "./context.ts";
import { identify } from "./identity.ts";
import type { Metrics } from "./metrics.ts";
import { SocketWriter, textFrame } from "./socket-writer.ts";
import { type Subject, subjectOf } from "./subjects.ts";

/** A sender this many times over the rate limit is not listening to refusals. */
const FLOOD_FACTOR = 3;

const CLOSE = { denied: 1000, flooding: 1008, restarting: 1012, broken: 1006 };

const jsonSchema = v.pipe(v.string(), v.parseJson());
const identifiedSchema = v.object({ id: idSchema });

type MessageOf<Type extends Envelope["type"]> = Extract<Envelope, { type: Type }>;
type Request = MessageOf<"watch" | "command">;

/** The subject parses the command itself, so its envelope needs no parsed copy. */
function isCommand(sent: unknown): sent is MessageOf<"command"> {
  if (typeof sent !== "object" || sent === null) return false;
  return "type" in sent && sent.type === "command" && "command" in sent && "id" in sent && v.is(idSchema, sent.id);
}

/** What is known of a connection from the request that opened it. */
export interface Opening {
  readonly stream: Writable;
  readonly address: string;
  readonly token: string | undefined;
}

/** One WebSocket, which follows one subject. */
export class SocketSession {
  device: DeviceId | undefined;
  readonly #id = randomUUID();
  readonly #socket: WebSocket;
  readonly #writer: SocketWriter;
  readonly #address: string;
  readonly #context: Context;
  readonly #metrics: Metrics;
  readonly #token: string | undefined;
  #subject: Subject | undefined;
  #sender: Device | undefined;
  #stopWatching: (() => void) | undefined;
  #reportLook: ((isLooking: boolean) => void) | undefined;
  /** The `watch` and each command wait for the answer to the one before. */
  readonly #waiting: Request[] = [];
  #answering: Promise<void> | undefined;
  #isResponsive = true;
  #isLeaving = false;

  constructor(socket: WebSocket, { stream, address, token }: Opening, context: Context, metrics: Metrics) {
    this.#socket = socket;
    this.#writer = new SocketWriter(socket, stream);
    this.#address = address;
    this.#token = token;
    this.#context = context;
    this.#metrics = metrics;
    socket.on("message", (data) => this.#receive(data));
    socket.on("pong", () => {
      this.#isResponsive = this.#subject !== undefined;
    });
    socket.on("close", async (code) => {
      // A link that broke says nothing of how long its page was looked at.
      if (code !== CLOSE.broken) this.#reportLook?.(false);
      await this.#answering;
      this.#stopWatching?.();
    });
    // `ws` has already closed the socket with the fitting code.
    socket.on("error", () => {});
    // Whether or not it goes on to watch anything, or each new socket would be a fresh allowance of messages.
    if (!context.rateLimits.requests.allows(address)) this.#deny({ code: "slowDown" });
  }

  tell(outgoing: OutgoingMessage<{ readonly type: string }>): void {
    outgoing.frame ??= textFrame(outgoing.json());
    this.#writer.send(outgoing.frame);
    if (outgoing.message.type === "denied") this.#close(CLOSE.denied);
  }

  signOut(): void {
    this.#deny({ code: "signedOut" });
  }

  /** Drops a connection that has not answered since the last check, or watches nothing. */
  checkPulse(): void {
    if (!this.#isResponsive) this.#socket.terminate();
    else this.#socket.ping();
    this.#isResponsive = false;
  }

  /** Answers the commands already received, then tells the client to come back. */
  async drain(): Promise<void> {
    this.#isLeaving = true;
    await this.#answering;
    this.#writer.close(CLOSE.restarting);
  }

  #receive(data: RawData): void {
    if (this.#isLeaving) return;
    const load = this.#context.rateLimits.messages.charge(this.#id);
    if (load >= FLOOD_FACTOR) {
      this.#close(CLOSE.flooding);
      return;
    }
    const json = v.safeParse(jsonSchema, data.toString());
    if (load >= 1) this.#refuse(json.output, "slowDown");
    else if (isCommand(json.output)) this.#enqueue(json.output);
    else this.#accept(json);
  }

  #accept(json: v.SafeParseResult<typeof jsonSchema>): void {
    const message = json.success ? v.safeParse(envelopeSchema, json.output, { abortEarly: true }) : json;
    if (!message.success) {
      this.#refuse(json.output, "badMessage", { problem: describeProblem(message.issues) });
    } else if (message.output.type === "ping") {
      this.#reportLook?.(message.output.looking === true);
      this.#send({ type: "pong", now: this.#context.clock.now() });
    } else {
      this.#enqueue(message.output);
    }
  }

  #enqueue(request: Request): void {
    if (this.#answering) this.#waiting.push(request);
    else this.#answering = this.#answerFrom(request);
  }

  async #answerFrom(first: Request): Promise<void> {
    for (let request: Request | undefined = first; request; request = this.#waiting.shift()) {
      try {
        if (request.type === "watch") await this.#watch(request);
        else this.#answer(request.id, this.#metrics.startCommand(), await this.#submit(request));
      } catch (err) {
        this.#context.logger.error({ err }, "a socket message failed");
        this.#deny({ code: "unavailable" });
      }
    }
    this.#answering = undefined;
  }

  async #watch(message: MessageOf<"watch">): Promise<void> {
    if (this.#subject) return this.#refuse(undefined, "badMessage", { problem: "A socket watches one thing." });
    const subject = subjectOf(message, this.#address, this.#context);
    if (!subject.ok) return this.#send({ type: "refused", refusal: subject.refusal });
    this.#subject = subject.value;
    await this.#context.rateLimits.pacing.waitTurn(this.#address);
    const entries = await subject.value.entriesToRead();
    const isAllowed = this.#context.rateLimits.entries.allows(this.#address, entries);
    if (!isAllowed) return this.#deny({ code: "slowDown" });
    const sender = await this.#identify(message.token ?? this.#token);
    const identified = sender?.person;
    if (message.person !== undefined && message.person !== identified) return this.signOut();
    this.#sender = sender;
    const { log } = subject.value;
    if (identified && log) this.#reportLook = this.#context.alerts.looks.reporterFor(log, identified);
    this.#reportLook?.(message.looking === true);
    const watching = await subject.value.watch(identified, this.tell.bind(this));
    if (watching.ok) this.#stopWatching = watching.value;
    else this.#deny(watching.refusal);
  }

  async #identify(token: string | undefined): Promise<Device | undefined> {
    // Set before the store answers, so that a sign-out in the meantime is not missed.
    this.device = token === undefined ? undefined : deviceIdOf(token);
    const device = await identify(token, this.#address, this.#context);
    this.device = device?.id;
    return device;
  }

  #answer(id: string, observe: (isDone: boolean) => void, result: Result<number>): void {
    // An id that has passed `idSchema` needs no escaping.
    if (result.ok) this.#writer.send(textFrame(`{"type":"done","id":"${id}","seq":${result.value}}`));
    else this.#send({ type: "refused", id, refusal: result.refusal });
    observe(result.ok);
  }

  #submit({ id, command }: MessageOf<"command">): Result<number> | Promise<Result<number>> {
    if (!this.#subject) return refuse<ServerRefusalCode>("badMessage", { problem: "Watch something first." });
    return this.#subject.submit(this.#sender, id, command);
  }

  /** Names the command, if whatever was sent has an id, so that the client does not wait for it. */
  #refuse(sent: unknown, code: ServerRefusalCode, params?: RefusalParams): void {
    this.#send({ type: "refused", id: v.is(identifiedSchema, sent) ? sent.id : undefined, refusal: { code, params } });
  }

  #deny(refusal: Refusal): void {
    this.#send({ type: "denied", refusal });
  }

  #close(code: number): void {
    this.#isLeaving = true;
    this.#writer.close(code);
  }

  #send(message: SessionMessage): void {
    this.tell(new OutgoingMessage(message));
  }
}
