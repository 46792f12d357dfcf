import type { Point } from "../../games/gomoku/geometry.ts";
import { type Fault, fault, type Reader } from "../reader.ts";
import { escapeXml, type StreamEvent, type XmlElement, XmlStream } from "./xml-stream.ts";

/** Fixed by the source. */
const VERSION = "1.0";
/** The id of every spectator, and what a client sends to withdraw. */
export const NO_ID = -1;
const MODES = ["player", "spectator"] as const;
export type Mode = (typeof MODES)[number];

/** Our reading, where the source is silent. */
export const CAUSES = { noSeat: 1, nameTaken: 2, alreadyStarted: 3, badRequest: 4 } as const;
export const LONGEST_FROM_CLIENT = 8192;
/** The history of a full cube of the largest size is about 1.6 million characters. */
export const LONGEST_FROM_SERVER = 2_000_000;
const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

export interface Move {
  readonly player: number;
  readonly point: Point;
}

export interface Settings {
  readonly row: number;
  /** The side of the cube, in rows. */
  readonly scale: number;
  readonly players: number;
  /** Seconds a move, or 0. */
  readonly timer: number;
  readonly playing: boolean;
}

export type Element =
  | { readonly type: "stream" | "startGame" | "close" }
  | ({ readonly type: "settings" } & Settings)
  | { readonly type: "joinRequest"; readonly mode: Mode; readonly name: string }
  | { readonly type: "joinACK" | "playerLeft"; readonly id: number }
  | { readonly type: "joinNAK"; readonly cause: number }
  | { readonly type: "playerJoined"; readonly id: number; readonly name: string; readonly mode: Mode }
  | { readonly type: "history"; readonly moves: readonly Move[] }
  | ({ readonly type: "move" } & Move)
  | { readonly type: "chatMessage"; readonly text: string };

/** An element that is unknown, or whose content does not suit its name. */
interface Unreadable {
  readonly type: "unreadable";
  readonly name: string;
}

export type GomokuMessage = Element | Unreadable;

export function writeElement(element: Element): Buffer {
  return Buffer.from(spell(element));
}

function spell(element: Element): string {
  switch (element.type) {
    case "stream":
      return `${DECLARATION}<stream version="${VERSION}">`;
    case "settings":
      return `<settings>${leaves({
        difficultyOne: element.row,
        difficultyTwo: element.scale,
        numberOfPlayers: element.players,
        timerDuration: element.timer,
        playing: element.playing,
      })}</settings>`;
    case "joinRequest":
      return `<joinRequest gameMode="${element.mode}">${escapeXml(element.name)}</joinRequest>`;
    case "joinACK":
    case "playerLeft":
      return leaves({ [element.type]: element.id });
    case "joinNAK":
      return leaves({ joinNAK: element.cause });
    case "playerJoined":
      return `<playerJoined id="${element.id}">${leaves({ name: element.name, type: element.mode })}</playerJoined>`;
    case "startGame":
      return "<startGame/>";
    case "history":
      return `<history>${element.moves.map(spellMove).join("")}</history>`;
    case "move":
      return spellMove(element);
    case "chatMessage":
      return leaves({ chatMessage: element.text });
    case "close":
      return "</stream>";
  }
}

function spellMove({ player, point: { x, y, z } }: Move): string {
  return `<move>${leaves({ player })}<point>${leaves({ x, y, z })}</point></move>`;
}

function leaves(values: Readonly<Record<string, string | number | boolean>>): string {
  return Object.entries(values)
    .map(([name, value]) => `<${name}>${escapeXml(String(value))}</${name}>`)
    .join("");
}

export class GomokuReader implements Reader<GomokuMessage> {
  readonly #stream: XmlStream;
  #hasFailed = false;

  constructor(longestMessage: number) {
    this.#stream = new XmlStream(longestMessage);
  }

  read(chunk: Buffer): (GomokuMessage | Fault)[] {
    const messages: (GomokuMessage | Fault)[] = [];
    for (const event of this.#hasFailed ? [] : this.#stream.read(chunk)) {
      const message = event.type === "fault" ? event : parseEvent(event);
      messages.push(message);
      this.#hasFailed = message.type === "fault";
      if (this.#hasFailed) break;
    }
    return messages;
  }
}

function parseEvent(event: StreamEvent): GomokuMessage | Fault {
  if (event.type === "closed") return { type: "close" };
  const { name, attributes } = event.element;
  if (event.type === "child") return parseElement(event.element) ?? { type: "unreadable", name };
  const isOurs = name === "stream" && attributes.version === VERSION;
  return isOurs ? { type: "stream" } : fault("wrongRoot", { version: VERSION });
}

function parseElement(element: XmlElement): Element | undefined {
  const { name, text, attributes } = element;
  const number = parseInteger(text);
  switch (name) {
    case "settings":
      return parseSettings(element);
    case "joinRequest": {
      const mode = parseMode(attributes.gameMode);
      return mode && { type: name, mode, name: text };
    }
    case "joinACK":
    case "playerLeft":
      return number === undefined ? undefined : { type: name, id: number };
    case "joinNAK":
      return number === undefined ? undefined : { type: name, cause: number };
    case "playerJoined":
      return parseArrival(element);
    case "startGame":
      return { type: name };
    case "history": {
      const moves = element.children.filter((child) => child.name === "move").map(parseMove);
      return moves.every((move) => move !== undefined) ? { type: name, moves } : undefined;
    }
    case "move": {
      const move = parseMove(element);
      return move && { type: name, ...move };
    }
    case "chatMessage":
      return { type: name, text };
    default:
      return undefined;
  }
}

function childOf(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((child) => child.name === name);
}

function parseInteger(text: string | undefined = ""): number | undefined {
  return /^-?\d{1,9}$/.test(text.trim()) ? Number(text) : undefined;
}

function integersIn(element: XmlElement | undefined, ...names: string[]): (number | undefined)[] {
  return names.map((name) => parseInteger(childOf(element, name)?.text));
}

function parseMode(text: string | undefined): Mode | undefined {
  return MODES.find((mode) => mode === text?.trim());
}

function parseSettings(element: XmlElement): Element | undefined {
  const [row, scale, players, timer] = integersIn(
    element,
    "difficultyOne",
    "difficultyTwo",
    "numberOfPlayers",
    "timerDuration",
  );
  const flag = childOf(element, "playing")?.text.trim() ?? "";
  if (!row || !scale || !players || timer === undefined || !/^(true|false|1|0)$/.test(flag)) return undefined;
  return { type: "settings", row, scale, players, timer, playing: flag === "true" || flag === "1" };
}

function parseArrival(element: XmlElement): Element | undefined {
  const id = parseInteger(element.attributes.id);
  const name = childOf(element, "name")?.text;
  const mode = parseMode(childOf(element, "type")?.text);
  return id === undefined || name === undefined || !mode ? undefined : { type: "playerJoined", id, name, mode };
}

function parseMove(element: XmlElement): Move | undefined {
  const [player] = integersIn(element, "player");
  const [x, y, z] = integersIn(childOf(element, "point"), "x", "y", "z");
  if (player === undefined || x === undefined || y === undefined || z === undefined) return undefined;
  return { player, point: { x, y, z } };
}
