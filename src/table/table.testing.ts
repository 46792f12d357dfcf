import * as v from "valibot";
import { expect } from "vitest";
import { testWorld } from "../games/games.testing.ts";
import { GAMES } from "../games/registry.ts";
import { numbered } from "../lib/entry.ts";
import type { Result } from "../lib/result.ts";
import { nextDeadline } from "./clock.ts";
import type { Command, Sender } from "./commands.ts";
import { decide } from "./decide.ts";
import type { Entry, TableEvent } from "./events.ts";
import { evolve, foldTable } from "./evolve.ts";
import { openingEvents, planSchema, setupFor } from "./opening.ts";
import { overdueEvents } from "./play.ts";
import type { Table } from "./table.ts";

type PlanInput = Partial<v.InferInput<typeof planSchema>>;

const FLAT = { side: 15, row: 5, flat: true, swap: false };

function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.refusal.code);
  return result.value;
}

/** A table with no server around it. People's ids are their names, and Ola is the host. */
export class TestTable {
  readonly log: Entry[];
  readonly table: Table;
  readonly present = new Set<string>();
  lastSeen = 0;
  readonly world = {
    ...testWorld(1),
    now: 0,
    presence: { has: (person: string) => this.present.has(person), lastSeen: () => this.lastSeen },
  };

  constructor(input: PlanInput | TableEvent[] = {}) {
    this.log = numbered(Array.isArray(input) ? input : this.#opening(input), 0, 0);
    this.table = foldTable((id) => GAMES[id], this.log);
  }

  static playing(guests: string[], plan: PlanInput = {}) {
    const test = new TestTable(plan);
    for (const guest of guests) test.seat(guest);
    test.do("Ola", { type: "start" });
    return test;
  }

  get keys() {
    return this.table.keys ?? expect.unreachable();
  }

  get match() {
    return this.table.match ?? expect.unreachable();
  }

  get places() {
    return this.table.game.outcome(this.match.state)?.places;
  }

  /** Gives the refusal's code, or nothing. */
  try(sender: string | Sender, command: Command) {
    const decision = decide(this.table, typeof sender === "string" ? { person: sender } : sender, command, this.world);
    if (decision.ok) this.#apply(decision.value);
    return decision.ok ? undefined : decision.refusal.code;
  }

  do(sender: string | Sender, command: Command) {
    expect(this.try(sender, command)).toBeUndefined();
  }

  seat(person: string) {
    this.do({ person, key: this.keys.invite }, { type: "join", name: person, sit: true });
  }

  move(person: string, action: unknown) {
    return this.try(person, { type: "move", turn: this.match.turn, action });
  }

  /** In GoMoku: the first free cell from a start that scatters the stones. */
  place(person: string) {
    let cell = (this.table.seq * 37) % 200;
    while (this.move(person, { type: "place", cell }) === "cellTaken") cell++;
  }

  /** Lets time pass, with each deadline acted on as it falls. */
  wait(milliseconds: number) {
    const end = this.world.now + milliseconds;
    for (let next = nextDeadline(this.table); next && next.at <= end; next = nextDeadline(this.table)) {
      this.world.now = Math.max(this.world.now, next.at);
      this.#apply(overdueEvents(this.table, this.world));
    }
    this.world.now = end;
  }

  count(type: TableEvent["type"]) {
    return this.log.filter(({ event }) => event.type === type).length;
  }

  #opening(input: PlanInput) {
    const plan = v.parse(planSchema, { game: "gomoku", settings: input.game ? {} : FLAT, ...input });
    const game = GAMES[plan.game];
    return unwrap(openingEvents(game, unwrap(setupFor(game, plan)), plan, { person: "Ola", name: "Ola" }, this.world));
  }

  #apply(events: TableEvent[]) {
    for (const entry of numbered(events, this.table.seq, this.world.now)) {
      this.log.push(entry);
      evolve(this.table, entry);
    }
  }
}
