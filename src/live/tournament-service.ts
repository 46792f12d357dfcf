import type { CreatedTournament, TournamentSubmission } from "../api/tournaments.ts";
import type { GroupEvent } from "../group/events.ts";
import { type Group, isOrganiser, memberFor } from "../group/group.ts";
import type { GroupMember } from "../group/records.ts";
import { type GroupId, newTournamentId, type PersonId, type TournamentId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { LogEngine } from "../log/engine.ts";
import type { Decide } from "../log/kind.ts";
import type { Resume, Watcher } from "../log/watchers.ts";
import { rightsOf, type Visitor } from "../tournament/access.ts";
import type { Command } from "../tournament/commands.ts";
import type { DecisionContext, Roster, RosterMember } from "../tournament/context.ts";
import { checkOrganiser, decide } from "../tournament/decide.ts";
import { rosterEvents } from "../tournament/entrants.ts";
import { foldTournament } from "../tournament/evolve.ts";
import { checkSetup, openingEvents } from "../tournament/opening.ts";
import type { TournamentRefusalCode } from "../tournament/refusals.ts";
import { checkNextRound, gamesToSwap } from "../tournament/rounds.ts";
import { MOST_UNFINISHED, type Plan } from "../tournament/setup.ts";
import { playerOf, type Tournament } from "../tournament/tournament.ts";
import type { GroupService } from "./group-service.ts";
import type { Services } from "./services.ts";
import type { TableService } from "./table-service.ts";
import { groupOf, TOURNAMENT_KIND, type TournamentTypes } from "./tournament-kind.ts";
import { TournamentLogCache } from "./tournament-log-cache.ts";
import { TournamentRounds } from "./tournament-rounds.ts";

const CHANGES_OF_ROSTER: readonly GroupEvent["type"][] = ["joined", "renamed", "attached", "left", "removed"];

/** The way in to every tournament. */
export class TournamentService {
  readonly engine: LogEngine<TournamentTypes>;
  readonly rounds: TournamentRounds;
  readonly #cache: TournamentLogCache;
  readonly #groups: GroupService;
  readonly #tables: TableService;
  readonly #services: Services;
  /** The group of each tournament in memory. */
  readonly #loaded = new Map<TournamentId, GroupId>();

  constructor(groups: GroupService, tables: TableService, services: Services) {
    const { store, clock, logger } = services;
    this.#groups = groups;
    this.#tables = tables;
    this.#services = services;
    this.engine = new LogEngine({
      kind: TOURNAMENT_KIND,
      store,
      clock,
      logger,
      contextOf: ({ state }) => this.#contextIn(groups.loaded.get(groupOf(state))?.state),
    });
    this.rounds = new TournamentRounds(this.engine, tables, (id) => this.#followGroup(id), services);
    groups.loaded.tie(this.engine, groupOf);
    this.#cache = new TournamentLogCache(this.engine);
    this.engine.addListener(this.#cache);
    this.engine.addListener(this.rounds);
    this.engine.addListener({
      onLoad: ({ id, state }) => void this.#loaded.set(id, groupOf(state)),
      onUnload: (id) => void this.#loaded.delete(id),
    });
    groups.engine.addListener({
      onEntries: (log, entries) => {
        if (!entries.some(({ event }) => CHANGES_OF_ROSTER.includes(event.type))) return;
        for (const [id, group] of this.#loaded) if (group === log.id) void this.#followGroup(id);
      },
    });
  }

  async create(group: GroupId, person: PersonId, plan: Plan): Promise<Result<CreatedTournament>> {
    const { store, random } = this.#services;
    const sender = await this.#groups.asOrganiser(group, person);
    if (!sender.ok) return sender;
    const allowed = checkSetup(plan);
    const { game, settings, clock } = plan;
    const terms = allowed.ok ? await this.#tables.ordered.checkTerms({ game, settings, clock }, 2) : allowed;
    if (!terms.ok) return terms;
    const latest = await store.tournaments.of(group, MOST_UNFINISHED);
    if (latest.filter(({ status }) => status !== "finished").length >= MOST_UNFINISHED) {
      return refuse<TournamentRefusalCode>("tooManyTournaments", { most: MOST_UNFINISHED });
    }
    const events = openingEvents(group, { ...plan, ...terms.value }, this.#contextIn(sender.value.group));
    if (!events.ok) return events;
    const id = newTournamentId(random);
    const created = await this.engine.get(id).create(events.value);
    return created.ok ? ok({ id }) : created;
  }

  /** Runs a job on the tournament as a visitor may know it. The job must leave its `key` alone. */
  async view<Value>(id: TournamentId, visitor: Visitor, job: (seen: Tournament) => Value): Promise<Result<Value>> {
    await this.#followGroup(id);
    return this.engine.get(id).read(async (log, context) => {
      const rights = rightsOf(log.state, visitor, context);
      if (!rights.ok) return rights;
      if (rights.value.viewer === "member") return ok(job(log.state));
      return ok(job(foldTournament(await this.#cache.entriesFor(log, rights.value.viewer))));
    });
  }

  /** Runs a job for an organiser only, on the tournament as it is stored. */
  async manage<Value>(
    id: TournamentId,
    person: PersonId,
    job: (tournament: Tournament) => Result<Value> | Promise<Result<Value>>,
  ): Promise<Result<Value>> {
    await this.#followGroup(id);
    return this.engine.get(id).read(({ state }, { roster }) => {
      const organiser = checkOrganiser(person, roster);
      return organiser.ok ? job(state) : organiser;
    });
  }

  async watch(
    id: TournamentId,
    watcher: Watcher<TournamentTypes>,
    resume: Resume<TournamentTypes> | undefined,
    onReset: (entries: number) => void,
  ): Promise<Result<() => void>> {
    await this.#followGroup(id);
    return this.#cache.watch(id, watcher, resume, onReset);
  }

  /** Answers once the tables have followed the command too. `onTables` hears how many it has ordered. */
  async submit(
    id: TournamentId,
    person: PersonId,
    { id: commandId, command }: TournamentSubmission,
    address: string,
    onTables?: (count: number) => void,
  ): Promise<Result<number>> {
    const followed = await this.#followGroup(id);
    if (!followed.ok) return followed;
    let ordered = 0;
    const result = await this.engine.get(id).submitAfter(async ({ state }) => {
      const decideIt = await this.#prepare(state, person, command, address);
      return (tournament, context) => {
        const decision = decideIt(tournament, context);
        const pairings = decision.ok
          ? decision.value.flatMap((event) => ("pairings" in event ? event.pairings : []))
          : [];
        ordered = pairings.filter(({ table }) => table).length;
        return decision;
      };
    }, `${person}:${commandId}`);
    if (!result.ok) return result;
    onTables?.(ordered);
    await this.rounds.settled(id);
    return result;
  }

  /** Only before its first round: after that, its results are its players' too. */
  async delete(id: TournamentId, person: PersonId): Promise<Result<unknown>> {
    const deleted = await this.manage(id, person, async ({ status, seq }) => {
      if (status !== "open") return refuse<TournamentRefusalCode>("tournamentStarted");
      return (await this.#services.store.tournaments.delete(id, seq)) ? ok(undefined) : refuse("unavailable");
    });
    if (deleted.ok) await this.engine.get(id).reload();
    return deleted;
  }

  async close(): Promise<void> {
    await this.rounds.stop();
    await this.engine.close();
  }

  /** Looks up what a command needs from outside the tournament's log. */
  async #prepare(
    state: Tournament,
    person: PersonId,
    command: Command,
    address: string,
  ): Promise<Decide<TournamentTypes>> {
    const organiser = checkOrganiser(person, rosterOf(this.#groups.loaded.get(groupOf(state))?.state));
    if (command.type === "nextRound") {
      const allowed = organiser.ok ? checkNextRound(state) : organiser;
      return allowed.ok ? this.rounds.pairing(state, address) : () => allowed;
    }
    if (command.type !== "swap") return (tournament, context) => decide(tournament, person, command, context);

    if (!organiser.ok) return () => organiser;
    const games =
      gamesToSwap(
        state,
        command.players.flatMap((each) => playerOf(state, each) ?? []),
      ) ?? [];
    const begun = await this.rounds.begunAmong(games.flatMap(({ table }) => table ?? []));
    return (tournament, context) =>
      begun.ok ? decide(tournament, person, command, { ...context, begunTables: begun.value }) : begun;
  }

  /**
   * Takes over names and departures from the group. The group is read after the tournament, and from the store, so that
   * a node that is behind cannot withdraw someone whom it has not yet seen join.
   */
  async #followGroup(id: TournamentId): Promise<Result<unknown>> {
    let hasChanged = false;
    const followed = await this.engine.get(id).submitAfter(async ({ state, seq }) => {
      const group = this.#groups.engine.get(groupOf(state));
      const events = await group.read((log) => ok(rosterEvents(state, rosterOf(log.state))));
      hasChanged = events.ok && events.value.length > 0;
      if (!events.ok && events.refusal.code === "noSuchGroup") return () => refuse("noSuchTournament");
      return (latest) => (latest.seq === seq ? events : ok([]));
    });
    return followed.ok && hasChanged ? this.#followGroup(id) : followed;
  }

  #contextIn(group: Group | undefined): DecisionContext {
    const { clock, random } = this.#services;
    return { now: clock.now(), date: clock.realTime(), random, roster: rosterOf(group) };
  }
}

function rosterOf(group: Group | undefined): Roster {
  const memberOf = (member: GroupMember | undefined): RosterMember | undefined =>
    member && { person: member.person, name: member.name, isOrganiser: isOrganiser(member), isManaged: member.managed };
  return {
    memberOf: (person) => memberOf(group?.members.get(person)),
    successorOf: (person) => memberOf(group && memberFor(group, person)),
  };
}
