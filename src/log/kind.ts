import type { LogEntry } from "../lib/entry.ts";
import type { LogId, PersonId } from "../lib/ids.ts";
import type { Result } from "../lib/result.ts";
import type { LogFormat, Summary } from "../store/logs.ts";

/** The types that a kind of log is made of. */
export interface LogTypes {
  readonly id: LogId;
  /** The fold of the log. */
  readonly state: unknown;
  readonly event: { readonly type: string };
  /** All that a decision may consult besides the state. */
  readonly context: unknown;
  /** Who asks to watch. */
  readonly visitor: { readonly person?: PersonId | undefined };
  /** Watchers with the same `viewer` see the same entries. */
  readonly rights: { readonly viewer: string | number };
  /** Fields that are sent along with entries. */
  readonly progress: object;
  /** What listeners tell watchers, besides the log. */
  readonly message: { readonly type: string };
}

export type EntryOf<Types extends LogTypes> = LogEntry<Types["event"]>;

/** What a command does. It changes nothing; no events means that there was nothing left to do. */
export type Decide<Types extends LogTypes> = (
  state: Types["state"],
  context: Types["context"],
) => Result<readonly Types["event"][]>;

/** A kind of log, as pure functions. */
export interface LogKind<Types extends LogTypes> extends LogFormat<Types["id"], Types["event"]> {
  /** The codes for a log that does not exist, and for one that cannot be read. */
  readonly refusals: { readonly missing: string; readonly unreadable: string };

  /** The state that the first entry gives. */
  initial(first: EntryOf<Types>): Types["state"];
  /**
   * For a kind whose logs grow for years. A checkpoint is a run of events, given by `automaticEvents`, that restates the
   * whole state. Loading and watching start at the latest, so `initial` must take its first event, and `evolve` must
   * start afresh at it.
   */
  beginsCheckpoint?(event: Types["event"]): boolean;
  /** Updates in place. */
  evolve(state: Types["state"], entry: EntryOf<Types>): void;
  /** What is stored beside entries that the state has just been evolved by. Given all of them, it is the whole summary. */
  summarise(state: Types["state"], entries: readonly EntryOf<Types>[]): Summary;

  /** The site time from which `automaticEvents` will give some. */
  deadline(state: Types["state"]): number | undefined;
  /** What happens without a command. It is asked at each deadline, and before each command. */
  automaticEvents(state: Types["state"], context: Types["context"]): readonly Types["event"][];
  /** Records real time, in the same append as entries that the state has just been evolved by. Mostly it gives nothing. */
  dateEvents?(
    state: Types["state"],
    entries: readonly EntryOf<Types>[],
    clock: { realTime(): number },
  ): readonly Types["event"][] | undefined;

  rightsOf(state: Types["state"], visitor: Types["visitor"], context: Types["context"]): Result<Types["rights"]>;
  /** Where this is false, nobody's rights are worked out again. */
  mayChangeRights(state: Types["state"], entries: readonly EntryOf<Types>[]): boolean;
  /** The one door through which the log leaves the server. */
  redact(state: Types["state"], entry: EntryOf<Types>, viewer: Types["rights"]["viewer"]): EntryOf<Types>;
  progressOf(state: Types["state"]): Types["progress"];

  /** The events that record that a person has been deleted. */
  forget(state: Types["state"], person: PersonId): readonly Types["event"][];
  /** The latest entry that changed what earlier ones show. Whoever holds fewer is sent the whole log again. */
  erasedAt(state: Types["state"]): number;
}
