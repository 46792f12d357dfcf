import { ok, type Result, refuse } from "../games/result.ts";
import type { Command, Sender } from "../table/commands.ts";
import type { TableId } from "../table/events.ts";
import { answerEvents, isYetToBeCreated, progressEvents, rematchEvents, removalEvents } from "../table/next-table.ts";
import { isRematchCommand, type RematchCommand } from "../table/rematch.ts";
import type { Table } from "../table/table.ts";
import { Ledger } from "./ledger.ts";
import type { LiveTables } from "./live-tables.ts";
import type { Services } from "./services.ts";

/** The commands at either table of a rematch that the other may have to follow. */
const FOLLOWED: readonly Command["type"][] = ["join", "sit", "stand", "leave", "addBot", "remove", "start", "close"];

/**
 * Keeps a finished table and the table of its rematch in step. No transaction spans the two logs: `update` is safe to
 * repeat, and runs whenever the old table is opened, so a crash between them heals itself.
 */
export class Rematches {
  readonly #tables: LiveTables;
  readonly #services: Services;

  constructor(tables: LiveTables, services: Services) {
    this.#tables = tables;
    this.#services = services;
  }

  /** Runs any command, and then what follows from it at the table before or after. */
  submit(table: TableId, sender: Sender, id: string, command: Command): Promise<Result<number>> {
    if (isRematchCommand(command)) return this.#answer(table, sender, id, command);
    const result = this.#tables.get(table).submit(sender, id, command);
    return FOLLOWED.includes(command.type) ? this.#follow(table, result) : result;
  }

  /** Makes the next table if it is due, carries removals over to it, and records at the old table how it stands. */
  async update(id: TableId, commandId?: string): Promise<void> {
    const { store, clock, random } = this.#services;
    const old = await this.#read(id);
    const rematch = old.ok ? old.value.rematch : undefined;
    if (!old.ok || !rematch) return;

    let next = await this.#read(rematch.table);
    if (isMissing(next) && isYetToBeCreated(rematch, clock.now())) {
      await Ledger.found(store.logs, rematch.table, rematchEvents(old.value, id, random), clock.now());
      next = await this.#read(rematch.table);
    }
    if (next.ok) await this.#carryRemovals(old.value, rematch.table);
    else if (!isMissing(next)) return;

    // Read within the old table's job, so that an earlier reading is never recorded after a later one.
    await this.#tables.get(id).applyWith(
      () => this.#read(rematch.table),
      (table, latest) => {
        if (table.rematch?.table !== rematch.table || !(latest.ok || isMissing(latest))) return ok([]);
        return ok(progressEvents(table, table.rematch, latest.ok ? latest.value : undefined));
      },
      commandId,
    );
  }

  async #carryRemovals(old: Table, next: TableId): Promise<void> {
    let hasRemoved = false;
    const result = await this.#tables.get(next).apply((table, world) => {
      const events = removalEvents(old, table, world);
      hasRemoved = events.length > 0;
      return ok(events);
    });
    if (!result.ok || !hasRemoved) return;
    await this.#carryRemovals(old, next);
    await this.update(next);
  }

  async #follow(id: TableId, submitted: Promise<Result<number>>): Promise<Result<number>> {
    const result = await submitted;
    const table = result.ok ? await this.#read(id) : result;
    if (table.ok && table.value.rematch) await this.update(id);
    if (table.ok && table.value.rematchOf) await this.update(table.value.rematchOf);
    return result;
  }

  async #answer(id: TableId, sender: Sender, commandId: string, command: RematchCommand): Promise<Result<number>> {
    // No client's id has a colon, so this never makes another command look like a repeat.
    const answerId = [sender.person, "rematch", commandId].join(":");
    const recordedAt = await this.#tables.get(id).read(async (ledger) => ok(await ledger.seqOf(answerId)));
    if (recordedAt.ok && recordedAt.value !== undefined) return ok(recordedAt.value);

    // An offer whose table has gone must end first, so that a new one can be made.
    await this.update(id);
    const accepted = await this.#tables.get(id).submit(sender, commandId, command);
    if (!accepted.ok) return accepted;
    await this.update(id);

    const old = await this.#read(id);
    if (!old.ok) return old;
    if (!old.value.rematch) return refuse("noProposal");
    const answered = await this.#tables
      .get(old.value.rematch.table)
      .apply((next, world) => answerEvents(old.value, next, sender.person, command, world), answerId);
    await this.update(id, answered.ok ? answerId : undefined);
    return answered.ok ? accepted : answered;
  }

  #read(id: TableId): Promise<Result<Table>> {
    return this.#tables.get(id).read(async ({ table }) => ok(table));
  }
}

function isMissing(table: Result<Table>): boolean {
  return !table.ok && table.refusal.code === "noSuchTable";
}
