import { isDeepStrictEqual } from "node:util";
import type { LogId, PersonId } from "../lib/ids.ts";
import { sum } from "../lib/list.ts";
import type { LogEngine } from "../log/engine.ts";
import type { EntryOf, LogTypes } from "../log/kind.ts";
import type { Environment, LogListener } from "../log/live-log.ts";
import type { LogView } from "../log/stored-log.ts";
import { OutgoingMessage, type Watchers } from "../log/watchers.ts";
import type { Attendees } from "../store/presence.ts";

/** Milliseconds over which comings and goings are gathered. A crowd adds one for each of its watchers. */
const GATHERING_TIME = 20;

type Services = Pick<Environment<LogTypes>, "store" | "clock" | "logger">;

/** What being present means for one kind of log. */
export interface PresenceRules<Types extends LogTypes> {
  /** Whether a watcher with these rights is counted, and told of the others. */
  counts(rights: Types["rights"]): boolean;
  /** Members are present by name, and anyone else as a number. */
  isMember(state: Types["state"], person: PersonId): boolean;
  mayChangeMembers(state: Types["state"], entries: readonly EntryOf<Types>[]): boolean;
  /** People who count as here though they watch something else. Call `update` when they change. */
  alsoHere?(id: Types["id"]): PersonId[];
  messageOf(state: Types["state"], attendees: Attendees, lastSeen: (person: PersonId) => number): Types["message"];
}

/** Who is connected to each log of a kind, on this node and on others. It is not part of the log. */
export class PresenceTracker<Types extends LogTypes> implements LogListener<Types> {
  readonly #engine: LogEngine<Types>;
  readonly #rules: PresenceRules<Types>;
  readonly #services: Services;
  readonly #logs = new Map<LogId, LogPresence<Types>>();
  #leaseCount = 0;

  constructor(engine: LogEngine<Types>, rules: PresenceRules<Types>, services: Services) {
    this.#engine = engine;
    this.#rules = rules;
    this.#services = services;
    services.store.backend.listen(({ log, seq }) => {
      if (seq !== undefined || !this.#logs.has(log)) return;
      this.#readElsewhere([log]).catch((err: unknown) => services.logger.warn({ err, log }, "presence was not read"));
    });
  }

  at(log: LogView<Types>): LogPresence<Types> {
    let presence = this.#logs.get(log.id);
    if (!presence) {
      presence = new LogPresence(log, this.#engine.get(log.id).watchers, this.#rules, this.#services);
      this.#logs.set(log.id, presence);
    }
    return presence;
  }

  onLoad(log: LogView<Types>): void {
    this.at(log).update(log);
  }

  onEntries(log: LogView<Types>, entries: readonly EntryOf<Types>[]): void {
    if (this.#rules.mayChangeMembers(log.state, entries)) this.at(log).update();
  }

  onWatch(log: LogView<Types>): void {
    this.at(log).update();
  }

  onUnwatch(id: Types["id"]): void {
    this.update(id);
  }

  update(id: Types["id"]): void {
    this.#logs.get(id)?.update();
  }

  onUnload(id: Types["id"]): void {
    void this.#logs.get(id)?.stop();
    this.#logs.delete(id);
  }

  /** In a cluster: makes good whatever was not published or signalled. */
  async sweep(): Promise<void> {
    const { presence } = this.#services.store;
    if (!presence) return;
    const hadLapsed = presence.leaseCount !== this.#leaseCount;
    this.#leaseCount = presence.leaseCount;
    for (const log of this.#logs.values()) log.ensurePublished(hadLapsed);
    await this.#readElsewhere([...this.#logs.keys()]);
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#logs.values()].map((log) => log.stop()));
  }

  async #readElsewhere(ids: readonly LogId[]): Promise<void> {
    const { store, clock } = this.#services;
    const found = await store.presence?.elsewhere(ids, clock.now());
    for (const id of ids) this.#logs.get(id)?.setElsewhere(found?.get(id) ?? []);
  }
}

/** Who is connected to one log. */
class LogPresence<Types extends LogTypes> {
  #log: LogView<Types>;
  readonly #watchers: Watchers<Types>;
  readonly #rules: PresenceRules<Types>;
  readonly #services: Services;
  /** Nothing is known of who was here before the log was loaded. */
  readonly #startedAt: number;
  readonly #lastSeen = new Map<PersonId, number>();
  #announced: readonly PersonId[] = [];
  #elsewhere: readonly Attendees[] = [];
  #published: Attendees | undefined;
  #publishing: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(log: LogView<Types>, watchers: Watchers<Types>, rules: PresenceRules<Types>, services: Services) {
    this.#log = log;
    this.#watchers = watchers;
    this.#rules = rules;
    this.#services = services;
    this.#startedAt = services.clock.now();
  }

  has(person: PersonId): boolean {
    return [this.#here(), ...this.#elsewhere].some(({ people }) => people.includes(person));
  }

  /** Those who are connected, or were so lately. */
  seenWithin(time: number): Set<PersonId> {
    const since = this.#services.clock.now() - time;
    const lately = [...this.#lastSeen].flatMap(([person, at]) => (at > since ? [person] : []));
    const connected = [this.#here(), ...this.#elsewhere].flatMap(({ people }) => people);
    return new Set([...connected, ...this.#announced, ...lately]);
  }

  /** A site time since which someone who is not connected has certainly been away. */
  lastSeen(person: PersonId): number {
    if (this.#announced.includes(person)) return this.#services.clock.now();
    return this.#lastSeen.get(person) ?? this.#startedAt;
  }

  /** Tells the watchers soon who is here. */
  update(log: LogView<Types> = this.#log): void {
    this.#log = log;
    this.#timer ??= setTimeout(() => this.#announce(), GATHERING_TIME + this.#watchers.all.size).unref();
  }

  setElsewhere(elsewhere: readonly Attendees[]): void {
    if (isDeepStrictEqual(elsewhere, this.#elsewhere)) return;
    this.#elsewhere = elsewhere;
    this.update();
  }

  /** Makes good a publication that failed or, with `again`, one that lapsed with this node's lease. */
  ensurePublished(again: boolean): void {
    if (again) this.#published = undefined;
    if (!this.#published) this.update();
  }

  stop(): Promise<void> {
    clearTimeout(this.#timer);
    return this.#publishing;
  }

  #here(): Attendees {
    const people = new Set<PersonId>();
    let spectators = 0;
    for (const [{ visitor }, rights] of this.#watchers.all) {
      if (!this.#rules.counts(rights)) continue;
      if (visitor.person && this.#rules.isMember(this.#log.state, visitor.person)) people.add(visitor.person);
      else spectators++;
    }
    for (const person of this.#rules.alsoHere?.(this.#log.id) ?? []) {
      if (this.#rules.isMember(this.#log.state, person)) people.add(person);
    }
    return { people: [...people], spectators };
  }

  #announce(): void {
    this.#timer = undefined;
    const here = this.#here();
    const everywhere = [here, ...this.#elsewhere];
    const people = [...new Set(everywhere.flatMap((attendees) => attendees.people))];
    const spectators = sum(everywhere.map((attendees) => attendees.spectators));
    const now = this.#services.clock.now();
    for (const person of this.#announced) this.#lastSeen.set(person, now);
    this.#announced = people;

    const message = this.#rules.messageOf(this.#log.state, { people, spectators }, (person) => this.lastSeen(person));
    const outgoing = new OutgoingMessage(message);
    for (const [watcher, rights] of this.#watchers.all) if (this.#rules.counts(rights)) watcher.tell(outgoing);
    this.#publish(here);
  }

  #publish(here: Attendees): void {
    const { store, logger } = this.#services;
    const { id } = this.#log;
    if (!store.presence || isDeepStrictEqual(here, this.#published)) return;
    this.#published = here;
    this.#publishing = this.#publishing
      .then(() => store.presence?.publish(id, here))
      .catch((err: unknown) => {
        this.#published = undefined;
        logger.warn({ err, log: id }, "presence was not published");
      });
  }
}
