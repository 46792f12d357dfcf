import type { Writable } from "node:stream";
import { WebSocket } from "ws";
import type { OutgoingMessage } from "../log/watchers.ts";

/** How much may wait unsent, besides one table's history, before the reader counts as stalled. */
const LARGEST_BACKLOG_BYTES = 256 * 1024;

// RFC 6455, section 5.2. A length of up to 125 is its own byte; these two announce one of 16 or 64 bits.
const FINAL_TEXT_FRAME = 0x81;
const LENGTH_IN_16_BITS = 126;
const LENGTH_IN_64_BITS = 127;

export function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const lengthBytes = lengthBytesFor(length);
  const frame = Buffer.allocUnsafe(2 + lengthBytes + length);
  frame[0] = FINAL_TEXT_FRAME;
  if (lengthBytes === 0) {
    frame[1] = length;
  } else if (lengthBytes === 2) {
    frame[1] = LENGTH_IN_16_BITS;
    frame.writeUInt16BE(length, 2);
  } else {
    frame[1] = LENGTH_IN_64_BITS;
    frame.writeBigUInt64BE(BigInt(length), 2);
  }
  frame.write(text, 2 + lengthBytes);
  return frame;
}

function lengthBytesFor(length: number): number {
  if (length < LENGTH_IN_16_BITS) return 0;
  return length <= 0xffff ? 2 : 8;
}

/**
 * What a socket is sent. It goes round `ws`, so that a message is framed once however many hear it, and so that a
 * move's entries and its acknowledgement leave in one system call.
 */
export class SocketWriter {
  readonly #socket: WebSocket;
  readonly #stream: Writable;
  #unsent: Buffer | undefined;
  #largestWrite = 0;

  constructor(socket: WebSocket, stream: Writable) {
    this.#socket = socket;
    this.#stream = stream;
  }

  send(outgoing: OutgoingMessage): void {
    outgoing.bytes ??= textFrame(JSON.stringify(outgoing.message));
    if (!this.#unsent) process.nextTick(this.#flush);
    this.#unsent = this.#unsent ? Buffer.concat([this.#unsent, outgoing.bytes]) : outgoing.bytes;
  }

  close(code: number): void {
    this.#flush();
    this.#socket.close(code);
  }

  readonly #flush = (): void => {
    const bytes = this.#unsent;
    this.#unsent = undefined;
    if (!bytes || this.#socket.readyState !== WebSocket.OPEN) return;
    if (this.#stream.writableLength > LARGEST_BACKLOG_BYTES + this.#largestWrite) {
      this.#socket.terminate();
      return;
    }
    this.#largestWrite = Math.max(this.#largestWrite, bytes.length);
    this.#stream.write(bytes);
  };
}
