import { CELL_COUNT, type Cell, cellAt, columnOf, GRID_SIDE, rowOf } from "../../games/battleship/grid.ts";
import { decodeCodePage, encodeCodePage } from "../code-page.ts";
import { type Fault, fault, type Reader } from "../reader.ts";

/** Fixed by the source: a shot's fourth and fifth characters, less these, are its column and row. */
const FIRST_COLUMN = 65;
const FIRST_ROW = 49;
const SHOT_BYTES = 5;

/** Our reading, where the source is silent. */
export const FLEET = "bent";
export const LISTENER_SEAT = 0;
export const CALLER_SEAT = 1;
const LONGEST_CHAT_BYTES = 500;
const SHOT_TAG = "STR";
const CHAT_TAG = "MSG";
const LINE_END = "\r\n";
const FILLERS = "\r\n\0";

export type BattleshipMessage =
  /** A digit for each cell. Whether they make a legal fleet is for the rules to say. */
  | { readonly type: "fleet"; readonly digits: string }
  | { readonly type: "shot"; readonly cell: Cell }
  | { readonly type: "chat"; readonly text: string };

export function writeMessage(message: BattleshipMessage): Buffer {
  switch (message.type) {
    case "fleet":
      return encodeCodePage(message.digits);
    case "shot":
      return encodeCodePage(
        SHOT_TAG + String.fromCharCode(FIRST_COLUMN + columnOf(message.cell), FIRST_ROW + rowOf(message.cell)),
      );
    case "chat": {
      // A line break would end the line, and what followed could be a shot.
      const line = encodeCodePage(message.text.replace(/[\r\n]/g, " ")).subarray(0, LONGEST_CHAT_BYTES);
      return Buffer.concat([encodeCodePage(CHAT_TAG), line, encodeCodePage(LINE_END)]);
    }
  }
}

/** A message and how many bytes it took, or nothing while more are needed. */
type Reading = { readonly message: BattleshipMessage | Fault; readonly length: number } | undefined;

/** There are no delimiters: how a message begins tells how long it is. */
export class BattleshipReader implements Reader<BattleshipMessage> {
  /** A character for each byte. */
  #unread = "";
  #isFleetDue = true;
  #hasFailed = false;

  read(chunk: Buffer): (BattleshipMessage | Fault)[] {
    const messages: (BattleshipMessage | Fault)[] = [];
    if (!this.#hasFailed) this.#unread += decodeCodePage(chunk);
    while (!this.#hasFailed) {
      const reading = this.#next();
      if (!reading) break;
      messages.push(reading.message);
      this.#unread = this.#unread.slice(reading.length);
      this.#isFleetDue &&= reading.message.type !== "fleet";
      this.#hasFailed = reading.message.type === "fault";
    }
    return messages;
  }

  #next(): Reading {
    let start = 0;
    while (start < this.#unread.length && FILLERS.includes(this.#unread.charAt(start))) start++;
    this.#unread = this.#unread.slice(start);
    if (this.#isFleetDue && /^\d/.test(this.#unread)) return readFleet(this.#unread);
    return this.#unread.startsWith(CHAT_TAG) ? readChat(this.#unread) : readShot(this.#unread);
  }
}

function failure(problem: Fault): Reading {
  return { message: problem, length: 0 };
}

function readFleet(text: string): Reading {
  const digits = text.slice(0, CELL_COUNT);
  if (/[^012]/.test(digits)) return failure(fault("notFleetString"));
  return digits.length === CELL_COUNT ? { message: { type: "fleet", digits }, length: CELL_COUNT } : undefined;
}

function readChat(text: string): Reading {
  const longest = CHAT_TAG.length + LONGEST_CHAT_BYTES + LINE_END.length;
  const end = text.slice(0, longest).indexOf("\n");
  if (end < 0 && text.length < longest) return undefined;
  const line = text.slice(CHAT_TAG.length, end).replace(/\r$/, "");
  if (end < 0 || line.length > LONGEST_CHAT_BYTES) {
    return failure(fault("chatTooManyBytes", { most: LONGEST_CHAT_BYTES }));
  }
  return { message: { type: "chat", text: line }, length: end + 1 };
}

function readShot(text: string): Reading {
  if (text.length < SHOT_BYTES) return undefined;
  const column = text.charCodeAt(SHOT_TAG.length) - FIRST_COLUMN;
  const row = text.charCodeAt(SHOT_TAG.length + 1) - FIRST_ROW;
  // Each on its own: the source's formula would take K1 for A2.
  if (![column, row].every((index) => index >= 0 && index < GRID_SIDE)) return failure(fault("shotOffGrid"));
  return { message: { type: "shot", cell: cellAt(row, column) }, length: SHOT_BYTES };
}
