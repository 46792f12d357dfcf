import { EventEmitter, once } from "node:events";
import { connect, type Socket } from "node:net";
import { expect, onTestFinished } from "vitest";
import type { NewTable } from "../../src/api/http.ts";
import type { Substitutes } from "../../src/cli/running-server.ts";
import type { ServeOptions } from "../../src/cli/serve-options.ts";
import { Person } from "../support/client.ts";
import { freePort, PORTS_IN_A_BLOCK } from "../support/programs.ts";
import { startTestSite } from "../support/site.ts";

/** One end of a socket, spoken in literal text with none of the product's codecs. In `latin1`, a character is a byte. */
export class Wire {
  readonly socket: Socket;
  unread = "";
  isClosed = false;
  readonly #encoding: BufferEncoding;
  readonly #changes = new EventEmitter();

  constructor(socket: Socket, encoding: BufferEncoding) {
    this.socket = socket;
    this.#encoding = encoding;
    socket.setEncoding(encoding).on("error", () => {});
    socket.on("data", (text) => {
      this.unread += text;
      this.#changes.emit("change");
    });
    socket.on("close", () => {
      this.isClosed = true;
      this.#changes.emit("change");
    });
    onTestFinished(() => void socket.destroy());
  }

  static async to(port: number, encoding: BufferEncoding = "latin1") {
    const socket = connect({ port, host: "127.0.0.1", noDelay: true });
    await once(socket, "connect");
    return new Wire(socket, encoding);
  }

  send(...texts: string[]) {
    this.socket.write(texts.join(""), this.#encoding);
  }

  /** The very next thing to arrive is this. */
  async expect(...texts: string[]) {
    const wanted = texts.join("");
    await this.#until(() => this.unread.length >= wanted.length || !wanted.startsWith(this.unread));
    expect(this.unread.startsWith(wanted) ? this.#take(wanted.length) : this.unread).toBe(wanted);
  }

  /** Gives all that comes before a text, and takes both. */
  async upTo(text: string) {
    await this.#until(() => this.unread.includes(text));
    expect(this.unread).toContain(text);
    return this.#take(this.unread.indexOf(text) + text.length).slice(0, -text.length);
  }

  /** Waits for the other end to hang up, and gives all that was unread. */
  async rest() {
    await this.#until(() => false);
    return this.#take(this.unread.length);
  }

  #take(length: number) {
    const taken = this.unread.slice(0, length);
    this.unread = this.unread.slice(length);
    return taken;
  }

  async #until(condition: () => boolean) {
    while (!condition() && !this.isClosed) await once(this.#changes, "change");
  }
}

export const END = "\xFE\xFD\xFC";

/** Crossword frames. */
export const frames = (...bodies: string[]) => bodies.map((body) => body + END).join("");

export async function portRange() {
  const from = await freePort();
  return { from, to: from + PORTS_IN_A_BLOCK - 1 };
}

export const portIn = (address: string | undefined) => Number(address?.split(":")[1]);

export function isListening(port: number) {
  return Wire.to(port).then(
    (wire) => Boolean(wire.socket.destroy()),
    () => false,
  );
}

/** Ola opens a classic table through the API, and watches it. */
export async function tableAt(url: string, plan: Partial<NewTable>) {
  const person = await Person.arrive(url);
  const { id, keys } = await person.create({ seats: 2, classic: true, ...plan });
  const ola = await person.watch(id);

  /** Someone else comes by the invitation. */
  async function invite(name: string, sit: boolean) {
    const guest = await (await Person.arrive(url)).watch(id, keys.invite);
    await guest.do({ type: "join", name, sit });
    return guest;
  }
  return { id, keys, ola, invite, port: portIn(ola.rights.classicAddress) };
}

export async function classicTable(
  plan: Partial<NewTable>,
  options: Partial<ServeOptions> = {},
  substitutes: Substitutes = {},
) {
  const classicPorts = options.classicPorts ?? (await portRange());
  const site = await startTestSite({ ...options, classicPorts }, substitutes);
  return { site, classicPorts, ...(await tableAt(site.url, plan)) };
}
