import { expect, test } from "vitest";
import { GAME_IDS, type GameId } from "../src/games/game.ts";
import { GAMES } from "../src/games/registry.ts";
import { MINUTE } from "../src/lib/duration.ts";
import { itemAt, range } from "../src/lib/list.ts";
import { type Random, seededRandom } from "../src/lib/random.ts";
import type { Command } from "../src/table/commands.ts";
import type { Entry, TableEvent } from "../src/table/events.ts";
import { foldTable } from "../src/table/evolve.ts";
import { botAt, mayAct, type Table } from "../src/table/table.ts";
import { type Connection, Person } from "./support/client.ts";
import { SEED } from "./support/seed.ts";
import { startTestSite, type TestSite } from "./support/site.ts";
import { storedLog } from "./support/tables.ts";

// A host, players, spectators and strangers send random commands to the real server, and share every key that any of
// them is ever sent. After each step, what they were sent and what they did is checked against the stored log.

const TABLES = 3;
const STEPS = 70;
const KEY = /(?<=")[0-9A-Za-z]{22}(?=")/g;

/** The seat in whose name an event was done, for those that only a seat's player may cause. */
function actingSeat(event: TableEvent) {
  if (event.type === "game") return event.actor;
  if (event.type === "withdrew") return event.reason === "resigned" ? event.seat : undefined;
  return event.type === "proposed" || event.type === "answered" || event.type === "resumed" ? event.seat : undefined;
}

const fold = (log: Entry[]) => foldTable((game) => GAMES[game], log);

class RandomTable {
  readonly accepted = new Set<string>();
  readonly #site: TestSite;
  readonly #random: Random;
  readonly #id: string;
  readonly #people: Person[];
  readonly #keys: string[];
  readonly #sockets = new Map<Person, Connection>();
  /** What each person has been sent since the last check. */
  #received: { person: Person; text: string }[] = [];
  #log: Entry[] = [];
  #table!: Table;

  constructor(site: TestSite, random: Random, id: string, people: Person[], keys: string[]) {
    this.#site = site;
    this.#random = random;
    this.#id = id;
    this.#people = people;
    this.#keys = keys;
  }

  static async open(site: TestSite, game: GameId, random: Random) {
    const people = await Promise.all(range(6).map(() => Person.arrive(site.url)));
    const [host, first, second, spectator] = people;
    const clock = { kind: "perMove", seconds: 3600 } as const;
    const { id, keys } = await host.create({ game, clock, sit: random(3) > 0, options: { listed: random(2) === 0 } });
    await first.send(id, { type: "join", name: "Jan", sit: true }, keys.invite);
    await second.send(id, { type: "join", name: "Ewa", sit: true }, keys.invite);
    await spectator.send(id, { type: "join", name: "Ugo" }, keys.watch);
    return new RandomTable(site, random, id, people, [keys.invite, keys.watch]);
  }

  async play() {
    const [host] = this.#people;
    await this.#check();
    for (const step of range(STEPS)) {
      const roll = this.#random(10);
      if (step === 4) await this.#send(host, { type: "start" });
      else if (roll < 2) await this.#moveInTurn();
      else if (roll < 3) await this.#comeOrGo(this.#pick(this.#people));
      else if (roll < 5) await this.#send(host, this.#pick(this.#hostCommands()));
      else if (roll < 6) await this.#offerSeat(host, this.#pick(this.#people));
      else await this.#send(this.#pick(this.#people), this.#pick(this.#anyCommands(step > STEPS - 15)));
      if (this.#random(8) === 0) this.#site.clock.advance(3 * MINUTE);
    }
    await this.#checkPlayersKeepTheGame();
    await Promise.all([...this.#sockets.values()].map((socket) => socket.close()));
  }

  #pick<Item>(items: readonly Item[]) {
    return items[this.#random(items.length)];
  }

  #anyKey() {
    return this.#pick([undefined, this.#keys.at(-1), this.#pick(this.#keys)]);
  }

  #hostCommands(): Command[] {
    const flag = () => this.#random(2) === 0;
    return [
      { type: "remove", person: this.#pick(this.#people).id },
      { type: "setOptions", options: { listed: flag(), spectators: flag() || flag() } },
      { type: "setOptions", options: { chat: this.#pick(["everyone", "players", "off"] as const) } },
      { type: "addBot", level: "easy" },
      { type: "start" },
    ];
  }

  #anyCommands(mayEnd: boolean): Command[] {
    const seat = this.#random(this.#table.seats.length);
    const action = this.#pick([{ type: "pass" }, { type: "shoot", cell: seat }, { type: "place", cell: seat }]);
    return [
      this.#pick(this.#hostCommands()),
      { type: "join", name: this.#pick(["Jan", "Ewa", "Iga", "Leo"]), sit: this.#random(2) === 0, seat },
      { type: "sit", seat },
      { type: "say", text: "hello" },
      { type: "move", turn: this.#table.match?.turn ?? 0, action },
      { type: "propose", proposal: { kind: "pause" } },
      { type: "propose", proposal: { kind: this.#pick(["skip", "lend", "drop"] as const), seat } },
      { type: "answer", agree: this.#random(3) > 0 },
      ...(["stand", "leave", "resume", "return", "rematch", "declineRematch", "startRematch"] as const).map((type) => ({
        type,
      })),
      ...(mayEnd ? range(6).map(() => ({ type: "resign" }) as const) : []),
    ];
  }

  /** With the commands of 0.1.0, which a script may still send. */
  async #offerSeat(host: Person, taker: Person) {
    await this.#send(host, { type: "issueSeatLink", seat: this.#random(2) } as never);
    await this.#send(taker, { type: "claimSeat" } as never, this.#keys.at(-1));
  }

  async #moveInTurn() {
    const person = this.#people.find(({ id }) => mayAct(this.#table).some((seat) => this.#table.seats[seat] === id));
    if (!person) return;
    if (!this.#sockets.has(person)) await this.#comeOrGo(person);
    const socket = this.#sockets.get(person);
    await socket?.until(() => socket.table.seq >= this.#table.seq);
    if (socket?.isMyTurn) await this.#send(person, socket.randomMove(this.#random));
    if (this.#random(2) === 0) await this.#comeOrGo(person);
  }

  async #comeOrGo(person: Person) {
    const open = this.#sockets.get(person);
    if (open) await open.close();
    else this.#sockets.set(person, await person.watch(this.#id, this.#anyKey()));
    await this.#check(person);
    if (open || this.#sockets.get(person)?.denied) this.#sockets.delete(person);
  }

  async #send(person: Person, command: Command, key = this.#anyKey()) {
    const answer = await person.send(this.#id, command, key);
    if (!answer.refusal) this.accepted.add(command.type);
    this.#received.push({ person, text: JSON.stringify([answer, await person.view(this.#id, key)]) });
    await this.#check(person, command);
  }

  async #check(sender?: Person, command?: Command) {
    for (const [person, socket] of this.#sockets) {
      this.#received.push(...socket.frames.splice(0).map((text) => ({ person, text: `[${text}]` })));
      if (socket.denied) this.#sockets.delete(person);
    }
    const known = this.#log.length;
    this.#log = (await storedLog(this.#site.context.store, this.#id)).map(({ entry }) => entry);
    this.#table = fold(this.#log);

    for (const { person, text } of this.#received.splice(0)) {
      this.#keys.push(...(text.match(KEY) ?? []).filter((key) => !this.#keys.includes(key)));
      if (this.#table.status !== "finished") this.#checkSecrets(person, text);
    }
    for (const entry of this.#log.slice(known)) this.#checkAction(entry, sender, command);
    if (this.#table.match) expect(this.#table.seats, "the seats stay with their players").toEqual(this.#players);
  }

  get #players() {
    return this.#log.flatMap(({ event }) => (event.type === "started" ? event.players : []));
  }

  #checkSecrets(person: Person, text: string) {
    const seat = this.#players.indexOf(person.id);
    const entries: Entry[] = JSON.parse(text).flatMap((message: { entries?: Entry[] }) => message.entries ?? []);
    for (const { seq, event } of entries) {
      const stored = itemAt(this.#log, seq - 1).event;
      if (event.type !== "game" || stored.type !== "game") continue;
      const allowed = this.#table.game.redact(stored.event, seat < 0 ? "spectator" : seat);
      expect(event.event, "only a seat's player sees its secrets").toEqual(allowed);
    }
  }

  #checkAction({ seq, event }: Entry, sender?: Person, command?: Command) {
    if (event.type === "stoodIn") expect(["propose", "answer"], "only a vote lends a seat").toContain(command?.type);
    const seat = actingSeat(event);
    if (seat === undefined || (event.type === "game" && botAt(fold(this.#log.slice(0, seq - 1)), seat))) return;
    expect(sender?.id, "only a seat's player acts in its name").toBe(this.#players[seat]);
  }

  async #checkPlayersKeepTheGame() {
    for (const person of this.#people.filter(({ id }) => this.#players.includes(id))) {
      expect((await person.view(this.#id)).refusal, "a player can open their game").toBeUndefined();
      expect((await person.request("GET", "api/tables")).body.mine).toContainEqual(
        expect.objectContaining({ id: this.#id }),
      );
    }
  }
}

test.each(GAME_IDS)("in %s, only a seat's own player sees its secrets or acts in its name", async (game) => {
  const site = await startTestSite();
  const accepted: string[] = [];
  for (const number of range(TABLES)) {
    const table = await RandomTable.open(site, game, seededRandom(SEED + number));
    await table.play();
    accepted.push(...table.accepted);
  }
  expect(accepted).toEqual(expect.arrayContaining(["start", "move", "remove", "setOptions"]));
});
