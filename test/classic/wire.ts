import { EventEmitter, once } from "node:events";
import { connect, type Socket } from "node:net";
import { expect, onTestFinished } from "vitest";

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

export function isListening(port: number) {
  return Wire.to(port).then(
    (wire) => Boolean(wire.socket.destroy()),
    () => false,
  );
}
