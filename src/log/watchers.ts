import { isDeepStrictEqual } from "node:util";
import { eventJson, type LogEntry } from "../lib/entry.ts";
import type { PersonId } from "../lib/ids.ts";
import type { Refusal, Result } from "../lib/result.ts";
import type { Clock } from "./clock.ts";
import type { EntryOf, LogKind, LogTypes } from "./kind.ts";
import type { LogView } from "./stored-log.ts";

/** A message for one watcher or for a thousand. */
export class OutgoingMessage<Message = unknown> {
  readonly message: Message;
  /** As it goes on the wire, left here by the first socket that sends it for all the others. */
  frame: string | undefined;

  constructor(message: Message) {
    this.message = message;
  }

  json(): string {
    return JSON.stringify(this.message);
  }
}

/** Reuses the JSON that was made for the store. */
class EntriesMessage<Message extends { entries: LogEntry<unknown>[] }> extends OutgoingMessage<Message> {
  override json(): string {
    const rest = JSON.stringify({ ...this.message, entries: undefined });
    const entries = this.message.entries.map(
      (entry) => `{"seq":${entry.seq},"at":${entry.at},"event":${eventJson(entry)}}`,
    );
    return `${rest.slice(0, -1)},"entries":[${entries.join()}]}`;
  }
}

export type LogMessage<Types extends LogTypes> =
  | ({ type: "entries" | "reset"; entries: EntryOf<Types>[] } & Types["progress"])
  | { type: "welcome"; person: PersonId | undefined; now: number; rights: Types["rights"] }
  | { type: "denied"; refusal: Refusal }
  | Types["message"];

/** Someone who follows a log: a browser, a script or a TCP gateway. */
export interface Watcher<Types extends LogTypes> {
  readonly visitor: Types["visitor"];
  /** Must not throw. After a `denied`, nothing more comes. */
  tell(outgoing: OutgoingMessage<LogMessage<Types>>): void;
}

/** What a watcher already holds. */
export interface Resume<Types extends LogTypes> {
  readonly after: number;
  readonly viewer: Types["rights"]["viewer"];
}

type MessageFor<Types extends LogTypes> = (viewer: Types["rights"]["viewer"]) => OutgoingMessage<LogMessage<Types>>;

/** The watchers of one log on this node, all of whom have been told it up to the same entry. */
export class Watchers<Types extends LogTypes> {
  readonly #kind: LogKind<Types>;
  readonly #clock: Clock;
  readonly #rights = new Map<Watcher<Types>, Types["rights"]>();
  #toldUpTo = 0;

  constructor(kind: LogKind<Types>, clock: Clock) {
    this.#kind = kind;
    this.#clock = clock;
  }

  get all(): ReadonlyMap<Watcher<Types>, Types["rights"]> {
    return this.#rights;
  }

  async add(
    watcher: Watcher<Types>,
    resume: Resume<Types> | undefined,
    log: LogView<Types>,
    context: Types["context"],
  ): Promise<Result<unknown>> {
    const rights = this.#kind.rightsOf(log.state, watcher.visitor, context);
    if (!rights.ok) return rights;
    const { viewer } = rights.value;
    const oldestResumable = Math.max(this.#kind.erasedAt(log.state), log.start - 1);
    const canResume = resume?.viewer === viewer && resume.after <= log.seq && resume.after >= oldestResumable;
    const entries = await log.history(canResume ? resume.after : undefined);
    this.#welcome(watcher, rights.value);
    watcher.tell(this.#messagesOf(canResume ? "entries" : "reset", log, entries)(viewer));
    this.#toldUpTo = log.seq;
    return rights;
  }

  remove(watcher: Watcher<Types>): void {
    this.#rights.delete(watcher);
  }

  /** Tells everyone of new entries that change nobody's rights. */
  announce(log: LogView<Types>, entries: readonly EntryOf<Types>[]): void {
    const messageFor = this.#messagesOf("entries", log, entries);
    for (const [watcher, { viewer }] of this.#rights) watcher.tell(messageFor(viewer));
    this.#toldUpTo = log.seq;
  }

  /** Brings everyone up to a log that has been loaded afresh. */
  async catchUp(log: LogView<Types>, context: Types["context"]): Promise<void> {
    if (this.#rights.size > 0) await this.refreshRights(log, await log.history(this.#toldUpTo), context);
  }

  /** Tells everyone of new entries. Whoever now sees the log differently gets the whole of it again. */
  async refreshRights(
    log: LogView<Types>,
    entries: readonly EntryOf<Types>[],
    context: Types["context"],
  ): Promise<void> {
    const isErased = this.#kind.erasedAt(log.state) > this.#toldUpTo;
    const checked = [...this.#rights].map(([watcher, before]) => {
      const rights = this.#kind.rightsOf(log.state, watcher.visitor, context);
      return { watcher, before, rights, startsOver: rights.ok && (isErased || rights.value.viewer !== before.viewer) };
    });
    // Read first: if the store fails now, nobody has been told anything.
    const wholeLog = checked.some(({ startsOver }) => startsOver) ? await log.history() : [];

    const resetFor = this.#messagesOf("reset", log, wholeLog);
    const newsFor = this.#messagesOf("entries", log, entries);
    for (const { watcher, before, rights, startsOver } of checked) {
      if (!this.#rights.has(watcher)) continue;
      if (!rights.ok) {
        this.#deny(watcher, rights.refusal);
        continue;
      }
      if (!isDeepStrictEqual(before, rights.value)) this.#welcome(watcher, rights.value);
      if (startsOver) watcher.tell(resetFor(rights.value.viewer));
      else if (entries.length > 0) watcher.tell(newsFor(rights.value.viewer));
    }
    this.#toldUpTo = log.seq;
  }

  denyAll(refusal: Refusal): void {
    for (const watcher of this.#rights.keys()) this.#deny(watcher, refusal);
  }

  /** Gives each viewer's message of some entries, made when first asked for. */
  #messagesOf(
    type: "entries" | "reset",
    { state }: LogView<Types>,
    entries: readonly EntryOf<Types>[],
  ): MessageFor<Types> {
    const messages = new Map<Types["rights"]["viewer"], OutgoingMessage<LogMessage<Types>>>();
    return (viewer) => {
      const known = messages.get(viewer);
      if (known) return known;
      const seen = entries.map((entry) => this.#kind.redact(state, entry, viewer));
      const message = new EntriesMessage({ type, entries: seen, ...this.#kind.progressOf(state) });
      messages.set(viewer, message);
      return message;
    };
  }

  #welcome(watcher: Watcher<Types>, rights: Types["rights"]): void {
    this.#rights.set(watcher, rights);
    const { person } = watcher.visitor;
    watcher.tell(new OutgoingMessage({ type: "welcome", person, now: this.#clock.now(), rights }));
  }

  #deny(watcher: Watcher<Types>, refusal: Refusal): void {
    this.#rights.delete(watcher);
    watcher.tell(new OutgoingMessage({ type: "denied", refusal }));
  }
}
