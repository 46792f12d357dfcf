import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import * as v from "valibot";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { groupMessageSchema } from "../../src/api/groups.ts";
import type { GroupCommandInput } from "../../src/group/commands.ts";
import type { GroupEntry } from "../../src/group/events.ts";
import { beginGroup, evolveGroup } from "../../src/group/evolve.ts";
import { type Group, peopleAt } from "../../src/group/group.ts";
import { Person } from "./client.ts";

export const QUBIC = { game: "gomoku", settings: { side: 4, row: 4, swap: false } } as const;

export function foldGroup([first, ...rest]: GroupEntry[]) {
  const group = beginGroup(first);
  for (const entry of rest) evolveGroup(group, entry);
  return group;
}

/** A socket that watches anything, and keeps what it is sent. */
export class Watching extends EventEmitter {
  readonly socket: WebSocket;
  readonly frames: string[] = [];

  private constructor(url: string) {
    super();
    this.socket = new WebSocket(new URL("api/socket", url.replace(/^http/, "ws")));
    this.socket.on("message", (data) => this.emit("change", this.frames.push(data.toString())));
    this.socket.on("close", () => this.emit("change"));
    this.socket.on("error", () => {});
    onTestFinished(() => this.socket.terminate());
  }

  /** Settles once the history, or a denied, has arrived. */
  static async open({ url, token }: Person, subject: object) {
    const watching = new Watching(url);
    await once(watching.socket, "open");
    watching.socket.send(JSON.stringify({ type: "watch", token, ...subject }));
    await watching.until(() => watching.messages.some(({ type }) => type !== "welcome"));
    return watching;
  }

  get messages() {
    return this.frames.map((frame) => JSON.parse(frame));
  }

  get denied() {
    return this.messages.find(({ type }) => type === "denied")?.refusal.code;
  }

  get present(): string[] {
    return this.messages.findLast(({ type }) => type === "presence")?.people ?? [];
  }

  /** Folded as a browser does. */
  get group() {
    const messages = this.messages.map((message) => v.parse(groupMessageSchema, message));
    const current = messages.slice(messages.findLastIndex(({ type }) => type === "reset"));
    return foldGroup(current.flatMap((message) => ("entries" in message ? message.entries : [])));
  }

  async until(condition: () => unknown) {
    while (!condition()) {
      if (this.socket.readyState === WebSocket.CLOSED) throw new Error("The socket closed.");
      await once(this, "change");
    }
  }
}

/** A group, through the public API. */
export class TestGroup {
  readonly id: string;
  readonly code: string;
  readonly owner: Person;

  constructor(id: string, code: string, owner: Person) {
    this.id = id;
    this.code = code;
    this.owner = owner;
  }

  static async create(url: string, title = "Class 4b") {
    const owner = await Person.arrive(url);
    const { body } = await owner.request("POST", "api/groups", { title, name: "Teacher" });
    expect(body.refusal).toBeUndefined();
    return new TestGroup(body.id, body.code, owner);
  }

  async knock(person: Person, name: string, code = this.code) {
    return (await person.request("POST", "api/groups/join", { code, name })).body;
  }

  /** New people, who join by themselves. */
  async admit(names: string[], url = this.owner.url) {
    const { code } = await this.state();
    const people: Person[] = [];
    for (const name of names) {
      const person = await Person.arrive(url);
      expect(await this.knock(person, name, code)).toEqual({ id: this.id });
      people.push(person);
    }
    return people;
  }

  /** Managed members, signed in by their cards. */
  async manage(names: string[]) {
    const { cards } = await this.post("members", { names });
    return Promise.all(cards.map(({ code }: { code: string }) => signIn(this.owner.url, code)));
  }

  async post(path: string, body: object, sender = this.owner) {
    return (await sender.request("POST", `api/groups/${this.id}/${path}`, body)).body;
  }

  /** Gives the code of the refusal, if there is one. */
  async send(command: GroupCommandInput, sender = this.owner, id: string = randomUUID()) {
    return (await this.post("commands", { id, command }, sender)).refusal?.code;
  }

  async do(command: GroupCommandInput, sender = this.owner) {
    expect(await this.send(command, sender)).toBeUndefined();
  }

  /** Gives the ids of all the group's tables. */
  async pair(people: Person[], terms: object = QUBIC, more: object = {}) {
    await this.do({ type: "pair", terms, people: people.map(({ id }) => id), ...more });
    return [...(await this.state()).tables.keys()];
  }

  async state(viewer = this.owner): Promise<Group> {
    return foldGroup((await viewer.request("GET", `api/groups/${this.id}`)).body.entries);
  }

  async tableOf({ id }: Person) {
    return [...(await this.state()).tables.values()].findLast((table) => peopleAt(table).includes(id))?.id;
  }

  watch(person = this.owner) {
    return Watching.open(person, { group: this.id });
  }
}

/** Gives someone with no id if the code opens nothing. */
export async function signIn(url: string, code: string) {
  const { body } = await new Person(url).request("POST", "api/tokens", { code });
  return Object.assign(new Person(url, body.person, body.token), { code });
}
