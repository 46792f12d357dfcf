import type { Result } from "../games/result.ts";
import type { TableId } from "../table/events.ts";
import type { Plan } from "../table/opening.ts";
import type { Setup } from "../table/setup.ts";

export type { PortRange } from "../store/ports.ts";

/** What the TCP gateways offer to someone who opens a table for classic clients. */
export interface ClassicDoor {
  /** Fits a plan to its game's protocol, or refuses with `notClassicRules` what the protocol cannot say. */
  setupFor(plan: Plan): Result<Setup>;
  /** Gives a new table a port and listens on it, or refuses with `noClassicPort`. */
  open(table: TableId): Promise<Result<unknown>>;
}
