import { SaxesParser, type SaxesTagPlain } from "saxes";
import { type Fault, fault, type Reader } from "../reader.ts";

/** Counting the root. The deepest that the protocol needs is 5, for a coordinate in the history. */
const DEEPEST_NESTING = 8;

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
  text: string;
}

export type StreamEvent =
  /** The root's start tag, or one of its children, whole. */
  { readonly type: "opened" | "child"; readonly element: XmlElement } | { readonly type: "closed" };

/** Thrown through the parser, which has no other way to be stopped. */
class Stop extends Error {
  readonly fault: Fault;

  constructor(found: Fault) {
    super(found.problem.code);
    this.fault = found;
  }
}

/** Reads a document that does not end while the connection lasts, a child of its root at a time. */
export class XmlStream implements Reader<StreamEvent> {
  readonly #longestChild: number;
  readonly #decoder = new TextDecoder();
  readonly #parser = new SaxesParser();
  /** The root, and the elements now open in it. */
  readonly #open: XmlElement[] = [];
  #events: (StreamEvent | Fault)[] = [];
  /** Positions count characters from the start of the document. */
  #written = 0;
  #lastEventAt = 0;
  #isClosed = false;
  #hasFailed = false;

  /** `longestChild` is in characters, and counts whatever lies between a child and the one before. */
  constructor(longestChild: number) {
    this.#longestChild = longestChild;
    this.#parser.on("doctype", () => this.#stop(fault("doctype")));
    this.#parser.on("error", () => this.#onError());
    this.#parser.on("opentag", (tag) => this.#onOpen(tag));
    this.#parser.on("text", (text) => this.#onText(text));
    this.#parser.on("cdata", (text) => this.#onText(text));
    this.#parser.on("closetag", () => this.#onClose());
  }

  read(chunk: Buffer): (StreamEvent | Fault)[] {
    if (this.#isClosed || this.#hasFailed) return [];
    const text = this.#decoder.decode(chunk, { stream: true });
    this.#written += text.length;
    this.#events = [];
    try {
      this.#parser.write(text);
      this.#checkLength(this.#written);
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      this.#hasFailed = true;
      if (!this.#isClosed) this.#events.push(error.fault);
    }
    return this.#events;
  }

  #onOpen({ name, attributes }: SaxesTagPlain): void {
    if (this.#open.length >= DEEPEST_NESTING) this.#stop(fault("nestedTooDeep", { most: DEEPEST_NESTING }));
    const element: XmlElement = { name, attributes, children: [], text: "" };
    if (this.#open.length === 0) this.#emit({ type: "opened", element });
    if (this.#open.length > 1) this.#open.at(-1)?.children.push(element);
    this.#open.push(element);
  }

  #onText(text: string): void {
    const element = this.#open.at(-1);
    if (element && this.#open.length > 1) element.text += text;
  }

  #onClose(): void {
    const element = this.#open.pop();
    if (element && this.#open.length === 1) this.#emit({ type: "child", element });
    if (this.#open.length > 0) return;
    this.#emit({ type: "closed" });
    this.#isClosed = true;
  }

  #onError(): never {
    // The parser closes an element before it complains that the end tag was another's.
    if (this.#lastEventAt === this.#parser.position && this.#events.pop()) this.#isClosed = false;
    return this.#stop(fault("badXml"));
  }

  #emit(event: StreamEvent): void {
    this.#checkLength(this.#parser.position);
    this.#lastEventAt = this.#parser.position;
    this.#events.push(event);
  }

  /** Length is judged first, since in smaller chunks it would have been found first. */
  #stop(problem: Fault): never {
    this.#checkLength(this.#parser.position);
    throw new Stop(problem);
  }

  #checkLength(position: number): void {
    if (position - this.#lastEventAt <= this.#longestChild) return;
    throw new Stop(fault("messageTooLong", { most: this.#longestChild }));
  }
}

const FORBIDDEN_IN_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&apos;",
};

export function escapeXml(text: string): string {
  return text.replace(FORBIDDEN_IN_XML, "").replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}
