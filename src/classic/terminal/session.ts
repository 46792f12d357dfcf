import { EventEmitter, once } from "node:events";
import type { Socket } from "node:net";
import { isDeepStrictEqual } from "node:util";
import { LONGEST_CHAT_LINE, lengthOf, tidy } from "../../lib/text.ts";
import { TIME_TO_HANG_UP } from "../limits.ts";
import type { Protocol } from "../protocol.ts";
import { isFault, type Typed } from "../reader.ts";
import type { Client, HelpLine } from "./client.ts";
import { type Address, connectTo, TIME_TO_CONNECT } from "./connect.ts";
import { Screen, type Streams } from "./screen.ts";

export interface JoinOptions extends Address {
  readonly name: string;
  readonly spectate: boolean;
}

const COMMON_HELP: readonly HelpLine[] = [
  ["say TEXT", "chat"],
  ["board", "draw the board again"],
  ["help", "show this"],
  ["quit", "leave; in a game under way, this resigns"],
];

/** These need no turn, so a script's line waits only until the client has joined. */
const ANY_TIME = /^(say|board|help|\?|quit|exit)$/;

/** Plays one game in the terminal. Rejects with a sentence if it is refused or cut off. */
export async function playInTerminal(protocol: Protocol, options: JoinOptions, streams: Streams): Promise<void> {
  const socket = await connectTo({ host: options.host, port: options.port });
  const screen = new Screen(streams);
  try {
    await new TerminalSession(protocol, options, socket, screen).run();
  } finally {
    screen.close();
    socket.destroy();
  }
}

/** Joins a client to its socket and to the keyboard. */
class TerminalSession {
  readonly #socket: Socket;
  readonly #screen: Screen;
  readonly #client: Client<Typed>;
  readonly #changes = new EventEmitter();
  #needsDrawing = false;
  #drawn: readonly string[] = [];
  #result: string | undefined;
  #hasLeft = false;

  constructor(protocol: Protocol, { name, spectate }: JoinOptions, socket: Socket, screen: Screen) {
    this.#socket = socket;
    this.#screen = screen;
    this.#client = protocol.client({
      name,
      spectate,
      screen,
      send: (bytes) => void (socket.writable && socket.write(bytes)),
      redraw: () => {
        this.#needsDrawing = true;
      },
      conclude: (result) => {
        this.#needsDrawing = true;
        this.#result = result;
      },
      hangUp: () => void socket.end(),
    });
  }

  async run(): Promise<void> {
    this.#socket.setTimeout(TIME_TO_CONNECT).on("timeout", () => this.#client.hasJoined || this.#socket.destroy());
    this.#screen.tell("Connected. Type help to see what you can do.", "dim");
    this.#client.open?.();
    this.#refresh();
    const listening = this.#listen();
    try {
      await Promise.race([listening, this.#readInput().then(() => listening)]);
    } finally {
      this.#hasLeft = true;
    }
  }

  async #listen(): Promise<void> {
    for await (const chunk of this.#chunks()) {
      if (!this.#hasLeft) this.#receive(chunk);
      this.#refresh();
    }
    if (!this.#hasLeft) this.#client.onHangUp?.();
    this.#refresh();
    if (this.#hasLeft) return;
    throw new Error(
      this.#client.hasJoined
        ? "The connection was lost before the game ended, and this protocol cannot reconnect."
        : "The server did not let you join; check that it is hosting this game on that port.",
    );
  }

  #receive(chunk: Buffer): void {
    try {
      for (const message of this.#client.reader.read(chunk)) {
        if (isFault(message)) throw new Error(`The server does not speak this game's protocol. ${message.problem}`);
        this.#client.receive(message);
      }
    } catch (error) {
      // A client that gives up still closes as its protocol asks.
      this.#client.leave?.();
      throw error;
    }
  }

  /** A broken connection ends like any other. */
  async *#chunks(): AsyncGenerator<Buffer> {
    try {
      yield* this.#socket;
    } catch {
      return;
    }
  }

  async #readInput(): Promise<void> {
    const screen = this.#screen;
    for (let line = await screen.lines.next(); !line.done && !this.#hasLeft; line = await screen.lines.next()) {
      const [word = "", ...words] = tidy(line.value).replace(/^\//, "").split(" ");
      if (!screen.isInteractive && word !== "") {
        await this.#untilReadyFor(word.toLowerCase());
        screen.tell(`> ${line.value}`, "bold");
      }
      const problem = word === "" ? undefined : this.#obey(word, words.join(" "));
      if (problem) screen.tell(problem, "yellow");
      this.#refresh();
    }
    // A script that has no more to say stays for as long as it is asked nothing.
    if (!screen.isInteractive) await this.#until(() => this.#client.question !== undefined);
    this.#leave(screen.isInteractive ? "You leave the table." : "The input has ended, so you leave the table.");
  }

  #untilReadyFor(word: string): Promise<void> {
    const client = this.#client;
    return this.#until(() => (ANY_TIME.test(word) ? client.hasJoined : client.question !== undefined));
  }

  /** Never settles once the table has been left. */
  async #until(isReady: () => boolean): Promise<void> {
    while (this.#hasLeft || !isReady()) await once(this.#changes, "change");
  }

  #obey(word: string, rest: string): string | undefined {
    switch (word.toLowerCase()) {
      case "say":
        return this.#say(rest);
      case "board":
        this.#drawn = [];
        this.#drawIfChanged();
        return undefined;
      case "help":
      case "?":
        this.#showHelp();
        return undefined;
      case "quit":
      case "exit":
      case "resign":
        this.#leave("You leave the table.");
        return undefined;
      default:
        return this.#client.enter(`${word} ${rest}`.trim());
    }
  }

  #say(text: string): string | undefined {
    if (!this.#client.hasJoined) return "You have not joined yet.";
    if (text === "") return "Type the words after it: say Good luck!";
    if (lengthOf(text) > LONGEST_CHAT_LINE) return `A chat line may have up to ${LONGEST_CHAT_LINE} characters.`;
    this.#client.say(text);
    return undefined;
  }

  #showHelp(): void {
    const lines = [...this.#client.help, ...COMMON_HELP];
    const width = Math.max(...lines.map(([example]) => example.length));
    this.#screen.print(
      lines.map(([example, meaning]) => `  ${this.#screen.paint("bold", example.padEnd(width))}  ${meaning}`),
    );
  }

  #refresh(): void {
    if (this.#hasLeft) return;
    if (this.#needsDrawing) this.#drawIfChanged();
    if (this.#result) this.#leave(`Game over. ${this.#result}`);
    this.#screen.ask(this.#client.question);
    this.#changes.emit("change");
  }

  #drawIfChanged(): void {
    const lines = this.#client.draw();
    if (!isDeepStrictEqual(lines, this.#drawn)) this.#screen.print(["", ...lines, ""]);
    this.#drawn = lines;
    this.#needsDrawing = false;
  }

  #leave(words: string): void {
    if (this.#hasLeft) return;
    this.#hasLeft = true;
    this.#screen.close();
    this.#screen.tell(words, "bold");
    this.#client.leave?.();
    this.#socket.end();
    setTimeout(() => this.#socket.destroy(), TIME_TO_HANG_UP).unref();
  }
}
