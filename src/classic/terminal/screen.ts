import { clearLine, createInterface, cursorTo, type Interface } from "node:readline";
import type { Writable } from "node:stream";
import { WriteStream } from "node:tty";
import { stripVTControlCharacters, styleText } from "node:util";
import { tidy } from "../../lib/text.ts";
import { noticeIn } from "../wording.ts";

export type Style = Parameters<typeof styleText>[0];

export type Paint = (style: Style, text: string) => string;

export interface Streams {
  readonly input: NodeJS.ReadableStream & { readonly isTTY?: boolean };
  readonly output: Writable;
}

const USUAL_SIZE = { columns: 80, rows: 24 };

/** Text from the other end, with nothing left in it that a terminal would obey. */
export function harmless(text: string): string {
  return tidy(stripVTControlCharacters(text));
}

/** A transcript with a prompt under it. What is being typed survives whatever is printed meanwhile. */
export class Screen {
  /** A person is typing, as against a script. */
  readonly isInteractive: boolean;
  readonly lines: AsyncIterator<string>;
  readonly #output: Writable;
  readonly #tty: WriteStream | undefined;
  readonly #readline: Interface;
  #hasPrompt: boolean;

  constructor({ input, output }: Streams) {
    this.#output = output;
    this.#tty = output instanceof WriteStream ? output : undefined;
    this.isInteractive = input.isTTY === true;
    this.#hasPrompt = this.isInteractive && this.#tty !== undefined;
    this.#readline = createInterface({ input, output, terminal: this.#hasPrompt, prompt: "", crlfDelay: Infinity });
    this.lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on("close", () => {
      this.#wipePrompt();
      this.#hasPrompt = false;
    });
  }

  get size(): { readonly columns: number; readonly rows: number } {
    return this.#tty?.columns ? this.#tty : USUAL_SIZE;
  }

  readonly paint = (style: Style, text: string): string => (this.#tty?.hasColors() ? styleText(style, text) : text);

  /** For lines of our own, which may be painted. */
  print(lines: readonly string[]): void {
    this.#wipePrompt();
    this.#output.write(lines.map((line) => `${line.trimEnd()}\n`).join(""));
    if (this.#hasPrompt) this.#readline.prompt(true);
  }

  tell(text: string, style: Style = "reset"): void {
    this.print([this.paint(style, harmless(text))]);
  }

  /** A chat line, or a notice from the server. */
  relay(speaker: string | undefined, text: string): void {
    const notice = noticeIn(text);
    if (notice) this.tell(`* ${notice}`, "dim");
    else this.tell(speaker === undefined ? text : `${speaker}: ${text}`, "cyan");
  }

  ask(question: string | undefined, waiting: string): void {
    if (!this.#hasPrompt) return;
    this.#readline.setPrompt(question ? this.paint("bold", `${question}> `) : this.paint("dim", `${waiting}> `));
    this.#readline.prompt(true);
  }

  close(): void {
    this.#readline.close();
  }

  #wipePrompt(): void {
    if (!this.#hasPrompt) return;
    clearLine(this.#output, 0);
    cursorTo(this.#output, 0);
  }
}
