import type { TournamentId } from "../lib/ids.ts";
import { ok, type Result } from "../lib/result.ts";
import type { LogEngine } from "../log/engine.ts";
import type { LogListener } from "../log/live-log.ts";
import type { LogView } from "../log/stored-log.ts";
import { type LogMessage, OutgoingMessage, type Resume, type Watcher } from "../log/watchers.ts";
import { redact, rightsOf, type Viewer } from "../tournament/access.ts";
import type { Entry } from "../tournament/events.ts";
import { participantOf } from "../tournament/tournament.ts";
import type { TournamentTypes } from "./tournament-kind.ts";

type Log = LogView<TournamentTypes>;
type Message = OutgoingMessage<LogMessage<TournamentTypes>>;

/** A whole log is made into a message anew once it has grown by this share. */
const GROWTH_BETWEEN_RESETS = 0.05;

interface KeptLog {
  entries: readonly Entry[];
  readonly resets: Map<Viewer, { readonly seq: number; readonly message: Message }>;
}

/**
 * Every player comes back to a tournament after every game, and its log only grows. So a loaded one's entries are read
 * from the store once, and newcomers share one message of nearly all of them.
 */
export class TournamentLogCache implements LogListener<TournamentTypes> {
  readonly #engine: LogEngine<TournamentTypes>;
  readonly #kept = new Map<TournamentId, KeptLog>();

  constructor(engine: LogEngine<TournamentTypes>) {
    this.#engine = engine;
  }

  onLoad({ id }: Log): void {
    this.#kept.delete(id);
  }

  onUnload(id: TournamentId): void {
    this.#kept.delete(id);
  }

  onEntries({ id, state }: Log, entries: readonly Entry[]): void {
    for (const { event } of entries) {
      if (event.type === "forgotten") this.#kept.delete(id);
      // These change what earlier entries show of a name.
      const leavesNoTrace = event.type === "withdrew" && participantOf(state, event.player).games.length === 0;
      if (event.type === "named" || leavesNoTrace) this.#kept.get(id)?.resets.clear();
    }
  }

  /** Call it in the tournament's turn. */
  async entriesFor(log: Log, viewer: Viewer): Promise<Entry[]> {
    return seenAfter(0, log, await this.#upToDate(log), viewer);
  }

  /** As the engine's own `watch`. `onReset` hears the length of the log, if the watcher cannot resume as they asked. */
  async watch(
    id: TournamentId,
    watcher: Watcher<TournamentTypes>,
    resume: Resume<TournamentTypes> | undefined,
    onReset: (entries: number) => void,
  ): Promise<Result<() => void>> {
    const prepared = await this.#engine.get(id).read(async (log, context) => {
      const rights = rightsOf(log.state, watcher.visitor, context);
      if (!rights.ok) return rights;
      const { viewer } = rights.value;
      const kept = await this.#upToDate(log);
      const canResume = resume?.viewer === viewer && resume.after <= log.seq && resume.after >= log.state.erasedAt;
      if (resume && !canResume) onReset(log.seq);
      const reset = canResume ? undefined : resetOf(log, kept, viewer);
      const missed = seenAfter(reset?.seq ?? resume?.after ?? 0, log, kept, viewer);
      return ok({ reset: reset?.message, missed, from: { after: log.seq, viewer } });
    });
    if (!prepared.ok) return prepared;

    const { reset, missed, from } = prepared.value;
    const tell = catchingUp(watcher, reset, missed);
    const watching = await this.#engine.get(id).watch({ visitor: watcher.visitor, tell }, from);
    return watching.ok ? ok(watching.value.stop) : watching;
  }

  async #upToDate(log: Log): Promise<KeptLog> {
    const kept: KeptLog = this.#kept.get(log.id) ?? { entries: [], resets: new Map() };
    const newer = await log.history(kept.entries.length);
    if (newer.length > 0) kept.entries = kept.entries.concat(newer);
    this.#kept.set(log.id, kept);
    return kept;
  }
}

/** Puts what has been kept before the engine's first entries, unless the engine starts afresh. */
function catchingUp(
  watcher: Watcher<TournamentTypes>,
  reset: Message | undefined,
  missed: Entry[],
): (outgoing: Message) => void {
  let hasBegun = false;
  return (outgoing) => {
    const { message } = outgoing;
    if (hasBegun || message.type !== "entries") {
      watcher.tell(outgoing);
    } else {
      const entries = [...missed, ...message.entries];
      if (reset) watcher.tell(reset);
      if (!reset || entries.length > 0) watcher.tell(new OutgoingMessage({ type: "entries", entries }));
    }
    hasBegun ||= "entries" in message;
  };
}

function seenAfter(seq: number, { state }: Log, { entries }: KeptLog, viewer: Viewer): Entry[] {
  return entries.slice(seq).map((entry) => redact(state, entry, viewer));
}

function resetOf(log: Log, kept: KeptLog, viewer: Viewer): { seq: number; message: Message } {
  const known = kept.resets.get(viewer);
  if (known && log.seq - known.seq <= known.seq * GROWTH_BETWEEN_RESETS) return known;
  const message: Message = new OutgoingMessage({ type: "reset", entries: seenAfter(0, log, kept, viewer) });
  const reset = { seq: log.seq, message };
  kept.resets.set(viewer, reset);
  return reset;
}
