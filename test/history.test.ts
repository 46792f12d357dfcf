import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { DAY, MINUTE } from "../src/lib/duration.ts";
import { range } from "../src/lib/list.ts";
import { forgetPerson } from "../src/live/erasure.ts";
import { backUp, restore } from "../src/store/backup.ts";
import { openStore } from "../src/store/store.ts";
import { scratchFolder } from "./support/cli.ts";
import { Person } from "./support/client.ts";
import { finishBetween, move, startBetween } from "./support/games.ts";
import { TestGroup } from "./support/groups.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { expectResultsToRebuild } from "./support/results.ts";
import { startTestSite } from "./support/site.ts";
import { storedLog, storeTable } from "./support/tables.ts";

const postgres = usePostgres();

const FLAT = { settings: { side: 15, row: 5, flat: true, swap: false } };

async function company(options = {}) {
  const site = await startTestSite(options);
  const [ola, jan, ewa] = await Promise.all(range(3).map(() => Person.arrive(site.url)));
  return { ...site, store: site.context.store, ola, jan, ewa };
}

const get = async (person: Person, path: string) => (await person.request("GET", `api/${path}`)).body;
const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id);

/** The first seat makes a row, after so many stones that do nothing. */
async function winByRow(people: Person[], wasted: number) {
  const id = await startBetween(people, FLAT);
  const cells = [...range(wasted).map((stone) => 200 + 2 * stone), ...range(5)];
  for (const [index, cell] of cells.entries()) {
    await move(people[0], id, { type: "place", cell });
    if (index < cells.length - 1) await move(people[1], id, { type: "place", cell: 100 + 2 * index });
  }
  return id;
}

for (const { name, canRun, options } of [
  { name: "SQLite", canRun: true, options: async () => ({}) },
  { name: "PostgreSQL", canRun: hasPostgres, options: async () => ({ databaseUrl: await postgres.createDatabase() }) },
]) {
  describe.runIf(canRun)(name, () => {
    test("history has real dates, places, filters, head-to-head and figures, and forgets a deleted person", async () => {
      const { clock, store, ola, jan, ewa } = await company(await options());
      const firstDay = clock.realTime();
      const slow = await winByRow([ola, jan], 2);
      clock.outage = 7 * DAY;
      const quick = await winByRow([ola, jan], 0);
      clock.advance(MINUTE);
      const ofThree = await finishBetween([ewa, ola, jan], { game: "crossword" }, ["Ewa", "Ola", "Janek"]);
      await startBetween([ola, jan]);
      clock.advance(DAY);
      await ola.send(slow, { type: "join", name: "Aleksandra" });

      expect((await get(ola, "games")).games).toMatchObject([
        {
          id: ofThree,
          game: "crossword",
          players: [ewa, ola, jan].map(({ id }, seat) => ({ person: id, place: seat + 1, score: 0 })),
        },
        { id: quick, endedAt: firstDay + 7 * DAY },
        {
          id: slow,
          endedAt: firstDay,
          estimated: false,
          counts: true,
          players: [{ name: "Aleksandra" }, { name: "Jan" }],
        },
      ]);
      expect(idsOf((await get(ola, "games?game=gomoku")).games)).toEqual([quick, slow]);
      expect(idsOf((await get(ola, `games?opponent=${ewa.id}`)).games)).toEqual([ofThree]);
      expect((await get(ola, `games?opponent=${ewa.id}&game=gomoku`)).games).toEqual([]);
      expect(idsOf((await get(ewa, `games?opponent=${jan.id}`)).games)).toEqual([ofThree]);

      expect((await get(ola, "figures")).tally).toEqual({ won: 2, drawn: 0, placed: 1, lost: 0 });
      expect((await get(ola, `figures?opponent=${jan.id}`)).tally).toEqual({ won: 3, drawn: 0, placed: 0, lost: 0 });
      expect((await get(jan, `figures?opponent=${ola.id}`)).tally).toEqual({ won: 0, drawn: 0, placed: 0, lost: 3 });
      expect(await get(ola, "figures?game=gomoku")).toMatchObject({
        series: [
          {
            players: 2,
            points: [
              { id: slow, figure: 7 },
              { id: quick, figure: 5 },
            ],
          },
        ],
        bestFigure: { id: quick, figure: 5 },
      });
      expect((await get(ola, "figures?game=crossword")).series).toEqual([]);
      expect((await get(ola, "opponents")).opponents).toMatchObject([{ name: "Ewa" }, { id: jan.id, name: "Janek" }]);
      await expectResultsToRebuild(store, [slow, quick, ofThree]);

      await jan.request("POST", "api/blocks", { person: ewa.id, blocked: true });
      await forgetPerson(store, jan.id);
      expect(JSON.stringify(await get(ola, "games"))).not.toContain('"Jan');
      expect((await get(ola, "figures")).tally.won).toBe(2);
      expect(idsOf((await get(ola, "opponents")).opponents)).toEqual([ewa.id]);
      expect(await store.blocks.madeBy(jan.id)).toEqual(new Set());
      expect(JSON.stringify(await store.backend.db.selectFrom("tallies").selectAll().execute())).not.toContain(jan.id);
      await store.tables.delete(quick);
      expect((await get(ola, "figures?game=gomoku")).bestFigure.id).toBe(slow);
    });

    test("pages give each game once, even games of one instant, a tally counts them all, and a chart says that it does not", async () => {
      const { store, ola, jan } = await company(await options());
      const first = await finishBetween([ola, jan]);
      const events = (await storedLog(store, first)).map(({ entry }) => entry.event);
      const copies = range(100).map((number) => `copy${number}`);
      await Promise.all(copies.map((id) => storeTable(store, id, events, 0)));

      const seen = [];
      for (let page = await get(ola, "games"); ; page = await get(ola, `games?before=${page.next}`)) {
        seen.push(...idsOf(page.games));
        if (!page.next) break;
      }
      expect(seen.toSorted()).toEqual([first, ...copies].sort());
      expect(await get(ola, "figures?game=gomoku")).toMatchObject({ partial: true, tally: { won: 101 } });
      const lostToOla = async () => (await get(jan, `figures?opponent=${ola.id}`)).tally.lost;
      expect(await lostToOla()).toBe(101);
      await ola.send(first, { type: "rematch" });
      await store.tables.delete(copies[0]);
      expect(await lostToOla()).toBe(100);

      const file = join(scratchFolder(), "backup");
      await backUp(store, file);
      const { databaseUrl } = await options();
      const copy = await openStore(databaseUrl ? { url: databaseUrl } : { folder: scratchFolder() });
      onTestFinished(() => copy.close());
      await restore(file, copy);
      expect(await copy.history.tally(ola.id, {})).toEqual({ won: 100, drawn: 0, placed: 0, lost: 0 });
    });
  });
}

test("history is refused to a stranger, and for a bad query", async () => {
  const { url, ola } = await company();
  for (const path of ["games", "figures", "opponents"]) {
    expect((await new Person(url).request("GET", `api/${path}`)).status).toBe(401);
  }
  for (const query of ["before=yesterday", `before=${"9".repeat(30)}.a`, "game=chess", "opponent=%00"]) {
    expect((await get(ola, `games?${query}`)).refusal.code).toBe("badMessage");
  }
});

test("a game that its clock ends is dated, and bots of one level are one opponent", async () => {
  const { clock, ola } = await company();
  const plan = { seats: 2, bots: ["easy"], autoStart: true, clock: { kind: "bank", seconds: 60 } };
  await Promise.all([ola.create(plan), ola.create(plan)]);
  clock.advance(MINUTE);
  await expect.poll(async () => (await get(ola, "games?opponent=easy")).games).toHaveLength(2);
  expect((await get(ola, "games")).games[0]).toMatchObject({
    endedAt: clock.realTime(),
    players: [{ place: 2, withdrew: "time" }, { level: "easy" }],
  });
  expect((await get(ola, "opponents")).opponents).toEqual([
    { id: "easy", name: "Bot", level: "easy", blocked: false, invitable: false },
  ]);
});

test("a running game's row has the turn, the score, the last move and the deadline", async () => {
  const { clock, ola, jan } = await company();
  const id = await startBetween([ola, jan], { game: "crossword", clock: { kind: "perMove", seconds: 600 } });
  clock.advance(MINUTE);
  await move(ola, id, { type: "pass" });
  await jan.send(id, { type: "say", text: "Hm" });
  expect((await get(ola, "tables")).mine).toMatchObject([
    {
      waitingOnMe: false,
      waitingOn: [1],
      deadline: clock.now() + 10 * MINUTE,
      scoreboard: { scores: [0, 0], lastMove: { seat: 0, outcome: "passed" } },
    },
  ]);
  for (const person of [ola, jan]) await person.send(id, { type: "propose", proposal: { kind: "pause" } });
  const [paused] = (await get(ola, "tables")).mine;
  expect([paused.card.paused, paused.deadline]).toEqual([true, undefined]);
});

describe("invitations", () => {
  const invite = async (host: Person, guests: Person[], plan = {}) => {
    const table = { game: "crossword", name: "Ola", seats: guests.length + 1, autoStart: true, ...plan };
    return (await host.request("POST", "api/tables", { ...table, invite: idsOf(guests) })).body;
  };
  const openTables = async (person: Person) =>
    (await get(person, "tables")).mine.filter(({ status }) => status === "open");

  test("reach only those I have played, and nobody is dealt in before they accept", async () => {
    const { ola, jan, ewa } = await company();
    await finishBetween([ola, jan]);
    for (const guest of [ewa, ola]) expect((await invite(ola, [guest])).refusal.code).toBe("cannotInvite");
    await finishBetween([ola, ewa]);
    expect((await invite(ola, [jan, ewa], { seats: 2 })).refusal.code).toBe("tableFull");

    const { id } = await invite(ola, [jan, ewa]);
    expect(await openTables(jan)).toMatchObject([
      {
        id,
        waitingOnMe: true,
        card: { inviter: ola.id, seats: [{ name: "Ola" }, { name: "Jan" }, { name: "Jan 2" }] },
      },
    ]);
    expect((await ola.send(id, { type: "start" })).refusal.code).toBe("tooFewPlayers");
    await jan.send(id, { type: "sit" });
    expect((await jan.view(id)).status).toBe("open");
    await ewa.send(id, { type: "sit" });
    expect((await jan.view(id)).status).toBe("playing");
  });

  test("neither reach a managed member nor come from one", async () => {
    const group = await TestGroup.create((await company()).url);
    const teacher = group.owner;
    const [pupil] = await group.manage(["Zosia"]);
    const [table] = await group.pair([teacher, pupil]);
    await expect.poll(() => pupil.send(table, { type: "resign" })).toHaveProperty("seq");
    for (const [sender, guest] of [
      [teacher, pupil],
      [pupil, teacher],
    ]) {
      expect((await get(sender, "opponents")).opponents).toMatchObject([{ id: guest.id, invitable: false }]);
      expect((await invite(sender, [guest])).refusal.code).toBe("cannotInvite");
    }
  });

  test("can be declined, and only three stay open at once", async () => {
    const { ola, jan } = await company();
    await finishBetween([ola, jan]);
    const { id } = await invite(ola, [jan]);
    await jan.send(id, { type: "leave" });
    expect(await openTables(jan)).toEqual([]);
    expect(await openTables(ola)).toMatchObject([{ card: { declined: ["Jan"] } }]);

    for (const _ of range(3)) await invite(ola, [jan]);
    expect((await invite(ola, [jan])).refusal).toEqual({
      code: "tooManyInvitations",
      params: { name: "Jan", most: 3 },
    });
  });

  test("a block declines them, stops new ones and hides a rematch, until it is lifted", async () => {
    const { ola, jan, ewa } = await company();
    const block = (person: Person, blocked: boolean) =>
      jan.request("POST", "api/blocks", { person: person.id, blocked });
    const played = await finishBetween([jan, ola], { options: { listed: true } }, ["Jan", "Ola"]);
    await invite(ola, [jan]);
    expect((await block(ewa, true)).body.refusal.code).toBe("noSuchPerson");
    await block(ola, true);
    expect(await openTables(ola)).toMatchObject([{ card: { declined: ["Jan"] } }]);
    expect((await invite(ola, [jan])).refusal.code).toBe("cannotInvite");
    await ola.send(played, { type: "rematch" });
    expect([await openTables(jan), (await get(jan, "tables")).listed]).toEqual([[], []]);
    expect((await get(jan, "opponents")).opponents).toMatchObject([{ blocked: true }]);

    await block(ola, false);
    await invite(ola, [jan]);
    expect(await openTables(jan)).toHaveLength(2);
  });

  test("do not use up the tables that a person may open", async () => {
    const { store, ola, jan } = await company();
    await finishBetween([ola, jan]);
    const events = (await storedLog(store, (await invite(ola, [jan])).id)).map(({ entry }) => entry.event);
    await Promise.all(range(100).map((number) => storeTable(store, `copy${number}`, events, 0)));
    await jan.create();
    expect((await invite(ola, [], { seats: 2 })).refusal.code).toBe("tooManyTables");
  });
});
