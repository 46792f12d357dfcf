import { numbered } from "../lib/entry.ts";
import { itemAt } from "../lib/list.ts";
import { INDEXED_COMMAND, type Logs, type StoredEntry, type Summary, UnreadableLog } from "../store/logs.ts";
import { replay, runRules } from "./failures.ts";
import type { EntryOf, LogKind, LogTypes } from "./kind.ts";

/** 32-bit FNV-1a. */
function digestOf(text: string): number {
  let digest = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) digest = Math.imul(digest ^ text.charCodeAt(index), 0x01000193);
  return digest;
}

/** What a job or a listener may see of a log. */
export interface LogView<Types extends LogTypes> {
  readonly id: Types["id"];
  readonly state: Types["state"];
  /** The number of the last entry in `state`. */
  readonly seq: number;
  /** The first entry that it takes to arrive at `state`: 1, or the first of the latest checkpoint. */
  readonly start: number;
  /** The entries after `seq`, or from the start, as far as `state` has got. They are read from the store. */
  history(seq?: number): Promise<EntryOf<Types>[]>;
  /** The sequence number that a command reached, if it has been applied. */
  seqOf(command: string): Promise<number | undefined>;
}

/** A state in step with its stored log. After a failed or refused `append` it is ahead, and must be dropped. */
export class StoredLog<Types extends LogTypes> implements LogView<Types> {
  readonly id: Types["id"];
  readonly state: Types["state"];
  seq: number;
  start: number;
  #at: number;
  readonly #logs: Logs;
  readonly #kind: LogKind<Types>;
  /** Digests of the ids of the commands applied. The ids themselves would be most of a log's memory. */
  readonly #digests = new Set<number>();
  /** False for a log that was loaded from a checkpoint. */
  readonly #hasAllDigests: boolean;

  private constructor(logs: Logs, kind: LogKind<Types>, id: Types["id"], first: EntryOf<Types>) {
    this.#logs = logs;
    this.#kind = kind;
    this.id = id;
    this.state = kind.initial(first);
    this.seq = first.seq;
    this.start = first.seq;
    this.#hasAllDigests = first.seq === 1;
    this.#at = first.at;
  }

  static async load<Types extends LogTypes>(
    logs: Logs,
    kind: LogKind<Types>,
    id: Types["id"],
  ): Promise<StoredLog<Types> | undefined> {
    const start = kind.beginsCheckpoint ? await logs.startOf(id) : 1;
    const [first, ...rest] = await logs.read(kind, id, start - 1);
    if (!first) return undefined;
    if (first.entry.seq !== start) throw new UnreadableLog(id, first.entry.seq - 1);
    const log = replay(id, first.entry, () => new StoredLog(logs, kind, id, first.entry));
    log.#absorb(rest);
    return log;
  }

  /** Writes a new log. Gives nothing if the id is taken. */
  static async create<Types extends LogTypes>(
    logs: Logs,
    kind: LogKind<Types>,
    id: Types["id"],
    entries: readonly EntryOf<Types>[],
  ): Promise<StoredLog<Types> | undefined> {
    const log = new StoredLog(logs, kind, id, itemAt(entries, 0));
    for (const entry of entries.slice(1)) log.#evolve(entry);
    const summary = runRules(() => kind.summarise(log.state, entries));
    return (await logs.append(kind, id, entries, summary)) ? log : undefined;
  }

  /** Never false for a command that has been applied, and almost never true for another unless the log has a checkpoint. */
  mayHaveApplied(command: string): boolean {
    return !this.#hasAllDigests || this.#digests.has(digestOf(this.#storedId(command)));
  }

  async seqOf(command: string): Promise<number | undefined> {
    return this.mayHaveApplied(command) ? this.#logs.seqOf(this.id, this.#storedId(command)) : undefined;
  }

  /** Evolves the state by these events, and gives their entries, to be appended. A log's time never goes back. */
  apply(events: readonly Types["event"][], now: number): EntryOf<Types>[] {
    const entries = numbered(events, this.seq, Math.max(now, this.#at));
    for (const entry of entries) runRules(() => this.#evolve(entry));
    return entries;
  }

  /** Settles once the entries just applied are on disk, or with `false` if someone else appended first. */
  append(entries: readonly EntryOf<Types>[], command?: string): Promise<boolean> {
    const stored = command && this.#storedId(command);
    if (stored !== undefined) this.#digests.add(digestOf(stored));
    return this.#logs.append(this.#kind, this.id, entries, this.#summarise(entries), stored);
  }

  /** Takes in, and gives, what other processes have appended. */
  async catchUp(): Promise<EntryOf<Types>[]> {
    const stored = await this.#logs.read(this.#kind, this.id, this.seq);
    this.#absorb(stored);
    return stored.map(({ entry }) => entry);
  }

  async history(seq = this.start - 1): Promise<EntryOf<Types>[]> {
    if (seq >= this.seq) return [];
    const stored = await this.#logs.read(this.#kind, this.id, seq);
    return stored.slice(0, this.seq - seq).map(({ entry }) => entry);
  }

  #storedId(command: string): string {
    return this.#kind.beginsCheckpoint ? INDEXED_COMMAND + command : command;
  }

  #summarise(entries: readonly EntryOf<Types>[]): Summary {
    const summary = runRules(() => this.#kind.summarise(this.state, entries));
    if (this.start <= this.seq - entries.length) return summary;
    return { ...summary, changes: [...summary.changes, { table: "checkpoints", rows: [{ seq: this.start }] }] };
  }

  #evolve(entry: EntryOf<Types>): void {
    this.#kind.evolve(this.state, entry);
    if (this.#kind.beginsCheckpoint?.(entry.event)) this.start = entry.seq;
    this.seq = entry.seq;
    this.#at = entry.at;
  }

  #absorb(stored: readonly StoredEntry<Types["event"]>[]): void {
    for (const { entry, command } of stored) {
      if (entry.seq !== this.seq + 1) throw new UnreadableLog(this.id, entry.seq - 1);
      replay(this.id, entry, () => this.#evolve(entry));
      if (command !== null) this.#digests.add(digestOf(command));
    }
  }
}
