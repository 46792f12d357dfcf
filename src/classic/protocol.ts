import type { Setup } from "../table/setup.ts";
import type { Connection } from "./connection.ts";
import type { Reader, Typed } from "./reader.ts";
import type { Client, Desk } from "./terminal/client.ts";

/** The server's side of one connection. It translates, and holds no rules. Its calls come one at a time. */
export interface Gateway<Message> {
  readonly reader: Reader<Message>;
  greet(): Promise<void>;
  handle(message: Message): Promise<void>;
  /** Sends the last bytes before the server hangs up. */
  signOff(reason: string | undefined): void;
}

/** A game's classic TCP protocol. */
export interface Protocol<Settings = unknown> {
  /** Settings that a classic table has unless its host chooses otherwise. */
  readonly defaults: Readonly<Record<string, unknown>>;
  /** For a protocol that has no way to take a turn back. */
  readonly timeoutForfeits: boolean;
  readonly hasSpectators: boolean;
  /** What the protocol cannot say about a table, as a sentence. */
  objection(settings: Settings, setup: Setup): string | undefined;
  gateway(connection: Connection): Gateway<Typed>;
  client(desk: Desk): Client<Typed>;
}
