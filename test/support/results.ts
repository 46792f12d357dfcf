import { expect } from "vitest";
import { TABLE_KIND } from "../../src/live/table-kind.ts";
import { rebuildSummary } from "../../src/log/summaries.ts";
import type { Store } from "../../src/store/store.ts";

/** Each of these finished tables has a dated result, and its rows come back the same from its log alone. */
export async function expectResultsToRebuild(store: Store, ids: string[]) {
  const { db } = store.backend;
  const rows = () =>
    Promise.all([
      db.selectFrom("results").selectAll().where("log_id", "in", ids).orderBy("log_id").orderBy("seat").execute(),
      db
        .selectFrom("opponents")
        .selectAll()
        .where("log_id", "in", ids)
        .orderBy("log_id")
        .orderBy("person")
        .orderBy("opponent")
        .execute(),
      db.selectFrom("logs").select("note").where("id", "in", ids).orderBy("id").execute(),
    ]);
  const results = await store.results.of(ids);
  expect(results.map(({ id, estimated }) => [id, estimated])).toEqual(ids.map((id) => [id, false]));

  const kept = await rows();
  await db.deleteFrom("results").where("log_id", "in", ids).execute();
  await db.deleteFrom("opponents").where("log_id", "in", ids).execute();
  await db.updateTable("logs").set({ note: "lost" }).where("id", "in", ids).execute();
  await Promise.all(ids.map((id) => rebuildSummary(store.logs, TABLE_KIND, id)));
  expect(await rows()).toEqual(kept);
}
