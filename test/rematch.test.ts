import { describe, expect, test, vi } from "vitest";
import { MINUTE, SECOND } from "../src/lib/duration.ts";
import { rematchEvents } from "../src/table/next-table.ts";
import { type Connection, Person, startMatch } from "./support/client.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { startTestSite } from "./support/site.ts";
import { storedTable, storeTable } from "./support/tables.ts";

const postgres = usePostgres();

const rematch = { type: "rematch" } as const;
const decline = { type: "declineRematch" } as const;
const start = { type: "startRematch" } as const;

async function finished(seats: number, options = {}) {
  const site = await startTestSite(options);
  const match = await startMatch(Array(seats).fill(site.url));
  for (const player of match.players.slice(1)) await player.do({ type: "resign" });
  return { ...site, ...match };
}

const nextOf = ({ table }: Connection) => table.rematch?.table ?? expect.unreachable();

test("an offer is declined, taken back and made again, and a repeat changes nothing", async () => {
  const { players } = await finished(2);
  const [ola, jan] = players;
  expect(await jan.send(decline)).toEqual({ code: "noProposal" });
  await ola.do(rematch);
  expect(await jan.send(decline, "no")).toBeUndefined();
  expect(jan.table.rematch).toBeUndefined();

  await ola.do(rematch);
  const second = nextOf(ola);
  expect(await jan.send(decline, "no")).toBeUndefined();
  expect((await jan.person.view(second)).status).toBe("open");
  await ola.do(decline);
  expect((await jan.person.view(second)).refusal).toEqual({ code: "noSuchTable" });

  await jan.do(rematch);
  await ola.do(rematch);
  expect((await jan.person.view(nextOf(ola))).status).toBe("playing");
  expect(await jan.send(decline)).toEqual({ code: "alreadyStarted" });
});

test("what is done at the next table shows at the old one, and leaving or closing it is no dead end", async () => {
  const { players } = await finished(2);
  const [ola, jan] = players;
  await ola.do(rematch);
  await ola.person.send(nextOf(ola), { type: "close" });
  await jan.until(() => jan.entries.at(-1)?.event.type === "rematchCancelled");

  await ola.do(rematch);
  await jan.person.send(nextOf(ola), { type: "leave" });
  await ola.until(() => ola.table.rematch?.answers.get(jan.person.id) === false);
  await jan.do(rematch);
  expect((await jan.person.view(nextOf(jan))).status).toBe("playing");
});

test("two of three start without the third, and without the host only once the host is out", async () => {
  const { players } = await finished(3);
  const [ola, jan, ewa] = players;
  await jan.do(rematch);
  expect(await ola.send(start)).toMatchObject({ code: "tooFewPlayers" });
  await ewa.do(rematch);
  expect(await jan.send(start)).toEqual({ code: "notHost" });
  await ola.do(decline);
  await jan.do(start);
  expect(jan.table.rematch?.players).toEqual([jan.person.id, ewa.person.id]);
});

test.each([false, true])("someone removed after the offer is removed there too (started: %s)", async (hasStarted) => {
  const { url, players } = await finished(3);
  const [ola, jan, ewa] = players;
  for (const player of hasStarted ? players : [ola, ewa]) await player.do(rematch);
  const next = nextOf(ola);
  await ola.do({ type: "remove", person: ewa.person.id });
  expect((await ewa.person.send(next, { type: "say", text: "still here" })).refusal).toEqual({ code: "removed" });
  const { table } = await jan.person.watch(next);
  if (hasStarted) expect(table.match?.players[1]).toMatchObject({ owner: ewa.person.id, standIn: undefined });
  else expect(table.seats).not.toContain(ewa.person.id);
  expect((await new Person(url).view(next, ola.rights.keys.watch)).refusal).toBeUndefined();
});

test("a later command on the socket does not overtake an offer", async () => {
  const { players } = await finished(2);
  const [ola] = players;
  await Promise.all([ola.do(rematch), ola.do({ type: "say", text: "again?" }), ola.do(decline)]);
  expect(ola.entries.slice(-3).map(({ event }) => event.type)).toEqual(["rematchOffered", "said", "rematchCancelled"]);
});

describe.each([
  { name: "SQLite", canRun: true, options: async () => ({}) },
  { name: "PostgreSQL", canRun: hasPostgres, options: async () => ({ databaseUrl: await postgres.createDatabase() }) },
])("on $name", ({ canRun, options }) => {
  test.runIf(canRun)("a step that was cut short between the tables is finished with nobody at either", async () => {
    const { id, players, context, clock } = await finished(3, await options());
    const [ola, jan, ewa] = players.map(({ person }) => person);
    await Promise.all(players.map((player) => player.close()));
    const { store, tables } = context;
    const append = store.logs.append.bind(store.logs);
    async function sweep() {
      clock.advance(3 * SECOND);
      await tables.sweep();
    }
    /** The store takes writes to one table only, through the command and a sweep. */
    async function cutShort(written: string, send: () => Promise<unknown>) {
      const failing = vi
        .spyOn(store.logs, "append")
        .mockImplementation((kind, log, ...rest) =>
          log === written ? append(kind, log, ...rest) : Promise.reject(new Error("The disk is full.")),
        );
      await send();
      await sweep();
      failing.mockRestore();
    }
    const afterSweeps = <Value>(read: () => Promise<Value>) => expect.poll(() => sweep().then(read));

    await cutShort(id, () => ola.send(id, rematch));
    const next = (await storedTable(store, id))?.rematch?.table ?? expect.unreachable();
    await afterSweeps(async () => (await storedTable(store, next))?.reserved).toEqual([jan.id, ewa.id]);

    await cutShort(id, () => ola.send(id, { type: "remove", person: ewa.id }));
    await afterSweeps(async () => (await storedTable(store, next))?.reserved).toEqual([jan.id]);

    await cutShort(next, async () => {
      await jan.send(next, { type: "sit" });
      await ola.send(next, { type: "start" });
      await ola.send(next, { type: "say", text: "A later entry does not hide it." });
    });
    await afterSweeps(async () => (await storedTable(store, id))?.rematch?.players).toEqual([jan.id, ola.id]);
    await afterSweeps(() => store.backend.db.selectFrom("rematch_steps").selectAll().execute()).toEqual([]);
  });
});

test.each(["open", "closed", "deleted", "started"])(
  "a format 1 offer whose table is %s leads to a game",
  async (state) => {
    const { id, players, context, clock } = await finished(2);
    const [ola, jan] = players.map(({ person }) => person);
    const { tables, store } = context;
    // Format 1 has the offer alone, and a next table that does not name the old one.
    await tables.engine
      .get(id)
      .submit(() => ({ ok: true, value: [{ type: "rematchOffered", person: ola.id, table: "next" }] }));
    const table = (await storedTable(store, id)) ?? expect.unreachable();
    const events = rematchEvents(table, id, () => 0).map((event) =>
      event.type === "created" ? { ...event, rematchOf: undefined } : event,
    );
    if (state !== "deleted") await storeTable(store, "next", events, clock.now());
    await ola.send("next", { type: "sit" });
    if (state === "closed") await ola.send("next", { type: "close" });
    if (state === "started") await jan.send("next", { type: "sit" });
    clock.advance(2 * MINUTE);

    const again = await jan.watch(id);
    await again.do({ type: "say", text: "back" });
    expect(again.table.rematch?.table).toBe(state === "open" || state === "started" ? "next" : undefined);
    await ola.send(id, rematch);
    await again.do(rematch);
    expect((await jan.view(nextOf(again))).status).toBe("playing");
  },
);
