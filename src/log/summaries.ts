import { type Logs, UnreadableLog } from "../store/logs.ts";
import type { LogKind, LogTypes } from "./kind.ts";
import { StoredLog } from "./stored-log.ts";

/** So many share a flush to disk. */
const REBUILT_AT_ONCE = 200;

/** Writes a log's summary anew from its entries. */
export async function rebuildSummary<Types extends LogTypes>(
  logs: Logs,
  kind: LogKind<Types>,
  id: Types["id"],
): Promise<void> {
  const log = await StoredLog.load(logs, kind, id);
  if (!log) return;
  const entries = await log.history();
  if (!(await logs.replaceSummary(kind, id, entries, kind.summarise(log.state, entries)))) {
    await rebuildSummary(logs, kind, id);
  }
}

/** Rebuilds the summaries that a migration has marked. One whose log cannot be read stays marked. */
export async function rebuildOutdatedSummaries<Types extends LogTypes>(
  logs: Logs,
  kind: LogKind<Types>,
  onUnreadable: (error: UnreadableLog) => void,
): Promise<void> {
  const outdated = await logs.withOutdatedSummaries(kind);
  while (outdated.length > 0) {
    const rebuilding = outdated.splice(-REBUILT_AT_ONCE).map((id) =>
      rebuildSummary(logs, kind, id).catch((error: unknown) => {
        if (!(error instanceof UnreadableLog)) throw error;
        onUnreadable(error);
      }),
    );
    await Promise.all(rebuilding);
  }
}
