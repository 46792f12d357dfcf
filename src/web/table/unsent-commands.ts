import * as v from "valibot";
import { type TableId, tableIdSchema } from "../../lib/ids.ts";
import type { Command } from "../../table/commands.ts";
import { storedForPerson } from "../kit/stored.ts";

/** What is still meant after a wait. A late move is harmless, since it names the turn that it was made for. */
const lastingSchema = v.variant("type", [
  v.object({ type: v.literal("move"), turn: v.number(), action: v.unknown() }),
  v.object({ type: v.literal("say"), text: v.string() }),
]);
const unsentSchema = v.object({ table: tableIdSchema, id: v.string(), command: lastingSchema });

/** Moves and chat lines that the server has not answered. They keep their ids, so any tab may send them again. */
const unsentCommands = storedForPerson("outbox", v.array(unsentSchema), []);

export function unsentAt(table: TableId): v.InferOutput<typeof unsentSchema>[] {
  return unsentCommands.value.filter((unsent) => unsent.table === table);
}

export function keepUnsent(table: TableId, id: string, command: Command): void {
  if (v.is(lastingSchema, command)) unsentCommands.value = [...unsentCommands.value, { table, id, command }];
}

export function forgetUnsent(id: string): void {
  unsentCommands.value = unsentCommands.value.filter((unsent) => unsent.id !== id);
}
