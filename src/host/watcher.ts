import type { ServerMessage } from "../api/socket.ts";
import type { Visitor } from "../table/commands.ts";
import type { TableViewer } from "../table/redact.ts";

/** A message for one watcher or for a thousand, serialised once. */
export class Notice {
  readonly message: ServerMessage;
  #bytes: Buffer | undefined;

  constructor(message: ServerMessage) {
    this.message = message;
  }

  /** As JSON. */
  get bytes(): Buffer {
    this.#bytes ??= Buffer.from(JSON.stringify(this.message));
    return this.#bytes;
  }
}

/** Someone who follows a table: a browser, a script or a TCP gateway. */
export interface Watcher {
  readonly visitor: Visitor;
  /** Must not throw. After a `denied`, nothing more comes. */
  tell(notice: Notice): void;
}

/** What a watcher already holds. */
export interface Resume {
  readonly after: number;
  readonly viewer: TableViewer;
}
