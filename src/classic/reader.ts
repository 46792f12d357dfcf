/** The bytes cannot be followed any further. `problem` is a sentence. */
export interface Fault {
  readonly type: "fault";
  readonly problem: string;
}

/** Turns one direction of a connection into messages, the same however the bytes are split. */
export interface Reader<Message> {
  /** Never throws. A fault comes last, and nothing follows it. */
  read(chunk: Buffer): (Message | Fault)[];
}

export interface Typed {
  readonly type: string;
}

export function fault(problem: string): Fault {
  return { type: "fault", problem };
}

export function isFault(message: Typed): message is Fault {
  return message.type === "fault";
}
