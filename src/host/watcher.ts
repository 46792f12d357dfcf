import type { ServerMessage } from "../api/socket.ts";
import type { Visitor } from "../table/commands.ts";
import type { TableViewer } from "../table/redact.ts";

/** A message for one watcher or for a thousand. */
export class Notice {
  readonly message: ServerMessage;
  /** Its bytes on the wire, left here by the first socket that sends it for all the others. */
  frame: Buffer | undefined;

  constructor(message: ServerMessage) {
    this.message = message;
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
