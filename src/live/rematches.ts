import type { TableId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { LogEngine } from "../log/engine.ts";
import type { Command, Sender } from "../table/commands.ts";
import { decide } from "../table/decide.ts";
import { answerEvents, isYetToBeCreated, progressEvents, rematchEvents, removalEvents } from "../table/next-table.ts";
import type { RematchCommand } from "../table/rematch.ts";
import type { Table } from "../table/table.ts";
import type { Services } from "./services.ts";
import type { TableTypes } from "./table-kind.ts";

/** The commands at either table of a rematch that the other may have to follow. */
const FOLLOWED: readonly Command["type"][] = ["join", "sit", "stand", "leave", "addBot", "remove", "start", "close"];

export function mayAffectRematch({ type }: Command): boolean {
  return FOLLOWED.includes(type);
}

/**
 * Keeps a finished table and the table of its rematch in step. No transaction spans the two logs: `update` is safe to
 * repeat, and runs whenever the old table is opened, so a crash between them heals itself.
 */
export class Rematches {
  readonly #engine: LogEngine<TableTypes>;
  readonly #services: Services;

  constructor(engine: LogEngine<TableTypes>, services: Services) {
    this.#engine = engine;
    this.#services = services;
  }

  /** Makes the next table if it is due, carries removals over to it, and records at the old table how it stands. */
  async update(id: TableId, commandId?: string): Promise<void> {
    const { clock, random } = this.#services;
    const old = await this.#read(id);
    const rematch = old.ok ? old.value.rematch : undefined;
    if (!old.ok || !rematch) return;

    let next = await this.#read(rematch.table);
    if (isMissing(next) && isYetToBeCreated(rematch, clock.now())) {
      await this.#engine.get(rematch.table).create(rematchEvents(old.value, id, random));
      next = await this.#read(rematch.table);
    }
    if (next.ok) await this.#carryRemovals(old.value, rematch.table);
    else if (!isMissing(next)) return;

    await this.#engine.get(id).submitAfter(async () => {
      const latest = await this.#read(rematch.table);
      return (table) => {
        if (table.rematch?.table !== rematch.table || !(latest.ok || isMissing(latest))) return ok([]);
        return ok(progressEvents(table, table.rematch, latest.ok ? latest.value : undefined));
      };
    }, commandId);
  }

  async #carryRemovals(old: Table, next: TableId): Promise<void> {
    let hasRemoved = false;
    const result = await this.#engine.get(next).submit((table, world) => {
      const events = removalEvents(old, table, world);
      hasRemoved = events.length > 0;
      return ok(events);
    });
    if (!result.ok || !hasRemoved) return;
    await this.#carryRemovals(old, next);
    await this.update(next);
  }

  /** Waits for a command's result, and then does what follows from it at the table before or after. */
  async follow(id: TableId, submitted: Promise<Result<number>>): Promise<Result<number>> {
    const result = await submitted;
    const table = result.ok ? await this.#read(id) : result;
    if (table.ok && table.value.rematch) await this.update(id);
    if (table.ok && table.value.rematchOf) await this.update(table.value.rematchOf);
    return result;
  }

  async answer(id: TableId, sender: Sender, commandId: string, command: RematchCommand): Promise<Result<number>> {
    // No client's id has a colon, so this never makes another command look like a repeat.
    const answerId = [sender.person, "rematch", commandId].join(":");
    const recordedAt = await this.#engine.get(id).read(async (log) => ok(await log.seqOf(answerId)));
    if (recordedAt.ok && recordedAt.value !== undefined) return ok(recordedAt.value);

    // An offer whose table has gone must end first, so that a new one can be made.
    await this.update(id);
    const accepted = await this.#engine
      .get(id)
      .submit((table, context) => decide(table, sender, command, context), `${sender.person}:${commandId}`);
    if (!accepted.ok) return accepted;
    await this.update(id);

    const old = await this.#read(id);
    if (!old.ok) return old;
    if (!old.value.rematch) return refuse("noProposal");
    const answered = await this.#engine
      .get(old.value.rematch.table)
      .submit((next, world) => answerEvents(old.value, next, sender.person, command, world), answerId);
    await this.update(id, answered.ok ? answerId : undefined);
    return answered.ok ? accepted : answered;
  }

  #read(id: TableId): Promise<Result<Table>> {
    return this.#engine.get(id).read(({ state }) => ok(state));
  }
}

function isMissing(table: Result<Table>): boolean {
  return !table.ok && table.refusal.code === "noSuchTable";
}
