import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import * as v from "valibot";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { KEY_HEADER, type NewTable } from "../../src/api/http.ts";
import { type Rights, type ServerMessage, serverMessageSchema } from "../../src/api/socket.ts";
import { randomBattleshipPlayer } from "../../src/games/battleship/player.testing.ts";
import { randomCrosswordPlayer } from "../../src/games/crossword/player.testing.ts";
import { randomGomokuPlayer } from "../../src/games/gomoku/player.testing.ts";
import { GAMES } from "../../src/games/registry.ts";
import type { Random } from "../../src/lib/random.ts";
import type { Refusal } from "../../src/lib/result.ts";
import type { Command } from "../../src/table/commands.ts";
import type { Entry } from "../../src/table/events.ts";
import { evolve, foldTable } from "../../src/table/evolve.ts";
import { mayAct, seatOf, type Table } from "../../src/table/table.ts";

const RANDOM_PLAYERS = {
  crossword: randomCrosswordPlayer,
  battleship: randomBattleshipPlayer,
  gomoku: randomGomokuPlayer,
};

/** Someone who uses the public API. Without a token, a signed-out visitor. */
export class Person {
  url: string;
  readonly id: string;
  readonly token: string | undefined;

  constructor(url: string, id = "", token?: string) {
    this.url = url;
    this.id = id;
    this.token = token;
  }

  static async arrive(url: string) {
    const { body } = await new Person(url).request("POST", "api/tokens");
    return new Person(url, body.person, body.token);
  }

  async request(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const isFile = body instanceof Uint8Array;
    const response = await fetch(new URL(path, this.url), {
      method,
      body: isFile ? body : JSON.stringify(body),
      headers: {
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(body !== undefined && { "content-type": isFile ? "application/octet-stream" : "application/json" }),
        ...headers,
      },
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
  }

  async create(plan: Partial<NewTable> = {}): Promise<{ id: string; keys: { invite: string; watch: string } }> {
    const { status, body } = await this.request("POST", "api/tables", { game: "gomoku", name: "Ola", ...plan });
    expect({ status, refusal: body.refusal }).toEqual({ status: 200 });
    return body;
  }

  /** Over HTTP. Gives `{ seq }` or `{ refusal }`. */
  async send(table: string, command: Command, key?: string, id: string = randomUUID()) {
    const headers = key ? { [KEY_HEADER]: key } : undefined;
    return (await this.request("POST", `api/tables/${table}/commands`, { id, command }, headers)).body;
  }

  async view(table: string, key?: string) {
    return (await this.request("GET", `api/tables/${table}`, undefined, key ? { [KEY_HEADER]: key } : {})).body;
  }

  /** Settles once the history, or a denied, has arrived. */
  async watch(table: string, key?: string) {
    const connection = new Connection(this, table, key);
    await connection.open();
    return connection;
  }
}

/** A WebSocket to one table, which folds what it is sent as a browser does. */
export class Connection extends EventEmitter {
  readonly person: Person;
  readonly id: string;
  readonly key: string | undefined;
  socket!: WebSocket;
  table!: Table;
  rights!: Rights;
  entries: Entry[] = [];
  /** Every frame received, as sent. */
  readonly frames: string[] = [];
  presence: { people: string[]; onlookers: number } | undefined;
  denied: Refusal | undefined;

  constructor(person: Person, id: string, key?: string) {
    super();
    this.person = person;
    this.id = id;
    this.key = key;
    this.setMaxListeners(0);
    onTestFinished(() => this.socket.terminate());
  }

  /** Also reconnects, resuming from the last entry held. */
  async open() {
    const { url, token } = this.person;
    this.denied = undefined;
    const socket = new WebSocket(new URL("api/socket", url.replace(/^http/, "ws")));
    this.socket = socket;
    socket.on("message", (data) => socket === this.socket && this.#receive(data.toString()));
    socket.on("close", () => this.emit("change"));
    socket.on("error", () => {});
    await once(socket, "open");
    const resume = this.table && { after: this.table.seq, viewer: this.rights.viewer };
    this.socket.send(JSON.stringify({ type: "watch", table: this.id, key: this.key, token, resume }));
    await this.next(({ type }) => type === "reset" || type === "entries" || type === "denied");
  }

  async close() {
    if (this.socket.readyState === WebSocket.CLOSED) return;
    this.socket.close();
    await once(this.socket, "close");
  }

  get seat() {
    return seatOf(this.table, this.person.id);
  }

  get isMyTurn() {
    return mayAct(this.table).includes(this.seat ?? -1);
  }

  get chat() {
    return this.entries.flatMap(({ event }) => (event.type === "said" ? [event.text] : []));
  }

  /** The next message that matches. Rejects if the socket closes first. */
  next(matches: (message: ServerMessage) => boolean) {
    let found: ServerMessage | undefined;
    const listener = (message: ServerMessage) => {
      if (!found && matches(message)) found = message;
    };
    this.on("message", listener);
    return this.until(() => found).finally(() => this.off("message", listener));
  }

  /** Waits for a condition on what has arrived. Rejects if the socket closes first. */
  async until<Value>(condition: () => Value) {
    for (;;) {
      const value = condition();
      if (value) return value;
      if (this.socket.readyState === WebSocket.CLOSED) throw new Error("The socket closed.");
      await once(this, "change");
    }
  }

  /** Gives the server's `done` or `refused`. */
  ask(command: Command, id: string) {
    this.socket.send(JSON.stringify({ type: "command", id, command }));
    return this.next((message) => "id" in message && message.id === id);
  }

  /** Gives the refusal, or nothing once the command is done. */
  async send(command: Command, id: string = randomUUID()) {
    const answer = await this.ask(command, id);
    return answer.type === "refused" ? answer.refusal : undefined;
  }

  async do(command: Command) {
    expect(await this.send(command)).toBeUndefined();
  }

  move(action: unknown) {
    return this.send({ type: "move", turn: this.table.match?.turn ?? 0, action });
  }

  /** A move chosen from what this connection knows. It is usually legal. */
  randomMove(random: Random): Command {
    const action = RANDOM_PLAYERS[this.table.setup.game](this.table.match?.state as never, this.seat ?? 0, random);
    return { type: "move", turn: this.table.match?.turn ?? 0, action };
  }

  async playToTheEnd(random: Random) {
    while (this.table.status !== "finished") {
      await this.until(() => this.isMyTurn || this.table.status === "finished");
      if (this.isMyTurn) await this.send(this.randomMove(random));
    }
  }

  #receive(frame: string) {
    this.frames.push(frame);
    const message = v.parse(serverMessageSchema, JSON.parse(frame));
    if (message.type === "welcome") this.rights = message.rights;
    if (message.type === "denied") this.denied = message.refusal;
    if (message.type === "presence") this.presence = { people: message.people, onlookers: message.onlookers };
    if (message.type === "reset") {
      this.entries = [...message.entries];
      this.table = foldTable((game) => GAMES[game], message.entries);
    }
    if (message.type === "entries") {
      for (const entry of message.entries) evolve(this.table, entry);
      this.entries.push(...message.entries);
    }
    this.emit("message", message);
    this.emit("change");
  }
}

const NAMES = ["Ola", "Jan", "Ewa", "Ugo"];

/** Seats people at a new table, each on the server given for them, and starts the game. The first is the host. */
export async function startMatch(urls: string[], plan: Partial<NewTable> = {}) {
  const [host, ...guests] = await Promise.all(urls.map((url) => Person.arrive(url)));
  const { id, keys } = await host.create(plan);
  for (const [index, guest] of guests.entries()) {
    const joined = await guest.send(id, { type: "join", name: NAMES[index + 1], sit: true }, keys.invite);
    expect(joined.refusal).toBeUndefined();
  }
  expect((await host.send(id, { type: "start" })).refusal).toBeUndefined();
  const players = await Promise.all([host, ...guests].map((person) => person.watch(id)));
  return { id, keys, players };
}
