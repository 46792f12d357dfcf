import type { Writable } from "node:stream";
import { WebSocket } from "ws";

/** How much may wait unsent, besides one table's history, before the reader counts as stalled. */
const LARGEST_BACKLOG_BYTES = 256 * 1024;

// RFC 6455, section 5.2. A length of up to 125 is its own byte; these two announce one of 16 or 64 bits.
const FINAL_TEXT_FRAME = 0x81;
const LENGTH_IN_16_BITS = 126;
const LENGTH_IN_64_BITS = 127;

/** A byte to a character, which Node writes to a socket with no buffer made for it. */
export function textFrame(text: string): string {
  const isAscii = Buffer.byteLength(text) === text.length;
  const bytes = isAscii ? text : Buffer.from(text).toString("latin1");
  return frameHeader(bytes.length) + bytes;
}

function frameHeader(length: number): string {
  if (length < LENGTH_IN_16_BITS) return String.fromCharCode(FINAL_TEXT_FRAME, length);
  if (length <= 0xffff) return String.fromCharCode(FINAL_TEXT_FRAME, LENGTH_IN_16_BITS, length >> 8, length & 0xff);
  const longLength = Buffer.alloc(8);
  longLength.writeBigUInt64BE(BigInt(length));
  return String.fromCharCode(FINAL_TEXT_FRAME, LENGTH_IN_64_BITS, ...longLength);
}

/**
 * What a socket is sent. It goes round `ws`, so that a message is framed once however many hear it, and so that a
 * move's entries and its acknowledgement leave in one system call.
 */
export class SocketWriter {
  /** Those with something unsent, all of which is written once the code that is running has ended. */
  static #waiting: SocketWriter[] = [];
  readonly #socket: WebSocket;
  readonly #stream: Writable;
  #unsent = "";
  #largestWrite = 0;

  constructor(socket: WebSocket, stream: Writable) {
    this.#socket = socket;
    this.#stream = stream;
  }

  send(frame: string): void {
    if (!this.#unsent && SocketWriter.#waiting.push(this) === 1) process.nextTick(SocketWriter.#flushAll);
    this.#unsent += frame;
  }

  close(code: number): void {
    this.#flush();
    this.#socket.close(code);
  }

  static #flushAll(): void {
    for (const writer of SocketWriter.#waiting.splice(0)) writer.#flush();
  }

  #flush(): void {
    const bytes = this.#unsent;
    this.#unsent = "";
    if (!bytes || this.#socket.readyState !== WebSocket.OPEN) return;
    if (this.#stream.writableLength > LARGEST_BACKLOG_BYTES + this.#largestWrite) {
      this.#socket.terminate();
      return;
    }
    this.#largestWrite = Math.max(this.#largestWrite, bytes.length);
    this.#stream.write(bytes, "latin1");
  }
}
