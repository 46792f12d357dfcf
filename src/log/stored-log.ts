import { numbered } from "../lib/entry.ts";
import { itemAt } from "../lib/list.ts";
import { type Logs, type StoredEntry, UnreadableLog } from "../store/logs.ts";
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
  /** The entries after `seq`, as far as `state` has got. They are read from the store. */
  history(seq?: number): Promise<EntryOf<Types>[]>;
  /** The sequence number that a command reached, if it has been applied. */
  seqOf(command: string): Promise<number | undefined>;
}

/** A state in step with its stored log. After a failed or refused `append` it is ahead, and must be dropped. */
export class StoredLog<Types extends LogTypes> implements LogView<Types> {
  readonly id: Types["id"];
  readonly state: Types["state"];
  seq: number;
  #at: number;
  readonly #logs: Logs;
  readonly #kind: LogKind<Types>;
  /** Digests of the ids of the commands applied. The ids themselves would be most of a log's memory. */
  readonly #digests = new Set<number>();

  private constructor(logs: Logs, kind: LogKind<Types>, id: Types["id"], first: EntryOf<Types>) {
    this.#logs = logs;
    this.#kind = kind;
    this.id = id;
    this.state = kind.initial(first);
    this.seq = first.seq;
    this.#at = first.at;
  }

  static async load<Types extends LogTypes>(
    logs: Logs,
    kind: LogKind<Types>,
    id: Types["id"],
  ): Promise<StoredLog<Types> | undefined> {
    const [first, ...rest] = await logs.read(kind, id);
    if (!first) return undefined;
    if (first.entry.seq !== 1) throw new UnreadableLog(id, 1);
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
    return (await logs.append(kind, id, entries, kind.summarise(log.state, entries))) ? log : undefined;
  }

  /** Never false for a command that has been applied, and almost never true for another. */
  mayHaveApplied(command: string): boolean {
    return this.#digests.has(digestOf(command));
  }

  async seqOf(command: string): Promise<number | undefined> {
    return this.mayHaveApplied(command) ? this.#logs.seqOf(this.id, command) : undefined;
  }

  /** The entries that these events would be if they came next. A log's time never goes back. */
  next(events: readonly Types["event"][], now: number): EntryOf<Types>[] {
    return numbered(events, this.seq, Math.max(now, this.#at));
  }

  /** Settles once the entries are on disk, or with `false` if someone else appended first. */
  append(entries: readonly EntryOf<Types>[], command?: string): Promise<boolean> {
    for (const entry of entries) runRules(() => this.#evolve(entry));
    if (command !== undefined) this.#digests.add(digestOf(command));
    return this.#logs.append(this.#kind, this.id, entries, this.#kind.summarise(this.state, entries), command);
  }

  /** Takes in, and gives, what other processes have appended. */
  async catchUp(): Promise<EntryOf<Types>[]> {
    const stored = await this.#logs.read(this.#kind, this.id, this.seq);
    this.#absorb(stored);
    return stored.map(({ entry }) => entry);
  }

  async history(seq = 0): Promise<EntryOf<Types>[]> {
    if (seq >= this.seq) return [];
    const stored = await this.#logs.read(this.#kind, this.id, seq);
    return stored.slice(0, this.seq - seq).map(({ entry }) => entry);
  }

  #evolve(entry: EntryOf<Types>): void {
    this.#kind.evolve(this.state, entry);
    this.seq = entry.seq;
    this.#at = entry.at;
  }

  #absorb(stored: readonly StoredEntry<Types["event"]>[]): void {
    for (const { entry, command } of stored) {
      if (entry.seq !== this.seq + 1) throw new UnreadableLog(this.id, this.seq + 1);
      replay(this.id, entry, () => this.#evolve(entry));
      if (command !== null) this.#digests.add(digestOf(command));
    }
  }
}
