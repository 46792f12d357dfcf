import type { PersonId } from "../lib/ids.ts";
import { type Logs, UnreadableLog } from "../store/logs.ts";
import type { LogKind, LogTypes } from "./kind.ts";
import { StoredLog } from "./stored-log.ts";

export interface Erasure<Id> {
  /** The logs that held the person's name or words. */
  readonly erased: Id[];
  /** Those of them that cannot be read, so that their summaries may still hold the name. */
  readonly unreadable: Id[];
}

/** Erases a person's name and words from every log of a kind. It needs no running server, and may be run again. */
export async function erasePerson<Types extends LogTypes>(
  logs: Logs,
  kind: LogKind<Types>,
  person: PersonId,
): Promise<Erasure<Types["id"]>> {
  const erased = await logs.erase(kind, person);
  const unreadable: Types["id"][] = [];
  for (const id of erased) {
    await recordForgetting(logs, kind, id, person).catch((error: unknown) => {
      if (!(error instanceof UnreadableLog)) throw error;
      unreadable.push(id);
    });
  }
  // Catches a line said on an open connection in the meantime.
  await logs.erase(kind, person);
  return { erased, unreadable };
}

/** The new entry also tells any running server to drop what it remembers. */
async function recordForgetting<Types extends LogTypes>(
  logs: Logs,
  kind: LogKind<Types>,
  id: Types["id"],
  person: PersonId,
): Promise<void> {
  const log = await StoredLog.load(logs, kind, id);
  if (!log) return;
  // Only a server knows site time, so the entry takes the time of the one before.
  const entries = log.apply(kind.forget(log.state, person), 0);
  if (!(await log.append(entries))) await recordForgetting(logs, kind, id, person);
}
