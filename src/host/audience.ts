import { isDeepStrictEqual } from "node:util";
import type { Rights } from "../api/socket.ts";
import { ok, type Refusal, type Result } from "../games/result.ts";
import { accessOf } from "../table/access.ts";
import type { Visitor } from "../table/commands.ts";
import type { Entry } from "../table/events.ts";
import { keysFor, redact, type TableViewer, viewerOf } from "../table/redact.ts";
import { type Table, waitingOn } from "../table/table.ts";
import type { Clock } from "./clock.ts";
import type { Ledger } from "./ledger.ts";
import { Notice, type Resume, type Watcher } from "./watcher.ts";

export function rightsOf(table: Table, visitor: Visitor, classicAddress: string | undefined): Result<Rights> {
  const access = accessOf(table, visitor);
  if (!access.ok) return access;
  return ok({
    access: access.value,
    viewer: viewerOf(table, visitor.person, access.value),
    keys: keysFor(table, visitor, access.value),
    // The port gives a seat, so it is shown only to those who could take one.
    classicAddress: access.value === "invited" ? classicAddress : undefined,
  });
}

/** Gives each kind of viewer's notice of some entries, made when first asked for. */
function noticesOf(
  type: "entries" | "reset",
  table: Table,
  entries: readonly Entry[],
): (viewer: TableViewer) => Notice {
  const notices = new Map<TableViewer, Notice>();
  return (viewer) => {
    const known = notices.get(viewer);
    if (known) return known;
    const seen = entries.map((entry) => redact(table, entry, viewer));
    const notice = new Notice({ type, entries: seen, turn: table.match?.turn, waitingOn: waitingOn(table) });
    notices.set(viewer, notice);
    return notice;
  };
}

/** The watchers of one table on this node, all of whom have been told its log up to the same entry. */
export class Audience {
  readonly #clock: Clock;
  readonly #watchers = new Map<Watcher, Rights>();
  #toldUpTo = 0;
  classicAddress: string | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get size(): number {
    return this.#watchers.size;
  }

  /** Those who follow the table itself rather than its replay. */
  visitors(): Visitor[] {
    return [...this.#watchers].flatMap(([{ visitor }, { access }]) => (access === "replay" ? [] : [visitor]));
  }

  async add(watcher: Watcher, ledger: Ledger, resume: Resume | undefined): Promise<Result<Rights>> {
    const { table } = ledger;
    const rights = rightsOf(table, watcher.visitor, this.classicAddress);
    if (!rights.ok) return rights;
    const { viewer } = rights.value;
    const canResume = resume?.viewer === viewer && resume.after <= table.seq && resume.after >= table.erasedAt;
    const entries = await ledger.history(canResume ? resume.after : 0);
    this.#welcome(watcher, rights.value);
    watcher.tell(noticesOf(canResume ? "entries" : "reset", table, entries)(viewer));
    this.#toldUpTo = table.seq;
    return rights;
  }

  remove(watcher: Watcher): void {
    this.#watchers.delete(watcher);
  }

  /** Tells everyone of routine entries that have just been committed. */
  announce(table: Table, entries: readonly Entry[]): void {
    const noticeFor = noticesOf("entries", table, entries);
    for (const [watcher, { viewer }] of this.#watchers) watcher.tell(noticeFor(viewer));
    this.#toldUpTo = table.seq;
  }

  /** Brings everyone up to a ledger that has been loaded afresh. */
  async rejoin(ledger: Ledger): Promise<void> {
    if (this.size > 0) await this.reconsider(ledger, await ledger.history(this.#toldUpTo));
  }

  /** The same for entries that may change rights. Whoever now sees the table differently gets its whole log again. */
  async reconsider(ledger: Ledger, entries: readonly Entry[]): Promise<void> {
    const { table } = ledger;
    const isErased = table.erasedAt > this.#toldUpTo;
    const verdicts = [...this.#watchers].map(([watcher, before]) => {
      const rights = rightsOf(table, watcher.visitor, this.classicAddress);
      return { watcher, before, rights, startsOver: rights.ok && (isErased || rights.value.viewer !== before.viewer) };
    });
    // Read first: if the store fails now, nobody has been told anything.
    const wholeLog = verdicts.some(({ startsOver }) => startsOver) ? await ledger.history() : [];

    const resetFor = noticesOf("reset", table, wholeLog);
    const newsFor = noticesOf("entries", table, entries);
    for (const { watcher, before, rights, startsOver } of verdicts) {
      if (!this.#watchers.has(watcher)) continue;
      if (!rights.ok) {
        this.#deny(watcher, rights.refusal);
        continue;
      }
      if (!isDeepStrictEqual(before, rights.value)) this.#welcome(watcher, rights.value);
      if (startsOver) watcher.tell(resetFor(rights.value.viewer));
      else if (entries.length > 0) watcher.tell(newsFor(rights.value.viewer));
    }
    this.#toldUpTo = table.seq;
  }

  tellAllButReplays(notice: Notice): void {
    for (const [watcher, { access }] of this.#watchers) if (access !== "replay") watcher.tell(notice);
  }

  dismiss(refusal: Refusal): void {
    for (const watcher of this.#watchers.keys()) this.#deny(watcher, refusal);
  }

  #welcome(watcher: Watcher, rights: Rights): void {
    this.#watchers.set(watcher, rights);
    watcher.tell(new Notice({ type: "welcome", person: watcher.visitor.person, now: this.#clock.now(), rights }));
  }

  #deny(watcher: Watcher, refusal: Refusal): void {
    this.#watchers.delete(watcher);
    watcher.tell(new Notice({ type: "denied", refusal }));
  }
}
