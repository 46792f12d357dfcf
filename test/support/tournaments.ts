import { randomUUID } from "node:crypto";
import type * as v from "valibot";
import { expect } from "vitest";
import { range } from "../../src/lib/list.ts";
import type { commandSchema } from "../../src/tournament/commands.ts";
import type { Person } from "./client.ts";
import { QUBIC, TestGroup } from "./groups.ts";

type Command = v.InferInput<typeof commandSchema>;

export interface Pairing {
  game: number;
  players: string[];
  table?: string;
  result?: { winner: string; ending: string; scores?: number[] };
}

/** A tournament, through the public API. */
export class TestCup {
  readonly id: string;
  readonly group: TestGroup;
  readonly players: Person[];

  constructor(id: string, group: TestGroup, players: Person[]) {
    this.id = id;
    this.group = group;
    this.players = players;
  }

  /** In a new group, whose members are all entered. */
  static async create(url: string, names: number | string[], plan: object = {}) {
    const group = await TestGroup.create(url);
    const players = await group.admit(typeof names === "number" ? range(names).map((index) => `P${index}`) : names);
    const usual = { title: "Winter cup", format: "swiss", ...QUBIC, players: players.map(({ id }) => id) };
    const { id, refusal } = await group.post("tournaments", { ...usual, ...plan });
    expect(refusal).toBeUndefined();
    return new TestCup(id, group, players);
  }

  /** Gives the code of the refusal, if there is one. */
  async send(command: Command, sender = this.group.owner, id: string = randomUUID()) {
    return (await sender.request("POST", `api/tournaments/${this.id}/commands`, { id, command })).body.refusal?.code;
  }

  async do(command: Command, sender = this.group.owner) {
    expect(await this.send(command, sender)).toBeUndefined();
  }

  get(path = "", viewer = this.group.owner, headers = {}) {
    return viewer.request("GET", `api/tournaments/${this.id}${path}`, undefined, headers);
  }

  async view() {
    return (await this.get()).body;
  }

  async pairings(): Promise<Pairing[]> {
    return (await this.view()).rounds.flatMap(({ pairings }: { pairings: Pairing[] }) => pairings);
  }

  async running() {
    return (await this.pairings()).filter(({ result }) => !result);
  }

  /** Gives the games that are to be played. */
  async nextRound() {
    await this.do({ type: "nextRound" });
    return this.running();
  }

  seated({ players }: Pairing) {
    return players.flatMap((person) => this.players.filter(({ id }) => id === person));
  }

  /** The second mover resigns. */
  async resign(pairing: Pairing) {
    expect((await this.seated(pairing)[1].send(pairing.table ?? "", { type: "resign" })).refusal).toBeUndefined();
  }

  async resultOf({ game }: Pairing) {
    await expect.poll(async () => (await this.pairings())[game].result).toBeDefined();
    return (await this.pairings())[game].result;
  }
}
