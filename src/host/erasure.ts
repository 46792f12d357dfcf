import { UnreadableLog } from "../store/logs.ts";
import type { Store } from "../store/store.ts";
import type { PersonId, TableId } from "../table/events.ts";
import { forget } from "../table/moderation.ts";
import { Ledger } from "./ledger.ts";

/**
 * Deletes a person's identity, name and chat lines. Their moves stay, since those games are other people's too.
 * Gives the number of tables they were at, or nothing if the site has never heard of them.
 */
export async function forgetPerson(store: Store, person: PersonId): Promise<number | undefined> {
  const wasKnown = await store.people.delete(person);
  const tables = await store.logs.erase(person);
  const damaged: TableId[] = [];
  for (const table of tables) {
    await recordForgetting(store, table, person).catch((error: unknown) => {
      if (!(error instanceof UnreadableLog)) throw error;
      damaged.push(table);
    });
  }
  // Catches a line said on an open connection in the meantime.
  await store.logs.erase(person);
  if (damaged.length > 0) {
    throw new Error(`All is erased but the name on these damaged tables, which need deleting: ${damaged.join(", ")}.`);
  }
  return wasKnown || tables.length > 0 ? tables.length : undefined;
}

/** The new entry also tells any running server to drop what it remembers. */
async function recordForgetting(store: Store, id: TableId, person: PersonId): Promise<void> {
  const ledger = await Ledger.load(store.logs, id);
  if (!ledger) return;
  const appended = await ledger.append(forget(ledger.table, person), ledger.table.at);
  if (!appended) await recordForgetting(store, id, person);
}
