import type { Backend, SummaryChange } from "./backend.ts";
import type { Schema } from "./schema.ts";

const MOST_CLAIMED_AT_ONCE = 100;

export type RematchStep = Pick<Schema["rematch_steps"], "log_id" | "seq">;

export function rematchStepChange(seq: number, dueAt: number): SummaryChange {
  return { table: "rematch_steps", rows: [{ seq, due_at: dueAt }] };
}

/** What has happened at either table of a rematch, until the other is known to have followed it. */
export class RematchSteps {
  readonly #backend: Backend;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Leases the steps that are due, by putting them off. */
  claimDue(now: number, until: number): Promise<RematchStep[]> {
    const { db, isCluster } = this.#backend;
    const due = db
      .selectFrom("rematch_steps")
      .select("log_id")
      .where("due_at", "<=", now)
      .orderBy("due_at")
      .limit(MOST_CLAIMED_AT_ONCE)
      .$if(isCluster, (query) => query.forUpdate().skipLocked());
    const claim = db.updateTable("rematch_steps").set({ due_at: until }).where("log_id", "in", due);
    return claim.returning(["log_id", "seq"]).execute();
  }

  /** A later step at the same table stays. */
  async finish({ log_id, seq }: RematchStep): Promise<void> {
    await this.#backend.db.deleteFrom("rematch_steps").where("log_id", "=", log_id).where("seq", "=", seq).execute();
  }
}
