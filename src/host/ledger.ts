import { setImmediate } from "node:timers/promises";
import { GAMES } from "../games/registry.ts";
import { PAGE_ENTRIES } from "../store/engine.ts";
import { type Logs, type StoredEntry, UnreadableLog } from "../store/logs.ts";
import { type Entry, gameEventsOf, type TableEvent, type TableId } from "../table/events.ts";
import { evolve, foldTable } from "../table/evolve.ts";
import { numbered } from "../table/opening.ts";
import { redact, type TableViewer } from "../table/redact.ts";
import type { Table } from "../table/table.ts";
import { ReplayFailure, runRules } from "./failures.ts";
import { appendOf } from "./summary.ts";

/** 32-bit FNV-1a. */
function digestOf(text: string): number {
  let digest = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) digest = Math.imul(digest ^ text.charCodeAt(index), 0x01000193);
  return digest;
}

/** A table's state in step with its stored log. After a failed or refused `append` it is ahead, and must be dropped. */
export class Ledger {
  readonly table: Table;
  readonly #id: TableId;
  readonly #logs: Logs;
  /** Digests of the ids of the commands applied. The ids themselves would be most of a table's memory. */
  readonly #digests = new Set<number>();

  private constructor(logs: Logs, id: TableId, first: Entry) {
    this.#logs = logs;
    this.#id = id;
    try {
      this.table = foldTable((game) => GAMES[game], [first]);
    } catch (error) {
      throw new ReplayFailure(id, first, error);
    }
  }

  static async load(logs: Logs, id: TableId): Promise<Ledger | undefined> {
    const [first, ...rest] = await logs.read(id);
    if (!first) return undefined;
    if (first.entry.seq !== 1 || first.entry.event.type !== "created") throw new UnreadableLog(id, 1);
    const ledger = new Ledger(logs, id, first.entry);
    for (let start = 0; start < rest.length; start += PAGE_ENTRIES) {
      if (start > 0) await setImmediate();
      ledger.#absorb(rest.slice(start, start + PAGE_ENTRIES));
    }
    return ledger;
  }

  /** Writes a new table's log. Gives `false` if the id is taken. */
  static found(logs: Logs, id: TableId, events: readonly TableEvent[], now: number): Promise<boolean> {
    const entries = numbered(events, 0, now);
    const table = foldTable((game) => GAMES[game], entries);
    return logs.append(appendOf(id, table, entries, undefined));
  }

  /** Never false for a command that has been applied, and almost never true for another. */
  mayHaveApplied(command: string): boolean {
    return this.#digests.has(digestOf(command));
  }

  /** The sequence number that a command reached, if it has been applied. */
  seqOf(command: string): Promise<number | undefined> {
    return this.#logs.seqOf(this.#id, command);
  }

  /** Gives the new entries once they are on disk, or nothing if someone else appended first. */
  async append(events: readonly TableEvent[], now: number, command?: string): Promise<Entry[] | undefined> {
    const { table } = this;
    const entries = numbered(events, table.seq, Math.max(now, table.at));
    for (const entry of entries) runRules(() => evolve(table, entry));
    if (command !== undefined) this.#digests.add(digestOf(command));
    return (await this.#logs.append(appendOf(this.#id, table, entries, command))) ? entries : undefined;
  }

  /** Takes in, and gives, what other processes have appended. */
  async catchUp(): Promise<Entry[]> {
    const stored = await this.#logs.read(this.#id, this.table.seq);
    this.#absorb(stored);
    return stored.map(({ entry }) => entry);
  }

  /** The entries after `seq`, as far as `table` has got. They are not kept in memory. */
  async history(seq = 0): Promise<Entry[]> {
    if (seq >= this.table.seq) return [];
    const stored = await this.#logs.read(this.#id, seq);
    return stored.slice(0, this.table.seq - seq).map(({ entry }) => entry);
  }

  async gameAsSeenBy(viewer: TableViewer): Promise<unknown[]> {
    return gameEventsOf((await this.history()).map((entry) => redact(this.table, entry, viewer)));
  }

  #absorb(stored: readonly StoredEntry[]): void {
    for (const { entry, command } of stored) {
      if (entry.seq !== this.table.seq + 1) throw new UnreadableLog(this.#id, this.table.seq + 1);
      try {
        evolve(this.table, entry);
      } catch (error) {
        throw new ReplayFailure(this.#id, entry, error);
      }
      if (command !== null) this.#digests.add(digestOf(command));
    }
  }
}
