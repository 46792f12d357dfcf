import { numbered } from "../../src/lib/entry.ts";
import { TABLE_KIND } from "../../src/live/table-kind.ts";
import { StoredLog } from "../../src/log/stored-log.ts";
import type { Store } from "../../src/store/store.ts";
import type { TableEvent } from "../../src/table/events.ts";

/** A table's log as the store has it, with nothing redacted. */
export function storedLog(store: Store, id: string, afterSeq = 0) {
  return store.logs.read(TABLE_KIND, id, afterSeq);
}

export async function storedTable(store: Store, id: string) {
  return (await StoredLog.load(store.logs, TABLE_KIND, id))?.state;
}

export function storeTable(store: Store, id: string, events: TableEvent[], now: number) {
  return StoredLog.create(store.logs, TABLE_KIND, id, numbered(events, 0, now));
}
