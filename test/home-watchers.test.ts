import { expect, test, vi } from "vitest";
import { Person } from "./support/client.ts";
import { move, startBetween } from "./support/games.ts";
import { QUBIC, TestGroup, Watching } from "./support/groups.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { startTestSite } from "./support/site.ts";

const postgres = usePostgres();

for (const nodeCount of hasPostgres ? [1, 2] : [1]) {
  test(`a home page hears of its own person's changes, with ${nodeCount} node(s)`, async () => {
    const databaseUrl = nodeCount > 1 ? await postgres.createDatabase() : undefined;
    const nodes = await Promise.all(Array.from({ length: nodeCount }, () => startTestSite({ databaseUrl })));
    const { url, context } = nodes[nodeCount - 1];
    const group = await TestGroup.create(nodes[0].url);
    const [ola, jan, ewa] = await group.admit(["Ola", "Jan", "Ewa"]);
    expect((await Watching.open(new Person(url), { home: true })).denied).toBe("notIdentified");
    // A sweep of the server's own could overlap the test's.
    const sweep = context.homeWatchers.sweep.bind(context.homeWatchers);
    context.homeWatchers.sweep = async () => {};
    const [jans, ewas] = [vi.fn(), vi.fn()];
    await context.homeWatchers.watch(jan.id, jans);
    await context.homeWatchers.watch(ewa.id, ewas);
    async function expectChanges(count: number) {
      await sweep();
      expect([jans.mock.calls.length, ewas.mock.calls.length]).toEqual([count, 0]);
      jans.mockClear();
    }

    await group.do({ type: "offer", terms: QUBIC, invited: [jan.id] }, ola);
    await expectChanges(1);
    await expectChanges(0);
    const id = await startBetween([ola, jan], QUBIC);
    await sweep();
    jans.mockClear();
    await move(ola, id, { type: "place", cell: 0 });
    await expectChanges(1);
    await ola.send(id, { type: "resign" });
    await expectChanges(1);
  });
}
