import { join } from "node:path";
import fc from "fast-check";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { numbered } from "../src/lib/entry.ts";
import { range } from "../src/lib/list.ts";
import { TABLE_KIND } from "../src/live/table-kind.ts";
import { backUp, restore } from "../src/store/backup.ts";
import { deleteLogs } from "../src/store/logs.ts";
import { tailsQuery } from "../src/store/sqlite-chain.ts";
import { openStore, type Store } from "../src/store/store.ts";
import { scratchFolder } from "./support/cli.ts";

const SUMMARY = { waitingOn: [], dueAt: undefined, changes: [] };
const LOGS = ["a", "b", "c"];

async function newStore() {
  const store = await openStore({ folder: scratchFolder() });
  onTestFinished(() => store.close());
  return store;
}

/** Each line names its log and its number, so that one in the wrong place shows. */
function lines(log: string, after: number, count: number) {
  return range(count).map((index) => `${log} ${after + index + 1}`);
}

function append({ logs }: Store, log: string, after: number, count: number) {
  const events = lines(log, after, count).map((text) => ({ type: "said", person: "ola", text }));
  return logs.append(TABLE_KIND, log, numbered(events, after, 0), SUMMARY, `up to ${after + count}`);
}

function remove({ backend }: Store, log: string) {
  return deleteLogs(backend, sql`id = ${log}`);
}

async function read({ logs }: Store, log: string, after = 0) {
  return (await logs.read(TABLE_KIND, log, after)).map(({ entry }) => entry.event.text);
}

test("logs read back whole after any mix of appends, conflicts, rebuilt summaries, deletions and a restore", async () => {
  const step = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(1, 1, 2, 99, 100, 420) },
    { weight: 3, arbitrary: fc.constantFrom("conflict", "rebuild", "delete") },
  );
  const commits = fc.array(fc.tuple(step, step, step), { minLength: 4, maxLength: 12 });
  const property = fc.asyncProperty(commits, fc.nat(700), async (all, after) => {
    const [store, restored] = [await newStore(), await newStore()];
    const lengths = { a: 0, b: 0, c: 0 };
    async function take(log, next) {
      if (next === "conflict") return expect(await append(store, log, lengths[log] + 1, 2)).toBe(false);
      if (next === "rebuild")
        return store.logs.replaceSummary(TABLE_KIND, log, [{ seq: lengths[log], at: 0 }], SUMMARY);
      if (next === "delete") await remove(store, log);
      else expect(await append(store, log, lengths[log], next)).toBe(true);
      lengths[log] = next === "delete" ? 0 : lengths[log] + next;
    }
    for (const steps of all) await Promise.all(LOGS.map((log, index) => take(log, steps[index])));

    const backup = join(scratchFolder(), "backup");
    await backUp(store, backup);
    await restore(backup, restored);
    for (const each of [store, restored]) {
      for (const log of LOGS) {
        await append(each, log, lengths[log], 1);
        const whole = lines(log, 0, lengths[log] + 1);
        expect([await read(each, log), await read(each, log, after)]).toEqual([whole, whole.slice(after)]);
        expect(await each.logs.seqOf(log, `up to ${lengths[log]}`)).toBe(lengths[log] || undefined);
      }
      const rows = await each.backend.db.selectFrom("events").select("seq").execute();
      expect(rows).toHaveLength(lengths.a + lengths.b + lengths.c + LOGS.length);
    }
  });
  await fc.assert(property, { numRuns: 12 });
});

test("a damaged link never leads into another log, and keeps nothing from being deleted", async () => {
  const store = await newStore();
  await append(store, "a", 0, 2);
  await append(store, "b", 0, 3);
  await sql`update events set previous = 2 where log_id = 'b' and seq = 3`.execute(store.backend.db);
  expect(await read(store, "b")).toEqual(["b 3"]);
  expect(await remove(store, "b")).toBe(1);
  expect(await read(store, "a")).toEqual(["a 1", "a 2"]);
  expect(await store.backend.db.selectFrom("events").select("seq").where("log_id", "=", "b").execute()).toEqual([]);
});

test("a log's events are found without reading the others", async () => {
  const { db, isEventOf } = (await newStore()).backend;
  const queries = [
    tailsQuery([{ log: "a", kind: "table", after: 0 }]),
    sql`delete from events where ${isEventOf(["a"])}`,
  ];
  for (const query of queries) {
    const plan = (await sql`explain query plan ${query}`.execute(db)).rows.map(({ detail }) => detail).join("\n");
    expect(plan).toContain("SEARCH events USING INTEGER PRIMARY KEY");
    expect(plan).not.toMatch(/SCAN (events|logs)|AUTOMATIC/);
  }
});
