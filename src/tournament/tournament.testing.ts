import * as v from "valibot";
import { expect } from "vitest";
import { numbered } from "../lib/entry.ts";
import { groupIdSchema, type PersonId, personIdSchema } from "../lib/ids.ts";
import { itemAt, range } from "../lib/list.ts";
import { type Random, seededRandom } from "../lib/random.ts";
import { ok, type Result } from "../lib/result.ts";
import { commandSchema } from "./commands.ts";
import type { DecisionContext, RosterMember } from "./context.ts";
import { automaticEvents, decide } from "./decide.ts";
import { rosterEvents } from "./entrants.ts";
import { type Entry, eventSchema, type TournamentEvent } from "./events.ts";
import { evolve, foldTournament } from "./evolve.ts";
import { openingEvents } from "./opening.ts";
import { pair } from "./pairing/pair.ts";
import { resultSchema } from "./result.ts";
import { tableEvents } from "./results.ts";
import { checkNextRound, pairingJob, roundEvents, type Seeding } from "./rounds.ts";
import { planSchema } from "./setup.ts";
import { standingsOf } from "./standings.ts";
import type { PairedGame, Tournament } from "./tournament.ts";

export const ORGANISER = v.parse(personIdSchema, "organiser");

/** Those entered at the start are the players of these numbers. */
export function personAt(index: number): PersonId {
  return v.parse(personIdSchema, `person${index}`);
}

/** A tournament with no server: its log, its group's roster and its time. */
export class TestTournament {
  readonly entries: Entry[] = [];
  readonly state: Tournament;
  readonly members = new Map<PersonId, RosterMember>();
  readonly attached = new Map<PersonId, PersonId>();
  readonly random: Random;
  now = 0;

  constructor(players: number, plan: object = {}, seed = 1) {
    this.random = seededRandom(seed);
    this.members.set(ORGANISER, { person: ORGANISER, name: "Olga", isOrganiser: true });
    for (const index of range(players + 20)) {
      this.members.set(personAt(index), { person: personAt(index), name: `Name ${index}`, isOrganiser: false });
    }
    const usual = { title: "Cup", format: "swiss", game: "gomoku", players: range(players).map(personAt) };
    const opening = openingEvents(
      v.parse(groupIdSchema, "club"),
      v.parse(planSchema, { ...usual, ...plan }),
      this.context,
    );
    if (!opening.ok) throw new Error(opening.refusal.code);
    this.entries.push(...numbered(opening.value, 0, 0));
    this.state = foldTournament(this.entries);
  }

  get context(): DecisionContext {
    const roster = {
      memberOf: (person: PersonId) => this.members.get(person),
      successorOf: (person: PersonId) => this.members.get(this.attached.get(person) ?? person),
    };
    return { now: this.now, date: this.now + 1e12, random: this.random, roster };
  }

  get running(): PairedGame[] {
    return [...this.state.undecided].map((number) => itemAt(this.state.games, number));
  }

  /** Player and points, the best first. */
  get points(): number[][] {
    return standingsOf(this.state).map(({ player, points }) => [player, points]);
  }

  /** Through JSON and the schema, as a store does it. */
  append(events: readonly TournamentEvent[]): void {
    const stored = v.parse(v.array(eventSchema), JSON.parse(JSON.stringify(events)));
    for (const entry of numbered(stored, this.state.seq, this.now)) {
      evolve(this.state, entry);
      this.entries.push(entry);
    }
  }

  /** Gives the refusal's code, if any. */
  send(typed: v.InferInput<typeof commandSchema>, person = ORGANISER): string | undefined {
    const command = v.parse(commandSchema, typed);
    this.append(automaticEvents(this.state, this.context));
    const decision =
      command.type === "nextRound" ? this.#nextRound() : decide(this.state, person, command, this.context);
    if (decision.ok) this.append(decision.value);
    return decision.ok ? undefined : decision.refusal.code;
  }

  do(command: v.InferInput<typeof commandSchema>, person = ORGANISER): void {
    expect(this.send(command, person)).toBeUndefined();
  }

  /** Gives the new games. */
  pair(seeding?: Seeding): PairedGame[] {
    const before = this.state.games.length;
    this.append(this.#pairingEvents(seeding));
    return this.state.games.slice(before);
  }

  /** As its table would report it. */
  end({ table }: Pick<PairedGame, "table">, typed: v.InferInput<typeof resultSchema>): void {
    if (!table) throw new Error("The game has no table.");
    const result = v.parse(resultSchema, typed);
    this.append(tableEvents(this.state, { table, result, counts: true, date: this.context.date }));
  }

  /** Plays out a round as given: for each game the first mover, the second, and its result. */
  play(...games: [number, number, v.InferInput<typeof resultSchema>][]): void {
    const first = this.state.games.length;
    const pairings = games.map(([one, other]) => ({ players: [one, other] satisfies [number, number] }));
    this.append([{ type: "paired", round: this.state.round + 1, pairings }]);
    for (const [index, [, , result]] of games.entries()) this.do({ type: "setResult", game: first + index, result });
  }

  followRoster(): void {
    const events = rosterEvents(this.state, this.context.roster);
    this.append(events);
    if (events.length > 0) this.followRoster();
  }

  #nextRound(): Result<TournamentEvent[]> {
    const allowed = checkNextRound(this.state);
    return allowed.ok ? ok(this.#pairingEvents()) : allowed;
  }

  #pairingEvents(seeding: Seeding = new Map()): TournamentEvent[] {
    return roundEvents(this.state, pair(pairingJob(this.state, seeding, this.now, this.random)), this.context);
  }
}
