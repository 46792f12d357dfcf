import type { Seat } from "../games/game.ts";
import type { TableId } from "../lib/ids.ts";
import type { RateLimit } from "../live/rate-limit.ts";
import type { Services } from "../live/services.ts";
import type { TableService } from "../live/table-service.ts";
import type { Messages } from "./messages/en.ts";

/** A gateway acts only as a visitor does. */
export interface ClassicTables extends Pick<TableService, "watch" | "submit" | "outline" | "reload"> {
  readonly engine: Pick<TableService["engine"], "entriesToRead">;
}

/** What all the classic ports of a node share. */
export interface ClassicServices extends Pick<Services, "clock" | "random" | "logger" | "addresses"> {
  readonly tables: ClassicTables;
  /** Messages a second on one connection. */
  readonly rateLimit: number;
}

/** What the connections to one port share. */
export interface PortContext extends ClassicServices {
  readonly table: TableId;
  /** In the table's language. */
  readonly messages: Messages;
  /** Seats whose number has been sent to a client that has yet to take it. */
  readonly promisedSeats: Set<Seat>;
  /** Each new watcher reads the whole log, and a new connection must not buy a new limit for that. */
  readonly logReads: RateLimit;
  /** Bytes, for each connection. */
  readonly input: RateLimit;
  /** Aborted when the server stops, which is no player's fault. */
  readonly stopping: AbortSignal;
}
