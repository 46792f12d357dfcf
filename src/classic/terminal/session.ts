import { EventEmitter, once } from "node:events";
import type { Socket } from "node:net";
import { isDeepStrictEqual } from "node:util";
import type { Language } from "../../games/game.ts";
import { LONGEST_CHAT_LINE, lengthOf, tidy } from "../../lib/text.ts";
import { TIME_TO_HANG_UP } from "../limits.ts";
import type { Messages } from "../messages/en.ts";
import type { Protocol } from "../protocol.ts";
import { isFault, type Typed } from "../reader.ts";
import { describeRefusal, MESSAGES } from "../wording.ts";
import type { Client } from "./client.ts";
import { type Address, connectTo, TIME_TO_CONNECT } from "./connect.ts";
import { keywordIn } from "./keywords.ts";
import { Screen, type Streams } from "./screen.ts";

export interface JoinOptions extends Address {
  readonly name: string;
  readonly spectate: boolean;
  readonly language: Language;
}

/** These need no turn, so a script's line waits only until the client has joined. */
const COMMON_KEYWORDS = ["say", "board", "help", "quit"] as const;

/** Plays one game in the terminal. Rejects with a sentence if it is refused or cut off. */
export async function playInTerminal(protocol: Protocol, options: JoinOptions, streams: Streams): Promise<void> {
  const socket = await connectTo({ host: options.host, port: options.port }, MESSAGES[options.language]);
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
  readonly #messages: Messages;
  readonly #client: Client<Typed>;
  readonly #changes = new EventEmitter();
  #needsDrawing = false;
  #drawn: readonly string[] = [];
  #result: string | undefined;
  #hasLeft = false;

  constructor(protocol: Protocol, { name, spectate, language }: JoinOptions, socket: Socket, screen: Screen) {
    this.#socket = socket;
    this.#screen = screen;
    this.#messages = MESSAGES[language];
    this.#client = protocol.client({
      name,
      spectate,
      messages: this.#messages,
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
    this.#screen.tell(this.#messages.terminal.connected, "dim");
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
    throw new Error(this.#client.hasJoined ? this.#messages.terminal.lost : this.#messages.terminal.notLetIn);
  }

  #receive(chunk: Buffer): void {
    try {
      for (const message of this.#client.reader.read(chunk)) {
        if (isFault(message))
          throw new Error(
            `${this.#messages.terminal.otherProtocol} ${describeRefusal(message.problem, this.#messages)}`,
          );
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
        await this.#untilReadyFor(word);
        screen.tell(`> ${line.value}`, "bold");
      }
      const problem = word === "" ? undefined : this.#enter(word, words.join(" "));
      if (problem) screen.tell(problem, "yellow");
      this.#refresh();
    }
    // A script that has no more to say stays for as long as it is asked nothing.
    if (!screen.isInteractive) await this.#until(() => this.#client.question !== undefined);
    this.#leave(screen.isInteractive ? this.#messages.terminal.youLeave : this.#messages.terminal.inputEnded);
  }

  #untilReadyFor(word: string): Promise<void> {
    const client = this.#client;
    const isCommon = keywordIn(word, COMMON_KEYWORDS, this.#messages) !== undefined;
    return this.#until(() => (isCommon ? client.hasJoined : client.question !== undefined));
  }

  /** Never settles once the table has been left. */
  async #until(isReady: () => boolean): Promise<void> {
    while (this.#hasLeft || !isReady()) await once(this.#changes, "change");
  }

  #enter(word: string, rest: string): string | undefined {
    switch (keywordIn(word, COMMON_KEYWORDS, this.#messages)) {
      case "say":
        return this.#say(rest);
      case "board":
        this.#drawn = [];
        this.#drawIfChanged();
        return undefined;
      case "help":
        this.#showHelp();
        return undefined;
      case "quit":
        this.#leave(this.#messages.terminal.youLeave);
        return undefined;
      default:
        return this.#client.enter(`${word} ${rest}`.trim());
    }
  }

  #say(text: string): string | undefined {
    if (!this.#client.hasJoined) return this.#messages.terminal.notJoined;
    if (text === "") return this.#messages.terminal.sayWhat;
    if (lengthOf(text) > LONGEST_CHAT_LINE) return this.#messages.refusals.chatTooLong({ most: LONGEST_CHAT_LINE });
    this.#client.say(text);
    return undefined;
  }

  #showHelp(): void {
    const lines = [...this.#client.help, ...this.#messages.terminal.help];
    const width = Math.max(...lines.map(([example]) => example.length));
    this.#screen.print(
      lines.map(([example, meaning]) => `  ${this.#screen.paint("bold", example.padEnd(width))}  ${meaning}`),
    );
  }

  #refresh(): void {
    if (this.#hasLeft) return;
    if (this.#needsDrawing) this.#drawIfChanged();
    if (this.#result) this.#leave(`${this.#messages.terminal.gameOver} ${this.#result}`);
    this.#screen.ask(this.#client.question, this.#messages.terminal.waiting);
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
