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
  const erased = new Set<Types["id"]>();
  const unreadable: Types["id"][] = [];
  // Each pass catches what came during the last: a line said on an open connection, or a name copied to a new log.
  for (;;) {
    const found = (await logs.erase(kind, person)).filter((id) => !erased.has(id));
    if (found.length === 0) return { erased: [...erased], unreadable };
    for (const id of found) {
      erased.add(id);
      await recordForgetting(logs, kind, id, person).catch((error: unknown) => {
        if (!(error instanceof UnreadableLog)) throw error;
        unreadable.push(id);
      });
    }
  }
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
