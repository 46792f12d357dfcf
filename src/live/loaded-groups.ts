import type { GroupEntry } from "../group/events.ts";
import { chatModeOf, currentTables, type Group, isOrganiser } from "../group/group.ts";
import type { GroupTable } from "../group/records.ts";
import { SECOND } from "../lib/duration.ts";
import type { GroupId, LogId, PersonId } from "../lib/ids.ts";
import { ok } from "../lib/result.ts";
import { LogEngine } from "../log/engine.ts";
import type { LogTypes } from "../log/kind.ts";
import type { LogListener } from "../log/live-log.ts";
import type { LogView } from "../log/stored-log.ts";
import type { GroupRules, Membership } from "../table/group-rules.ts";
import { GROUP_KIND, type GroupTypes } from "./group-kind.ts";
import { type PresenceRules, PresenceTracker } from "./presence-tracker.ts";
import type { Services } from "./services.ts";

/** Someone on their way from one of a group's pages to another is still here. */
const TIME_BETWEEN_PAGES = 3 * SECOND;

/** These change nothing that a log in the group depends on. */
const OWN_AFFAIRS: readonly GroupEntry["event"]["type"][] = [
  "said",
  "lineDeleted",
  "offered",
  "offerClosed",
  "applied",
];

/** A log in memory that belongs to a group. */
interface Dependant {
  refreshRights(): void;
  watchers(): PersonId[];
}

/** One group in memory, for the logs that belong to it. */
class LoadedGroup implements GroupRules {
  log: LogView<GroupTypes>;
  #current: Map<PersonId, GroupTable> | undefined;

  constructor(log: LogView<GroupTypes>) {
    this.log = log;
  }

  /** It may be a moment ahead of the store, or behind it, so use it for rights and never as a record. */
  get state(): Group {
    return this.log.state;
  }

  noteChange(log: LogView<GroupTypes>): void {
    this.log = log;
    this.#current = undefined;
  }

  membershipOf(person: PersonId): Membership | undefined {
    const { state } = this;
    const member = state.members.get(person);
    if (!member) return undefined;
    const mayWatch = state.options.spectators || isOrganiser(member);
    return { name: member.name, mayWatch, chat: chatModeOf(state, member) };
  }

  currentTableOf(person: PersonId): GroupTable["id"] | undefined {
    this.#current ??= currentTables(this.state);
    return this.#current.get(person)?.id;
  }
}

/**
 * The groups in memory on this node. A log that belongs to one, such as a table, keeps it loaded, takes its watchers'
 * rights from it without waiting, and counts them as present in it. A group's job never waits for such a log.
 */
export class LoadedGroups {
  readonly engine: LogEngine<GroupTypes>;
  readonly presence: PresenceTracker<GroupTypes>;
  readonly #groups = new Map<GroupId, LoadedGroup>();
  readonly #dependants = new Map<GroupId, Map<LogId, Dependant>>();

  constructor(services: Services) {
    const { store, clock, logger, random } = services;
    this.engine = new LogEngine({
      kind: GROUP_KIND,
      store,
      clock,
      logger,
      contextOf: (log) => ({ now: clock.now(), random, here: () => this.#here(log) }),
    });
    this.presence = new PresenceTracker(this.engine, this.#presenceRules(), services);
    this.engine.addListener(this.presence);
    this.engine.addListener({
      onLoad: (log) => this.#noteChange(log),
      onEntries: (log, entries) => {
        if (!entries.every(({ event }) => OWN_AFFAIRS.includes(event.type))) this.#noteChange(log);
      },
      onUnload: (id) => void this.#groups.delete(id),
      isUsing: (id) => this.#dependants.has(id),
    });
  }

  /** For a log that `tie` has tied to it. Nothing if the group has been deleted or cannot be read. */
  get(id: GroupId): LoadedGroup | undefined {
    return this.#groups.get(id);
  }

  /** Those who have any page of the group open, on any node. */
  here(id: GroupId): ReadonlySet<PersonId> {
    const group = this.#groups.get(id);
    return group ? this.#here(group.log) : new Set();
  }

  /** Ties each log of another kind, for as long as it is in memory, to the group that it belongs to. */
  tie<Types extends LogTypes>(engine: LogEngine<Types>, groupOf: (state: Types["state"]) => GroupId | undefined): void {
    const groups = new Map<LogId, GroupId>();
    const updatePresence = (id: LogId): void => {
      const group = groups.get(id);
      if (group) this.presence.update(group);
    };
    const listener: LogListener<Types> = {
      onLoad: ({ id, state }) => {
        const group = groupOf(state);
        if (!group) return undefined;
        groups.set(id, group);
        return this.#hold(group, id, dependantIn(engine, id));
      },
      onWatch: ({ id }) => updatePresence(id),
      onUnwatch: updatePresence,
      onUnload: (id) => {
        const group = groups.get(id);
        if (group) this.#release(group, id);
        groups.delete(id);
      },
    };
    engine.addListener(listener);
  }

  async #hold(group: GroupId, id: LogId, dependant: Dependant): Promise<void> {
    const dependants = this.#dependants.get(group) ?? new Map<LogId, Dependant>();
    this.#dependants.set(group, dependants.set(id, dependant));
    if (this.#groups.has(group)) return;
    const loaded = await this.engine.get(group).read(() => ok(undefined));
    if (!loaded.ok && loaded.refusal.code === "unavailable") throw new Error(`Group ${group} could not be loaded.`);
  }

  #release(group: GroupId, id: LogId): void {
    const dependants = this.#dependants.get(group);
    dependants?.delete(id);
    if (dependants?.size === 0) this.#dependants.delete(group);
  }

  #dependantsOf(group: GroupId): Dependant[] {
    return [...(this.#dependants.get(group)?.values() ?? [])];
  }

  #noteChange(log: LogView<GroupTypes>): void {
    const group = this.#groups.get(log.id) ?? new LoadedGroup(log);
    this.#groups.set(log.id, group);
    group.noteChange(log);
    for (const dependant of this.#dependantsOf(log.id)) dependant.refreshRights();
  }

  #here(log: LogView<GroupTypes>): Set<PersonId> {
    return this.presence.at(log).seenWithin(TIME_BETWEEN_PAGES);
  }

  #presenceRules(): PresenceRules<GroupTypes> {
    return {
      counts: () => true,
      isMember: (group, person) => group.members.has(person),
      mayChangeMembers: GROUP_KIND.mayChangeRights,
      alsoHere: (id) => this.#dependantsOf(id).flatMap((dependant) => dependant.watchers()),
      messageOf: (_, { people }) => ({ type: "presence", people: [...people] }),
    };
  }
}

function dependantIn<Types extends LogTypes>(engine: LogEngine<Types>, id: Types["id"]): Dependant {
  return {
    refreshRights: () => void engine.peek(id)?.refreshRights(),
    watchers: () => [...(engine.peek(id)?.watchers.all.keys() ?? [])].flatMap(({ visitor }) => visitor.person ?? []),
  };
}
