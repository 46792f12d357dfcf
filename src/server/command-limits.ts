import type { TableId } from "../lib/ids.ts";
import type { Command } from "../table/commands.ts";
import type { Context } from "./context.ts";

/** These may change what the sender can see, and then the whole log is sent again. */
const CHANGES_OF_SEAT: ReadonlySet<Command["type"]> = new Set(["join", "leave", "sit", "stand"]);

/** Charges for a command that costs more than a message. Gives no promise for the rest, which include every move. */
export function allowsCommand(
  { type }: Command,
  table: TableId,
  address: string,
  { tables, rateLimits }: Context,
): true | Promise<boolean> {
  if (type === "rematch") return rateLimits.creations.allows(address);
  if (!CHANGES_OF_SEAT.has(type)) return true;
  return tables.engine.entriesToRead(table, 0).then((entries) => rateLimits.entries.allows(address, entries));
}
