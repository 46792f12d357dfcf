import * as v from "valibot";
import type { CreatedGroup, GroupView, Joined } from "../api/groups.ts";
import { BORROWED_DEVICE_LIFETIME } from "../api/people.ts";
import { recordVoiding } from "../group/cards.ts";
import type { DirectingCommand, GroupCommand } from "../group/commands.ts";
import { asMember, asOrganiser, decideInGroup } from "../group/decide.ts";
import { enter, type Newcomer, openingEvents } from "../group/door.ts";
import type { Group } from "../group/group.ts";
import { MOST_GROUPS_OWNED } from "../group/limits.ts";
import { seatsOffered } from "../group/offers.ts";
import type { GroupMember } from "../group/records.ts";
import { redactGroupEntry } from "../group/redact.ts";
import { hasOpenOrders, orderOf, recordReports, tablesBehind } from "../group/rounds.ts";
import { writeCode } from "../lib/code.ts";
import { type GroupId, groupIdSchema, newGroupId, type PersonId, type TableId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { LogEngine } from "../log/engine.ts";
import type { LogView } from "../log/stored-log.ts";
import type { TableReport } from "../table/order.ts";
import { GROUP_KIND, type GroupTypes } from "./group-kind.ts";
import type { LoadedGroups } from "./loaded-groups.ts";
import type { Services } from "./services.ts";
import type { TableService } from "./table-service.ts";

/** A member, and their group as it is now. The group goes on changing in place. */
export interface MemberInGroup {
  readonly group: Group;
  readonly member: GroupMember;
}

/** Passes an organiser's command on to the group's tournaments. It is safe to repeat. */
export type TournamentDirector = (
  group: GroupId,
  organiser: PersonId,
  commandId: string,
  command: DirectingCommand,
) => Promise<Result<unknown>>;

/** The way in to every group. */
export class GroupService {
  readonly engine: LogEngine<GroupTypes>;
  readonly loaded: LoadedGroups;
  readonly #tables: TableService;
  readonly #services: Services;
  /** By group: the latest pass over its orders. Each waits for the one before. */
  readonly #passes = new Map<GroupId, Promise<void>>();
  #directTournaments: TournamentDirector | undefined;

  constructor(loaded: LoadedGroups, tables: TableService, services: Services) {
    this.engine = loaded.engine;
    this.loaded = loaded;
    this.#tables = tables;
    this.#services = services;
    this.engine.addListener({
      onEntries: (log, _entries, isOwn) => void (isOwn && this.#noteOrders(log)),
      onDue: (log) => this.#noteOrders(log),
    });
    tables.ordered.sendResultsTo(GROUP_KIND, (runner, results) =>
      this.#record(v.parse(groupIdSchema, runner), results),
    );
  }

  directTournamentsWith(director: TournamentDirector): void {
    this.#directTournaments = director;
  }

  async create(title: string, owner: Newcomer): Promise<Result<CreatedGroup>> {
    const { store, clock, random } = this.#services;
    if (await store.groups.managerOf(owner.person)) return refuse("managedMember");
    const owned = (await store.groups.of(owner.person)).filter(({ role }) => role === "owner");
    if (owned.length >= MOST_GROUPS_OWNED) return refuse("tooManyGroups", { most: MOST_GROUPS_OWNED });
    const events = openingEvents(title, owner, { now: clock.now(), random });
    if (!events.ok) return events;
    const id = newGroupId(random);
    const created = await this.engine.get(id).create(events.value);
    return created.ok ? ok({ id, code: writeCode(created.value.state.code ?? "") }) : created;
  }

  /** `code` is in the form that `readCode` gives. */
  async join(id: GroupId, code: string, newcomer: Newcomer): Promise<Result<Joined>> {
    const entered = await this.engine.get(id).submit((group, { now }) => enter(group, code, newcomer, now));
    if (!entered.ok) return entered;
    return this.engine
      .get(id)
      .read(({ state }) => ok(state.members.has(newcomer.person) ? { id } : { id, waiting: true }));
  }

  /** Refuses anyone but a member as if there were no such group. */
  asMember(id: GroupId, person: PersonId | undefined): Promise<Result<MemberInGroup>> {
    return this.engine.get(id).read(({ state }) => inGroup(state, asMember(state, person)));
  }

  asOrganiser(id: GroupId, person: PersonId | undefined): Promise<Result<MemberInGroup>> {
    return this.engine.get(id).read(({ state }) => inGroup(state, asOrganiser(state, person)));
  }

  async asOwner(id: GroupId, person: PersonId): Promise<Result<MemberInGroup>> {
    const found = await this.asMember(id, person);
    return found.ok && found.value.member.role !== "owner" ? refuse("notOwner") : found;
  }

  view(id: GroupId, person: PersonId | undefined): Promise<Result<GroupView>> {
    return this.engine.get(id).read(async (log, context) => {
      const rights = GROUP_KIND.rightsOf(log.state, { person }, context);
      if (!rights.ok) return rights;
      const entries = (await log.history()).map((entry) => redactGroupEntry(log.state, entry, rights.value.viewer));
      return ok({ now: context.now, rights: rights.value, entries });
    });
  }

  /** Answers once the tables have followed the command too. `onTables` hears how many it has ordered. */
  async submit(
    id: GroupId,
    person: PersonId,
    commandId: string,
    sent: GroupCommand,
    onTables?: (count: number) => void,
  ): Promise<Result<number>> {
    const command = await this.#withCheckedTerms(sent);
    if (!command.ok) return command;
    if (sent.type === "offer" && (await this.#isBlockedByAny(id, person, sent.invited)))
      return refuse("cannotChallenge");
    let ordered = 0;
    const result = await this.engine.get(id).submitAfter(async ({ state }) => {
      const mayPair = sent.type === "pair" && asOrganiser(state, person).ok;
      const members = mayPair ? [...state.members.keys()] : undefined;
      const playingElsewhere = members && (await this.#services.store.groups.playingElsewhere(id, members));
      return (group, context) => {
        const decision = decideInGroup(group, person, command.value, { ...context, playingElsewhere });
        ordered = decision.ok ? decision.value.filter(({ type }) => type === "tableOrdered").length : 0;
        return decision;
      };
    }, `${person}:${commandId}`);
    if (!result.ok) return result;
    if (ordered > 0) onTables?.(ordered);
    const passedOn = await this.#passOn(id, person, commandId, sent);
    await this.settled(id);
    return passedOn.ok ? result : passedOn;
  }

  /** Settles once tables and cards have followed what has been recorded so far. */
  async settled(id: GroupId): Promise<void> {
    await this.#passes.get(id);
  }

  async sweep(): Promise<void> {
    await this.loaded.presence.sweep();
    await this.engine.sweep();
  }

  async close(): Promise<void> {
    await Promise.all(this.#passes.values());
    await this.engine.close();
    await this.loaded.presence.stop();
  }

  async #withCheckedTerms(command: GroupCommand): Promise<Result<GroupCommand>> {
    if (command.type !== "pair" && command.type !== "offer") return ok(command);
    const seats = command.type === "pair" ? command.seats : seatsOffered(command);
    const terms = await this.#tables.ordered.checkTerms(command.terms, seats);
    return terms.ok ? ok({ ...command, terms: terms.value }) : terms;
  }

  async #isBlockedByAny(id: GroupId, sender: PersonId, people: readonly PersonId[]): Promise<boolean> {
    const found = await this.asMember(id, sender);
    const members = found.ok ? people.filter((person) => found.value.group.members.has(person)) : [];
    const blocks = await Promise.all([...new Set(members)].map((person) => this.#services.store.blocks.madeBy(person)));
    return blocks.some((blocked) => blocked.has(sender));
  }

  /**
   * What a command does outside the group's log. If that fails it is refused, and a repeat completes it. A repeat gets
   * past the log whoever its sender has become, so they are checked here again.
   */
  async #passOn(id: GroupId, sender: PersonId, commandId: string, command: GroupCommand): Promise<Result<unknown>> {
    const { groups, devices } = this.#services.store;
    const { type } = command;
    if (type !== "pause" && type !== "resume" && type !== "end" && type !== "endLesson") return ok(undefined);
    const organiser = await this.asOrganiser(id, sender);
    if (!organiser.ok) return organiser;
    const directed = await this.#directTournaments?.(id, sender, commandId, command);
    if (type === "endLesson") await devices.signOutEverywhere(await groups.managedBy(id));
    return directed ?? ok(undefined);
  }

  #noteOrders({ id, state }: LogView<GroupTypes>): void {
    if (!hasOpenOrders(state)) return;
    const pass: Promise<void> = Promise.resolve(this.#passes.get(id))
      .then(() => this.#voidLapsedCards(id))
      .then(() => this.#carryOutOrders(id))
      .catch((err: unknown) => this.#services.logger.error({ err, group: id }, "orders were not carried out"))
      .finally(() => this.#passes.get(id) === pass && this.#passes.delete(id));
    this.#passes.set(id, pass);
  }

  /**
   * A card may have been used already, so its devices go with it. Those of someone who has left in the middle of a game
   * become borrowed ones, so that they can finish it.
   */
  async #voidLapsedCards(id: GroupId): Promise<void> {
    const { people, devices, groups } = this.#services.store;
    await this.engine.get(id).submitAfter(async ({ state }) => {
      const lapsed = [...state.lapsedCards];
      if (lapsed.length === 0) return () => ok([]);
      const games = await groups.runningGamesOf(lapsed.filter((person) => !state.members.has(person)));
      const finishing = games.map(({ person }) => person);
      await people.voidCodes(lapsed);
      await devices.signOutAfter(finishing, BORROWED_DEVICE_LIFETIME);
      await devices.signOutEverywhere(lapsed.filter((person) => !finishing.includes(person)));
      return (group) => ok(recordVoiding(group, lapsed));
    });
  }

  /** The group stays due until this has succeeded for every table. */
  async #carryOutOrders(id: GroupId): Promise<void> {
    const group = { id, runner: { kind: GROUP_KIND.name, id } };
    const orders = await this.engine
      .get(id)
      .read(({ state }) => ok(tablesBehind(state).map((table) => ({ ...orderOf(state, table), group }))));
    if (!orders.ok) return;
    const reports = new Map<TableId, TableReport>();
    await Promise.all(
      orders.value.map(async (order) => {
        const report = await this.#tables.ordered.carryOut(order);
        if (report.ok) reports.set(order.id, report.value);
      }),
    );
    await this.#record(id, reports);
  }

  #record(id: GroupId, reports: ReadonlyMap<TableId, TableReport>): Promise<Result<number>> {
    return this.engine.get(id).submit((group) => ok(recordReports(group, reports)));
  }
}

function inGroup(group: Group, member: Result<GroupMember>): Result<MemberInGroup> {
  return member.ok ? ok({ group, member: member.value }) : member;
}
