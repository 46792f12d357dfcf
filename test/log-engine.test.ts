import { pino } from "pino";
import { describe, expect, onTestFinished, test } from "vitest";
import { MINUTE } from "../src/lib/duration.ts";
import { range } from "../src/lib/list.ts";
import { ok } from "../src/lib/result.ts";
import { add, COUNTER, type CounterEvent, type CounterTypes, LONG_COUNTER } from "../src/log/counter.testing.ts";
import { LogEngine } from "../src/log/engine.ts";
import { erasePerson } from "../src/log/erasure.ts";
import type { LogMessage } from "../src/log/watchers.ts";
import { openStore, type StoreLocation } from "../src/store/store.ts";
import { scratchFolder } from "./support/cli.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { ManualClock } from "./support/site.ts";

const postgres = usePostgres();

const OPENING: CounterEvent[] = [{ type: "opened", owner: "ola" }];
const emit = (event: CounterEvent) => () => ok([event]);

async function startNode(location: StoreLocation, clock = new ManualClock(), kind = COUNTER) {
  const store = await openStore(location);
  const logger = pino({ level: "silent" });
  const engine = new LogEngine<CounterTypes>({ kind, store, clock, logger, contextOf: () => ({ now: clock.now() }) });
  onTestFinished(async () => {
    await engine.close();
    await store.close();
  });

  async function watch(person: string, resume?: { after: number; viewer: "all" | "countOnly" }) {
    const told: LogMessage<CounterTypes>[] = [];
    const watching = await engine
      .get("c")
      .watch({ visitor: { person }, tell: (out) => told.push(out.message) }, resume);
    const notes = () => {
      const current = told.slice(
        Math.max(
          0,
          told.findLastIndex(({ type }) => type === "reset"),
        ),
      );
      const entries = current.flatMap((message) => ("entries" in message ? message.entries : []));
      return entries.flatMap(({ event }) => (event.type === "added" ? [event.note] : []));
    };
    return { told, watching, notes, types: () => told.map(({ type }) => type) };
  }
  const stored = async () => (await store.logs.read(COUNTER, "c")).map(({ entry }) => entry.event.type);
  return { store, clock, engine, watch, stored, counter: () => engine.get("c") };
}

const BACKENDS = [
  { name: "SQLite", canRun: true, locate: async () => ({ folder: scratchFolder() }) },
  { name: "PostgreSQL", canRun: hasPostgres, locate: async () => ({ url: await postgres.createDatabase() }) },
];

for (const { name, canRun, locate } of BACKENDS) {
  describe.runIf(canRun)(name, () => {
    async function opened() {
      const location = await locate();
      const node = await startNode(location);
      await node.counter().create(OPENING);
      return { ...node, location };
    }

    test("a log is created once, however often and wherever it is asked for", async () => {
      const { counter, location, stored } = await opened();
      await counter().submit(add("ola", "kept"));
      const other = await startNode(location);
      for (const log of [counter(), other.counter()]) {
        expect(await log.create([{ type: "opened", owner: "jan" }])).toMatchObject({
          value: { state: { owner: "ola" } },
        });
      }
      expect(await stored()).toEqual(["opened", "added"]);
    });

    test("a missing log, and one of another kind, are refused in the kind's own words", async () => {
      const { engine, location } = await opened();
      const missing = { ok: false, refusal: { code: "noSuchCounter" } };
      expect(await engine.get("none").submit(add("ola", ""))).toEqual(missing);
      const other = await startNode(location, undefined, { ...COUNTER, name: "other" });
      expect(await other.counter().submit(add("ola", ""))).toEqual(missing);
    });

    test("commands are decided one at a time, in the order they came", async () => {
      const { counter } = await opened();
      const answers = await Promise.all(range(4).map(() => counter().submit(add("ola", "", 3))));
      expect(answers).toEqual([ok(2), ok(3), ok(4), { ok: false, refusal: { code: "full" } }]);
    });

    test("a repeated command gets its first answer, also after a restart", async () => {
      const { counter, location, stored } = await opened();
      await counter().submit(add("ola", ""), "first");
      await counter().submit(add("ola", ""), "second");
      expect(await counter().submit(add("ola", ""), "first")).toEqual(ok(2));
      expect(await (await startNode(location)).counter().submit(add("ola", ""), "first")).toEqual(ok(2));
      expect(await stored()).toHaveLength(3);
    });

    test("a command whose id has the digest of another's is not taken for a repeat", async () => {
      const { counter } = await opened();
      expect(await counter().submit(add("ola", ""), "costarring")).toEqual(ok(2));
      expect(await counter().submit(add("ola", ""), "liquid")).toEqual(ok(3));
    });

    test("neither watchers nor listeners hear of what the store did not take", async () => {
      const { counter, engine, store, watch } = await opened();
      const heard: number[] = [];
      engine.addListener({ onEntries: ({ state }) => void heard.push(state.count) });
      const ola = await watch("ola");
      const { write } = store.backend;
      store.backend.write = () => Promise.reject(new Error("The disk is full."));
      expect(await counter().submit(add("ola", "lost"))).toEqual({ ok: false, refusal: { code: "unavailable" } });
      store.backend.write = write;
      await counter().submit(add("ola", "kept"));
      expect([ola.notes(), heard]).toEqual([["kept"], [1]]);
    });

    test("each watcher sees what their rights allow, and the whole log again when those change", async () => {
      const { counter, watch } = await opened();
      const [ola, jan] = [await watch("ola"), await watch("jan")];
      await counter().submit(add("ola", "secret"));
      expect([ola.notes(), jan.notes()]).toEqual([["secret"], [""]]);
      expect(jan.told.at(-1)).toMatchObject({ count: 1 });

      await counter().submit(emit({ type: "published" }));
      expect(ola.types()).toEqual(["welcome", "reset", "entries", "entries"]);
      expect(jan.types()).toEqual(["welcome", "reset", "entries", "welcome", "reset"]);
      expect(jan.notes()).toEqual(["secret"]);
    });

    test("a watcher resumes only with the viewer that they have now", async () => {
      const { counter, watch } = await opened();
      for (const note of ["one", "two"]) await counter().submit(add("ola", note));
      expect((await watch("ola", { after: 2, viewer: "all" })).notes()).toEqual(["two"]);
      expect((await watch("jan", { after: 2, viewer: "all" })).types()).toEqual(["welcome", "reset"]);
    });

    test("a deadline takes effect once: by its timer, before a late command, or by another node's sweep", async () => {
      const { counter, clock, engine, location, stored } = await opened();
      const setAlarm = () => counter().submit(emit({ type: "alarmSet", at: clock.now() + 10 }));
      await setAlarm();
      clock.advance(10);
      await expect.poll(stored).toEqual(["opened", "alarmSet", "rang"]);

      await engine.close();
      await setAlarm();
      clock.advance(10);
      await counter().submit(add("ola", "late"));
      await setAlarm();
      clock.advance(10);
      const other = await startNode(location, clock);
      await Promise.all([other.engine.sweep(), other.engine.sweep()]);
      expect((await stored()).slice(3)).toEqual(["alarmSet", "rang", "added", "alarmSet", "rang"]);
    });

    test("two processes that race lose nothing, and each one's watchers hear all of it in order", async () => {
      const one = await opened();
      const nodes = [one, await startNode(one.location)];
      const watchers = await Promise.all(nodes.map(({ watch }) => watch("ola")));
      const racing = nodes.flatMap(({ counter }, side) =>
        range(30).map((line) => counter().submit(add("ola", `${side}.${line}`), `${side}.${line}`)),
      );
      expect((await Promise.all(racing)).filter((answer) => !answer.ok)).toEqual([]);
      await Promise.all(nodes.map(({ engine }) => engine.sweep()));
      expect(new Set(watchers[0].notes()).size).toBe(60);
      expect(watchers[1].notes()).toEqual(watchers[0].notes());
    });

    test("erasing a person reaches the store and those who are watching", async () => {
      const { counter, engine, location, watch } = await opened();
      for (const person of ["ola", "jan"]) await counter().submit(add(person, `by ${person}`));
      const [ola, jan] = [await watch("ola"), await watch("jan")];
      const operator = await startNode(location);
      expect(await erasePerson(operator.store.logs, COUNTER, "jan")).toEqual({ erased: ["c"], unreadable: [] });
      await engine.sweep();
      expect(ola.notes()).toEqual(["by ola", ""]);
      expect(jan.told.at(-1)).toEqual({ type: "denied", refusal: { code: "barred" } });
    });

    test("an idle log leaves memory, unless it is watched or a listener uses it", async () => {
      const { clock, engine, watch } = await opened();
      let isUsing = true;
      const unloaded: string[] = [];
      engine.addListener({ isUsing: () => isUsing, onUnload: (id) => void unloaded.push(id) });
      const sizeLater = async () => {
        clock.advance(2 * MINUTE);
        await engine.sweep();
        return engine.size;
      };
      expect(await sizeLater()).toBe(1);
      isUsing = false;
      const { watching } = await watch("ola");
      expect(await sizeLater()).toBe(1);
      if (watching.ok) watching.value.stop();
      expect([await sizeLater(), unloaded]).toEqual([0, ["c"]]);
    });

    test("loading and watching start at the latest checkpoint, and an older command is still not repeated", async () => {
      const location = await locate();
      const first = await startNode(location, undefined, LONG_COUNTER);
      await first.counter().create(OPENING);
      const early = await first.watch("ola");
      for (const index of range(23)) await first.counter().submit(add("ola", `note ${index}`), `command ${index}`);
      expect(early.notes()).toHaveLength(23);
      // Whatever read the beginning would now fail.
      await first.store.backend.db.updateTable("events").set({ body: "" }).where("seq", "<", 23).execute();

      const { engine, counter, watch } = await startNode(location, undefined, LONG_COUNTER);
      expect(await engine.entriesToRead("c")).toBe(4);
      const late = await watch("ola", { after: 5, viewer: "all" });
      expect(late.told.at(-1)).toMatchObject({ type: "reset", count: 23 });
      expect(late.notes()).toEqual(["note 20", "note 21", "note 22"]);
      expect((await watch("ola", { after: 24, viewer: "all" })).types()).toEqual(["welcome", "entries"]);
      expect(await counter().submit(add("ola", "again"), "command 2")).toEqual(ok(4));
      expect(await counter().submit(add("ola", "new"), "command 23")).toEqual(ok(27));
    });

    test("a log that cannot be folded turns its watchers away", async () => {
      const { counter, store, watch } = await opened();
      const ola = await watch("ola");
      await store.logs.append(COUNTER, "c", [{ seq: 2, at: 0, event: OPENING[0] }], { waitingOn: [], changes: [] });
      await counter().reload();
      expect(ola.told.at(-1)).toEqual({ type: "denied", refusal: { code: "unreadableCounter" } });
    });
  });
}
