import { isDeepStrictEqual } from "node:util";
import { sum } from "../games/list.ts";
import type { Attendees } from "../store/presence.ts";
import type { PersonId, TableId } from "../table/events.ts";
import type { Presence, Table } from "../table/table.ts";
import type { Audience } from "./audience.ts";
import type { Services } from "./services.ts";
import { Notice } from "./watcher.ts";

/** Milliseconds over which comings and goings are gathered. A crowd adds one for each of its watchers. */
const GATHERING_TIME = 20;

/** Who is connected to a table, on this node and on others. It is not part of the log. */
export class RollCall implements Presence {
  readonly #id: TableId;
  readonly #audience: Audience;
  readonly #services: Services;
  /** Nothing is known of who was here before the table was loaded. */
  readonly #startedAt: number;
  readonly #lastSeen = new Map<PersonId, number>();
  #announced: readonly PersonId[] = [];
  #table: Table | undefined;
  #elsewhere: readonly Attendees[] = [];
  #published: Attendees | undefined;
  #publishing: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(id: TableId, audience: Audience, services: Services) {
    this.#id = id;
    this.#audience = audience;
    this.#services = services;
    this.#startedAt = services.clock.now();
  }

  has(person: PersonId): boolean {
    return [this.#here(), ...this.#elsewhere].some(({ people }) => people.includes(person));
  }

  lastSeen(person: PersonId): number {
    return this.#announced.includes(person)
      ? this.#services.clock.now()
      : (this.#lastSeen.get(person) ?? this.#startedAt);
  }

  /** To be called when a watcher comes or goes, or the table's members change. */
  update(table: Table | undefined = this.#table): void {
    this.#table = table;
    this.#timer ??= setTimeout(() => this.#call(), GATHERING_TIME + this.#audience.size).unref();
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
    const visitors = this.#audience.visitors();
    const named = visitors.flatMap(({ person }) => (person && this.#table?.members.has(person) ? [person] : []));
    return { people: [...new Set(named)], onlookers: visitors.length - named.length };
  }

  #call(): void {
    this.#timer = undefined;
    const here = this.#here();
    const everywhere = [here, ...this.#elsewhere];
    const people = [...new Set(everywhere.flatMap((attendees) => attendees.people))];
    const onlookers = sum(everywhere.map((attendees) => attendees.onlookers));
    const now = this.#services.clock.now();
    for (const person of this.#announced) this.#lastSeen.set(person, now);
    this.#announced = people;
    const lastSeen = this.#table?.seats.map((person) => this.lastSeen(person ?? "")) ?? [];
    this.#audience.tellAllButReplays(new Notice({ type: "presence", people, onlookers, lastSeen }));
    this.#publish(here);
  }

  #publish(here: Attendees): void {
    const { store, log } = this.#services;
    if (!store.presence || isDeepStrictEqual(here, this.#published)) return;
    this.#published = here;
    this.#publishing = this.#publishing
      .then(() => store.presence?.publish(this.#id, here))
      .catch((err: unknown) => {
        this.#published = undefined;
        log.warn({ err, table: this.#id }, "presence was not published");
      });
  }
}
