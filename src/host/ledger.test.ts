import { expect, test } from "vitest";
import { openSqlite } from "../store/sqlite.ts";
import { Store } from "../store/store.ts";
import { TestTable } from "../table/table.testing.ts";
import { Ledger } from "./ledger.ts";

test("a command whose id has the digest of another's is not taken for a repeat", async () => {
  const { logs } = await Store.on(openSqlite(":memory:"));
  await Ledger.found(
    logs,
    "t",
    new TestTable().log.map(({ event }) => event),
    0,
  );
  const ledger = (await Ledger.load(logs, "t")) ?? expect.unreachable();
  await ledger.append([{ type: "said", person: "Ola", text: "hej" }], 0, "costarring");

  expect(["costarring", "liquid", "other"].map((id) => ledger.mayHaveApplied(id))).toEqual([true, true, false]);
  expect([await ledger.seqOf("costarring"), await ledger.seqOf("liquid")]).toEqual([ledger.table.seq, undefined]);
});
