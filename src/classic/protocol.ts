import type { GameId } from "../games/game.ts";
import type { Setup } from "../table/setup.ts";
import type { Connection, Gateway } from "./connection.ts";
import type { Typed } from "./reader.ts";
import type { Client, Terminal } from "./terminal/client.ts";

/** The games that have a classic protocol. A game needs none. */
export const CLASSIC_GAME_IDS = ["crossword", "battleship", "gomoku"] as const satisfies readonly GameId[];
export type ClassicGameId = (typeof CLASSIC_GAME_IDS)[number];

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
  client(terminal: Terminal): Client<Typed>;
}
