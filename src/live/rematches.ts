import type { TableId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { LogEngine } from "../log/engine.ts";
import type { Command, Sender } from "../table/commands.ts";
import { decide } from "../table/decide.ts";
import { answerEvents, isYetToBeCreated, progressEvents, rematchEvents, removalEvents } from "../table/next-table.ts";
import type { RematchCommand } from "../table/rematch.ts";
import { OVERDUE_AFTER } from "../table/summary.ts";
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
 * repeat, and each step at either table is stored with its entries until the sweep has seen it followed.
 */
export class Rematches {
  readonly #engine: LogEngine<TableTypes>;
  readonly #services: Services;

  constructor(engine: LogEngine<TableTypes>, services: Services) {
    this.#engine = engine;
    this.#services = services;
  }

  /**
   * Makes the next table if it is due, carries removals over to it, and records at the old table how it stands.
   * Gives `false` if the store failed meanwhile.
   */
  async update(id: TableId, commandId?: string): Promise<boolean> {
    const { clock, random } = this.#services;
    const old = await this.#read(id);
    const rematch = old.ok ? old.value.rematch : undefined;
    if (!old.ok || !rematch) return isFinal(old);

    let next = await this.#read(rematch.table);
    if (isMissing(next) && isYetToBeCreated(rematch, clock.now())) {
      const created = await this.#engine.get(rematch.table).create(rematchEvents(old.value, id, random));
      next = created.ok ? ok(created.value.state) : created;
    }
    if (!next.ok && !isMissing(next)) return isFinal(next);
    const hasCarried = !next.ok || (await this.#carryRemovals(old.value, rematch.table));

    const recorded = await this.#engine.get(id).submitAfter(async () => {
      const latest = await this.#read(rematch.table);
      return (table) => {
        if (table.rematch?.table !== rematch.table) return ok([]);
        if (!latest.ok && !isMissing(latest)) return latest;
        return ok(progressEvents(table, table.rematch, latest.ok ? latest.value : undefined));
      };
    }, commandId);
    return hasCarried && isFinal(recorded);
  }

  async #carryRemovals(old: Table, next: TableId): Promise<boolean> {
    let hasRemoved = false;
    const result = await this.#engine.get(next).submit((table, world) => {
      const events = removalEvents(old, table, world);
      hasRemoved = events.length > 0;
      return ok(events);
    });
    if (!result.ok || !hasRemoved) return isFinal(result);
    return (await this.#carryRemovals(old, next)) && this.update(next);
  }

  /** Waits for a command's result, and then does what follows from it at the table before or after. */
  async follow(id: TableId, submitted: Promise<Result<number>>): Promise<Result<number>> {
    const result = await submitted;
    if (result.ok) await this.#updateAround(id);
    return result;
  }

  /** Finishes what a crash or a failure of the store has cut short. */
  async sweep(): Promise<void> {
    const { store, clock } = this.#services;
    const steps = await store.rematchSteps.claimDue(clock.now(), clock.now() + OVERDUE_AFTER);
    const finishing = steps.map(async (step) => {
      const isDone = (await this.#updateAround(step.log_id)) && (await this.#seatOfferer(step.log_id));
      if (isDone) await store.rematchSteps.finish(step);
    });
    await Promise.all(finishing);
  }

  async #updateAround(id: TableId): Promise<boolean> {
    const table = await this.#read(id);
    if (!table.ok) return isFinal(table);
    const { rematch, rematchOf } = table.value;
    const isNextInStep = !rematch || (await this.update(id));
    return (!rematchOf || (await this.update(rematchOf))) && isNextInStep;
  }

  /** An offer is its maker's agreement too, which `answer` may not have got as far as. */
  async #seatOfferer(id: TableId): Promise<boolean> {
    const old = await this.#read(id);
    const rematch = old.ok ? old.value.rematch : undefined;
    if (!old.ok || !rematch) return isFinal(old);
    const { table, offeredBy } = rematch;
    const seated = await this.#engine.get(table).submit((next, world) => {
      if (!next.reserved.includes(offeredBy)) return ok([]);
      return answerEvents(old.value, next, offeredBy, { type: "rematch" }, world);
    });
    return isFinal(seated);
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

/** Whether trying again would change nothing. */
function isFinal(result: Result<unknown>): boolean {
  return result.ok || result.refusal.code !== "unavailable";
}
