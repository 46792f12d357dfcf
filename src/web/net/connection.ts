import { signal } from "@preact/signals";
import * as v from "valibot";
import { PING_INTERVAL, type SessionMessage } from "../../api/socket.ts";
import { SECOND } from "../../lib/duration.ts";
import type { Refusal } from "../../lib/result.ts";
import { isLooking } from "./looking.ts";
import { me, reloadAsStranger } from "./me.ts";
import { reloadIfUpgraded } from "./upgrade.ts";

/** With the wait for the next ping, a silent link shows within 9 s. */
const PATIENCE = 6 * SECOND;
const FIRST_RETRY = SECOND / 2;
const SLOWEST_RETRY = 10 * SECOND;
/** Refusals to watch that may pass by themselves. */
const TEMPORARY_REFUSALS = ["unavailable", "slowDown", "tooManyConnections"];

/** What any socket is sent. The other kinds of message are the listener's alone. */
type AnyMessage =
  | SessionMessage
  | { readonly type: "welcome"; readonly now: number }
  | { readonly type: "reset" | "entries" | "presence" | "boards" | "changed" };

interface Listener<Message> {
  readonly schema: v.GenericSchema<unknown, Message>;
  /** The `watch` message that opens each socket. */
  greeting(): object;
  receive(message: Message): void;
}

interface Unanswered<Command> {
  readonly command: Command;
  /** The server could not store it, so it is sent again until it can. */
  isDelayed: boolean;
  settle(refusal: Refusal | undefined): void;
}

/** Longer after each failure, and spread out, so that a restarted server is not met by everyone at once. */
function backOff(failures: number): number {
  return (Math.min(SLOWEST_RETRY, FIRST_RETRY * 2 ** failures) * (1 + Math.random())) / 2;
}

/** A socket to one table, group or the like, that notices silence, comes back by itself, and resends what was not acknowledged. */
export class Connection<Message extends AnyMessage, Command> {
  /** Commands are not getting through, for now. */
  readonly isLost = signal(false);
  /** Why, where more is known than that the socket is down. */
  readonly temporaryError = signal<Refusal>();
  /** Why it cannot be watched, for good. */
  readonly fatalError = signal<Refusal>();

  readonly #listener: Listener<Message>;
  readonly #unanswered = new Map<string, Unanswered<Command>>();
  readonly #lifetime = new AbortController();
  #socket: WebSocket | undefined;
  #isWelcome = false;
  #failures = 0;
  /** The next ping or, with no socket, the next attempt. */
  #timer: number | undefined;
  #watchdog: number | undefined;
  #resendTimer: number | undefined;
  #resends = 0;
  #askedAt = 0;
  /** Site time less `performance.now()`. The device's own date plays no part. */
  #clockOffset = 0;

  constructor(listener: Listener<Message>) {
    this.#listener = listener;
    const options = { signal: this.#lifetime.signal };
    for (const type of ["online", "focus", "blur"]) addEventListener(type, () => this.#hurry(), options);
    document.addEventListener("visibilitychange", () => this.#hurry(), options);
    this.reconnect();
  }

  now(): number {
    return performance.now() + this.#clockOffset;
  }

  /** Resolves once the command's events have been received, or with its refusal. */
  send(id: string, command: Command): Promise<Refusal | undefined> {
    return new Promise((settle) => {
      this.#unanswered.set(id, { command, isDelayed: false, settle });
      // It must not overtake those that wait.
      if (!this.#hasDelayed()) this.#submit(id);
    });
  }

  reconnect(): void {
    this.#hangUp();
    if (this.#lifetime.signal.aborted) return;
    const socket = new WebSocket(new URL("api/socket", document.baseURI).href.replace(/^http/, "ws"));
    socket.onopen = () => this.#greet();
    socket.onmessage = ({ data }) => this.#read(data);
    socket.onclose = () => this.#retryLater();
    this.#socket = socket;
    this.#expectAnswer();
  }

  close(): void {
    this.#lifetime.abort();
    this.#hangUp();
  }

  giveUp(refusal: Refusal): void {
    this.close();
    this.fatalError.value = refusal;
    for (const id of this.#unanswered.keys()) this.#settle(id, refusal);
  }

  /** For a message that makes no sense here. Carrying on would show a table that has stopped, with no sign of it. */
  reportOutdated(): void {
    this.temporaryError.value = { code: "outdated" };
    this.#retryLater();
    void reloadIfUpgraded();
  }

  #hangUp(): void {
    clearTimeout(this.#resendTimer);
    this.#resendTimer = undefined;
    clearTimeout(this.#timer);
    clearTimeout(this.#watchdog);
    this.#isWelcome = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #retryLater(): void {
    this.#hangUp();
    this.isLost.value = true;
    this.#timer = setTimeout(() => this.reconnect(), backOff(this.#failures++));
  }

  /** A device that has just woken up or found its network should not sit out a timer, nor should the news that the page is put away. */
  #hurry(): void {
    if (this.#isWelcome) this.#ask({ type: "ping" });
    else if (!this.#socket && !document.hidden) this.reconnect();
  }

  #greet(): void {
    const greeting = { ...this.#listener.greeting(), person: me.peek().person };
    this.#ask(greeting);
  }

  #ask(message: object): void {
    clearTimeout(this.#timer);
    this.#askedAt = performance.now();
    this.#socket?.send(JSON.stringify({ ...message, looking: isLooking() }));
    this.#expectAnswer();
  }

  #expectAnswer(): void {
    clearTimeout(this.#watchdog);
    // A slow link gets longer with each failure, or a long log might never arrive.
    this.#watchdog = setTimeout(() => this.#retryLater(), PATIENCE + this.#failures * SECOND);
  }

  #submit(id: string): void {
    const command = this.#unanswered.get(id)?.command;
    if (command && this.#isWelcome) this.#socket?.send(JSON.stringify({ type: "command", id, command }));
  }

  #submitAll(): void {
    this.#resendTimer = undefined;
    for (const [id, { isDelayed }] of this.#unanswered) {
      this.#submit(id);
      // The store could come back between this one and the next.
      if (isDelayed) break;
    }
  }

  #hasDelayed(): boolean {
    return [...this.#unanswered.values()].some(({ isDelayed }) => isDelayed);
  }

  #read(data: string): void {
    try {
      const message = v.parse(this.#listener.schema, JSON.parse(data));
      this.#receive(message);
      this.#listener.receive(message);
    } catch (error) {
      console.error(error);
      this.reportOutdated();
    }
  }

  #receive(message: AnyMessage): void {
    switch (message.type) {
      case "welcome":
        if (!this.#isWelcome) this.#welcome(message.now);
        break;
      case "pong":
        this.#failures = 0;
        this.#answered(message.now);
        break;
      case "done":
        this.#settle(message.id, undefined);
        break;
      case "refused":
        if (message.id !== undefined) this.#refuse(message.id, message.refusal);
        break;
      case "denied":
        this.#deny(message.refusal);
        break;
    }
  }

  #welcome(now: number): void {
    // An upgrade restarts the server, so it always comes with a lost connection.
    if (this.isLost.peek()) void reloadIfUpgraded();
    this.#isWelcome = true;
    this.isLost.value = false;
    this.temporaryError.value = undefined;
    this.#answered(now);
    this.#submitAll();
  }

  #answered(now: number): void {
    this.#clockOffset = now - (this.#askedAt + performance.now()) / 2;
    clearTimeout(this.#watchdog);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask({ type: "ping" }), PING_INTERVAL);
  }

  #refuse(id: string, refusal: Refusal): void {
    const unanswered = this.#unanswered.get(id);
    if (!unanswered) return;
    const mayPass = refusal.code === "unavailable" || (refusal.code === "slowDown" && unanswered.isDelayed);
    if (!mayPass) {
      this.#settle(id, refusal);
      return;
    }
    unanswered.isDelayed = true;
    this.temporaryError.value = { code: "delayed" };
    this.isLost.value = true;
    this.#resendTimer ??= setTimeout(() => this.#submitAll(), backOff(this.#resends++));
  }

  #settle(id: string, refusal: Refusal | undefined): void {
    const answered = this.#unanswered.get(id);
    answered?.settle(refusal);
    this.#unanswered.delete(id);
    if (answered?.isDelayed) this.#submitAll();
    if (!this.#isWelcome || this.#hasDelayed()) return;
    this.#resends = 0;
    this.isLost.value = false;
    this.temporaryError.value = undefined;
  }

  #deny(refusal: Refusal): void {
    if (refusal.code === "signedOut") {
      // What is unanswered stays stored for its person, who may only have made way for another.
      this.close();
      reloadAsStranger();
      return;
    }
    if (!TEMPORARY_REFUSALS.includes(refusal.code)) {
      this.giveUp(refusal);
      return;
    }
    this.temporaryError.value = refusal;
    this.#retryLater();
  }
}
