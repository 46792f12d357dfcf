import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { numbered } from "../src/lib/entry.ts";
import { TABLE_KIND } from "../src/live/table-kind.ts";
import type { Backend } from "../src/store/backend.ts";
import { KEPT } from "../src/store/backup.ts";
import { MIGRATIONS, migrate } from "../src/store/migrations.ts";
import { openStore, type Store, type StoreLocation } from "../src/store/store.ts";
import { listingChanges } from "../src/store/tables.ts";
import type { TableEvent } from "../src/table/events.ts";
import type { Listing } from "../src/table/summary.ts";
import { scratchFolder } from "./support/cli.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { storedLog } from "./support/tables.ts";

const postgres = usePostgres();

const BACKENDS = [
  { name: "SQLite", canRun: true, locate: async () => ({ folder: scratchFolder() }) },
  { name: "PostgreSQL", canRun: hasPostgres, locate: async () => ({ url: await postgres.createDatabase() }) },
];

const LISTING: Listing = {
  status: "open",
  listed: false,
  clearable: false,
  people: ["ola"],
  card: { game: "gomoku", settings: {}, clock: { kind: "none" }, host: "Ola", seats: [null], imported: false },
};

const said = (text: string, person = "ola"): TableEvent => ({ type: "said", person, text });

interface Extras {
  command?: string;
  waitingOn?: string[];
  dueAt?: number;
  listing?: Listing;
}

function append(table: string, afterSeq: number, events: TableEvent[], extras: Extras = {}) {
  const { command, waitingOn = [], dueAt, listing = afterSeq === 0 ? LISTING : undefined } = extras;
  const changes = listing ? listingChanges(listing, 1000) : [];
  return [TABLE_KIND, table, numbered(events, afterSeq, 1000), { waitingOn, dueAt, changes }, command] as const;
}

async function open(location: StoreLocation) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

async function eventsOf(store: Store, table: string) {
  return (await storedLog(store, table)).map(({ entry }) => entry.event);
}

const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id);

for (const { name, canRun, locate } of BACKENDS) {
  describe.runIf(canRun)(name, () => {
    const fresh = async () => open(await locate());

    test("gives back what was appended, whatever its text, with the command's id", async () => {
      const store = await fresh();
      const text = "'; drop table events; -- \u0000 \ud800 żółć 🎲 \\u0000 $1 ?";
      await store.logs.append(...append("t", 0, [said("first")]));
      await store.logs.append(...append("t", 1, [said(text), { type: "paused" }], { command: "ola:7" }));
      expect(await storedLog(store, "t", 1)).toEqual([
        { entry: { seq: 2, at: 1000, event: said(text) }, command: null },
        { entry: { seq: 3, at: 1000, event: { type: "paused" } }, command: "ola:7" },
      ]);
      expect(await store.logs.heads(["t", "none"])).toEqual(new Map([["t", 3]]));
    });

    test("reads that share a query each get their own entries, in order", async () => {
      const store = await fresh();
      await Promise.all(
        ["a", "b"].map((table) =>
          store.logs.append(
            ...append(
              table,
              0,
              [1, 2, 3].map((line) => said(table + line)),
            ),
          ),
        ),
      );
      const tails = await Promise.all([
        storedLog(store, "b", 1),
        storedLog(store, "none"),
        storedLog(store, "a"),
        storedLog(store, "b", 2),
      ]);
      const expected = [["b2", "b3"], [], ["a1", "a2", "a3"], ["b3"]];
      expect(tails.map((tail) => tail.map(({ entry }) => entry.event))).toEqual(
        expected.map((lines) => lines.map((line) => said(line))),
      );
    });

    test("a conflict fails only its own append, even within one batch", async () => {
      const store = await fresh();
      await Promise.all(["a", "b"].map((table) => store.logs.append(...append(table, 0, [said("0")]))));
      const appends = [
        append("a", 1, [said("won")]),
        append("a", 1, [said("lost")]),
        append("b", 5, [said("gap")]),
        append("b", 0, [said("again")]),
        append("c", 0, [said("new")]),
        append("never", 1, [said("orphan")]),
      ];
      const outcomes = await Promise.all(appends.map((each) => store.logs.append(...each)));
      expect(outcomes).toEqual([true, false, false, false, true, false]);
      expect(await eventsOf(store, "a")).toEqual([said("0"), said("won")]);
      expect(await eventsOf(store, "b")).toEqual([said("0")]);
      expect(await eventsOf(store, "never")).toEqual([]);
    });

    test("of two processes that race for the same entries, one wins each", async () => {
      const location = await locate();
      const stores = [await open(location), await open(location)];
      const tables = Array.from({ length: 30 }, (_, index) => `t${index}`);
      for (let seq = 0; seq < 5; seq++) {
        const racing = stores.map((store, side) => {
          const order = side === 0 ? tables : tables.toReversed();
          return Promise.all(order.map((table) => store.logs.append(...append(table, seq, [said(`${side}`)]))));
        });
        expect((await Promise.all(racing)).flat().filter(Boolean)).toHaveLength(tables.length);
      }
    });

    test("lists a person's tables and the listed ones, as the latest append left them", async () => {
      const store = await fresh();
      await store.logs.append(
        ...append("t", 0, [said("0")], { listing: { ...LISTING, listed: true, people: ["ola", "jan"] } }),
      );
      await store.logs.append(...append("t", 1, [said("1")], { waitingOn: ["jan"] }));
      expect(await store.tables.live("jan", 9)).toEqual([
        {
          id: "t",
          status: "open",
          card: LISTING.card,
          waitingOn: ["jan"],
          scoreboard: { scores: [] },
          updatedAt: 1000,
        },
      ]);
      expect(idsOf(await store.tables.listed(9))).toEqual(["t"]);

      await store.logs.append(...append("t", 2, [said("2")], { listing: { ...LISTING, status: "finished" } }));
      expect(idsOf(await store.tables.finished("ola", 9))).toEqual(["t"]);
      const empty = [
        store.tables.live("ola", 9),
        store.tables.live("jan", 9),
        store.tables.finished("jan", 9),
        store.tables.listed(9),
      ];
      expect((await Promise.all(empty)).flat()).toEqual([]);
    });

    test("a change to a summary replaces only the rows that it names", async () => {
      const store = await fresh();
      await store.logs.append(...append("t", 0, [said("0")], { listing: { ...LISTING, people: ["ola", "jan"] } }));
      const changes = [{ table: "attendance", within: { person: "jan" }, rows: [{ person: "jan", live: 0, at: 1 }] }];
      await store.logs.append(TABLE_KIND, "t", numbered([said("1")], 1, 1000), { waitingOn: [], changes });
      const lists = [store.tables.live("ola", 9), store.tables.live("jan", 9), store.tables.finished("jan", 9)];
      expect((await Promise.all(lists)).map(idsOf)).toEqual([["t"], [], ["t"]]);
    });

    test("a backup knows of every SQL table that the migrations make", async () => {
      const tables = await (await fresh()).backend.db.introspection.getTables();
      expect(tables.map(({ name }) => name).sort()).toEqual(Object.keys(KEPT).sort());
    });

    test("leases an overdue table until the lease or the table moves on", async () => {
      const store = await fresh();
      await store.logs.append(...append("t", 0, [said("0")], { dueAt: 50 }));
      expect(await store.logs.claimDue(TABLE_KIND, 49, 100)).toEqual([]);
      expect(await store.logs.claimDue(TABLE_KIND, 50, 100)).toEqual(["t"]);
      expect(await store.logs.claimDue(TABLE_KIND, 99, 200)).toEqual([]);
      expect(await store.logs.claimDue(TABLE_KIND, 100, 200)).toEqual(["t"]);
      await store.logs.append(...append("t", 1, [said("1")], { dueAt: 110 }));
      expect(await store.logs.claimDue(TABLE_KIND, 110, 200)).toEqual(["t"]);
    });

    test("deletes a table whole, and clears only what is unused and old", async () => {
      const store = await fresh();
      await store.logs.append(...append("kept", 0, [said("0")]));
      await store.logs.append(...append("idle", 0, [said("0", "jan")], { listing: { ...LISTING, clearable: true } }));
      await store.reviews.save("idle", []);
      for (const person of ["ola", "jan"]) await store.people.create(person, `${person}-token`, 1000);

      expect([await store.tables.clearIdleSince(1000), await store.people.clearUnusedSince(1000)]).toEqual([0, 0]);
      expect([await store.tables.clearIdleSince(1001), await store.people.clearUnusedSince(1001)]).toEqual([1, 1]);
      // As when a review ends after its table has gone.
      await store.reviews.save("idle", []);
      await store.puzzles.save({ id: "late", origin: { table: "idle", owner: "ola" } }, 0);
      expect([await eventsOf(store, "idle"), await store.reviews.load("idle")]).toEqual([[], undefined]);
      expect(await store.puzzles.load("late")).toBeUndefined();
      expect([await store.devices.identify("ola-token"), await store.devices.identify("jan-token")]).toEqual([
        expect.objectContaining({ person: "ola" }),
        undefined,
      ]);
      expect([await store.tables.delete("kept"), await store.tables.delete("kept")]).toEqual([true, false]);
    });

    test("erases one person's name and words, and nothing else", async () => {
      const store = await fresh();
      const joined = { type: "joined", person: "ola", name: "Ola", kind: "person", invited: true } as const;
      await store.logs.append(...append("t", 0, [joined, said("mine"), said("his", "jan")]));
      expect(await store.logs.erase(TABLE_KIND, "ola")).toEqual(["t"]);
      expect(await eventsOf(store, "t")).toEqual([{ ...joined, name: "" }, said(""), said("his", "jan")]);
    });

    test("a device link works once, and not after it expires", async () => {
      const { devices } = await fresh();
      await devices.offerLink(await devices.add({ person: "ola", token: "first", label: "" }), "key", 100);
      expect(await devices.redeemLink("key", 101)).toBeUndefined();
      expect(await devices.redeemLink("key", 100)).toBe("ola");
      expect(await devices.redeemLink("key", 100)).toBeUndefined();
    });

    test("keeps a word list's bytes as they are", async () => {
      const { wordLists } = await fresh();
      const list = { id: "pl-00", language: "pl", name: "Klub", words: 2 } as const;
      const bytes = Uint8Array.from([0, 255, 0, 10]);
      await wordLists.save({ ...list, name: "Old", bytes });
      await wordLists.save({ ...list, bytes });
      expect([await wordLists.list(), await wordLists.load(list.id)]).toEqual([[list], bytes]);
    });

    test("gives a port to one table", async () => {
      const { ports } = await fresh();
      const lease = { address: "here", until: 10 };
      expect([await ports.reserve(4000, "a", lease), await ports.reserve(4000, "b", lease)]).toEqual([true, false]);
      expect(await ports.lease({ from: 4000, to: 4001 }, 5, lease)).toEqual([{ port: 4000, table: "a" }]);
      expect(await ports.addressOf("a")).toBe("here:4000");
      await ports.release("a");
      expect(await ports.reserve(4000, "b", lease)).toBe(true);
    });

    test("migrates forward in one transaction, and refuses data from a newer release", async () => {
      const location = await locate();
      const store = await open(location);
      await store.logs.append(...append("t", 0, [said("kept")]));
      const addNotes = async (db: Backend["db"]) => void (await sql`create table notes (text text)`.execute(db));
      const fail = () => Promise.reject(new Error("midway"));

      await expect(migrate(store.backend, [...MIGRATIONS, addNotes, fail])).rejects.toThrow("midway");
      await open(location);
      await migrate(store.backend, [...MIGRATIONS, addNotes]);
      expect(await eventsOf(store, "t")).toEqual([said("kept")]);
      await expect(openStore(location)).rejects.toThrow(/from a newer Stolik/);
    });

    test("processes that start together make one site", async () => {
      const location = await locate();
      const stores =
        "url" in location
          ? await Promise.all([1, 2, 3].map(() => open(location)))
          : [await open(location), await open(location)];
      expect(new Set(stores.map(({ siteId }) => siteId)).size).toBe(1);
    });
  });
}
