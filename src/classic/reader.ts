import type { Refusal, RefusalParams } from "../lib/result.ts";
import type { WordedCode } from "./messages/en.ts";

/** The bytes cannot be followed any further. */
export interface Fault {
  readonly type: "fault";
  readonly problem: Refusal<WordedCode>;
}

/** Turns one direction of a connection into messages, the same however the bytes are split. */
export interface Reader<Message> {
  /** Never throws. A fault comes last, and nothing follows it. */
  read(chunk: Buffer): (Message | Fault)[];
}

export interface Typed {
  readonly type: string;
}

export function fault(code: WordedCode, params: RefusalParams = {}): Fault {
  return { type: "fault", problem: { code, params } };
}

export function isFault(message: Typed): message is Fault {
  return message.type === "fault";
}
