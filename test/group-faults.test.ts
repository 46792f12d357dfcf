import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { MINUTE } from "../src/lib/duration.ts";
import { range } from "../src/lib/list.ts";
import { GROUP_KIND } from "../src/live/group-kind.ts";
import { TABLE_KIND } from "../src/live/table-kind.ts";
import { tidyPeople } from "../src/server/people-upkeep.ts";
import { KEPT } from "../src/store/backup.ts";
import { openStore, type Store } from "../src/store/store.ts";
import { scratchFolder, stolik } from "./support/cli.ts";
import { Person } from "./support/client.ts";
import { breakRule } from "./support/faults.ts";
import { QUBIC, signIn, TestGroup } from "./support/groups.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { startServer } from "./support/server.ts";
import { ManualClock, startTestSite } from "./support/site.ts";

const postgres = usePostgres();

async function everythingIn({ backend }: Store) {
  const tables = Object.keys(KEPT).map((table) => sql`select * from ${sql.table(table)}`.execute(backend.db));
  return JSON.stringify((await Promise.all(tables)).map(({ rows }) => rows));
}

test("a kill during Pair everyone leaves everybody at exactly one table", async () => {
  let server = await startServer();
  const group = await TestGroup.create(server.url);
  const { cards } = await group.post("members", { names: range(201).map((index) => `Pupil ${index}`) });
  const people = cards.map(({ person }) => person).sort();
  const store = await openStore({ folder: server.data });
  onTestFinished(() => store.close());
  const seated = async () => (await store.groups.runningGamesOf(people)).map(({ person }) => person).sort();
  const command = { type: "pair", terms: QUBIC, people, endRound: true } as const;

  // The moment that the order is on disk, and then the moment that the first table is.
  for (const [round, isTime] of [
    async (head) => (await store.logs.heads([group.id])).get(group.id) > head,
    async (_, tables) => (await store.tables.latest(1000)).length > tables,
  ].entries()) {
    const head = (await store.logs.heads([group.id])).get(group.id);
    const tables = (await store.tables.latest(1000)).length;
    const sending = group.send(command, group.owner, `round-${round}`).catch(() => {});
    while (!(await isTime(head, tables))) await setTimeout(1);
    await server.stop("SIGKILL");
    await sending;

    // Nobody asks for the group: the sweep must find it.
    server = await server.startAgain();
    await expect.poll(async () => (await store.tables.latest(1000)).length, { timeout: 60_000 }).toBe(tables + 101);
    await expect.poll(seated, { timeout: 60_000 }).toEqual(people);
    expect(await group.send(command, group.owner, `round-${round}`)).toBeUndefined();
    expect(await seated()).toEqual(people);
    expect(await store.tables.latest(1000)).toHaveLength(tables + 101);
  }
  const page = await group.watch();
  await page.until(() => page.group.tables.size === 101);
  const { members } = page.group;
  expect(people.map((person) => members.get(person)?.played)).toEqual(people.map(() => 1));
});

test("orders and results that the store did not take are found by the sweep, and count once", async () => {
  const { url, context, clock } = await startTestSite();
  const group = await TestGroup.create(url);
  const pupils = await group.admit(["Ada", "Bruno"]);
  const { logs } = context.store;
  const append = logs.append.bind(logs);
  const failFor = (kind: string) =>
    vi.spyOn(logs, "append").mockImplementation((format, ...rest) => {
      return format.name === kind ? Promise.reject(new Error("The disk is full.")) : append(format, ...rest);
    });
  async function recover() {
    failFor("nothing");
    clock.advance(MINUTE);
    await context.tables.sweep();
    await context.groups.sweep();
  }

  failFor("table");
  const [table] = await group.pair(pupils);
  expect((await pupils[0].view(table)).refusal.code).toBe("noSuchTable");
  await recover();
  await expect.poll(async () => (await group.state()).tables.get(table)?.followed).toBe(1);

  failFor("group");
  await pupils[0].send(table, { type: "resign" });
  expect((await group.state()).results).toEqual([]);
  await recover();
  await expect.poll(async () => (await pupils[0].view(table)).entries.at(-1).event.type).toBe("reported");
  await recover();
  expect((await group.state()).members.get(pupils[1].id)).toMatchObject({ played: 1, won: 1 });
  expect((await context.store.results.of([table]))[0]).toMatchObject({ group: group.id });
});

test.each(["evolve", "initial"] as const)("a result waits for a group whose %s fails", async (rule) => {
  const { url, context, clock } = await startTestSite();
  const group = await TestGroup.create(url);
  const pupils = await group.admit(["Ada", "Bruno"]);
  const [table] = await group.pair(pupils);
  await expect.poll(async () => (await group.state()).tables.get(table)?.followed).toBe(1);
  const broken = breakRule(GROUP_KIND, rule);
  if (rule === "initial") await context.groups.engine.get(group.id).reload();
  await pupils[0].send(table, { type: "resign" });
  const lease = context.store.backend.db.selectFrom("logs").select("leased_until").where("id", "=", table);
  await expect.poll(async () => (await lease.executeTakeFirst()).leased_until).toBeGreaterThan(clock.now() + MINUTE);

  broken.mockRestore();
  await expect
    .poll(async () => {
      clock.advance(MINUTE);
      await context.tables.sweep();
      return (await group.state()).members.get(pupils[1].id);
    })
    .toMatchObject({ played: 1, won: 1 });
});

test("a table whose rules fail on an order is not given up", async () => {
  const { url, context, clock } = await startTestSite();
  const group = await TestGroup.create(url);
  const [table] = await group.pair(await group.admit(["Ada", "Bruno"]));
  const broken = breakRule(TABLE_KIND, "summarise");
  await group.do({ type: "pause" });
  await expect.poll(() => broken.mock.calls.length).toBeGreaterThan(0);

  broken.mockRestore();
  await expect
    .poll(async () => {
      clock.advance(MINUTE);
      await context.groups.sweep();
      return (await group.state()).tables.get(table)?.followed;
    })
    .toBe(2);
});

test("a table that the operator has deleted is not made again, and frees its players", async () => {
  const { url, context } = await startTestSite();
  const group = await TestGroup.create(url);
  const pupils = await group.admit(["Ada", "Bruno"]);
  const [table] = await group.pair(pupils);
  await context.store.tables.delete(table);
  await context.tables.engine.compareWithStore();
  await group.do({ type: "pause" });
  expect([(await group.state()).tables.size, (await pupils[0].view(table)).refusal.code]).toEqual([0, "noSuchTable"]);
});

test("the server finishes a group's deletion that was cut short, or that a table on its way outlived", async () => {
  const { url, context } = await startTestSite();
  const [cutShort, outlived, kept] = await Promise.all(range(3).map(() => TestGroup.create(url)));
  const [zofia] = await cutShort.manage(["Zofronia"]);
  await zofia.create({ seats: 2, bots: ["easy"], name: "Zofronia" });
  const [table] = await kept.pair(await kept.manage(["Ada", "Bruno"]));
  await context.store.groups.delete(cutShort.id);

  const { ordered } = context.tables;
  const carryOut = ordered.carryOut.bind(ordered);
  vi.spyOn(ordered, "carryOut").mockImplementationOnce(async (order) => {
    await outlived.post("delete", {});
    return carryOut(order);
  });
  const people = (await outlived.admit(["Adalberta", "Brunhilda"])).map(({ id }) => id);
  await outlived.do({ type: "pair", terms: QUBIC, people });

  await tidyPeople(context);
  expect(await everythingIn(context.store)).not.toMatch(/Zofronia|Adalberta/);
  expect((await signIn(url, zofia.code)).token).toBeUndefined();
  expect([(await kept.state()).members.size, (await kept.owner.view(table)).status]).toEqual([3, "playing"]);
});

test("a name that a new table takes while its person is being deleted is erased too", async () => {
  const { url, context } = await startTestSite();
  const [host, guest] = [await Person.arrive(url), await Person.arrive(url)];
  const { id, keys } = await host.create({ seats: 2, autoStart: true });
  await guest.send(id, { type: "join", name: "Adalberta", sit: true }, keys.invite);
  await guest.send(id, { type: "resign" });

  const { logs } = context.store;
  const erase = logs.erase.bind(logs);
  vi.spyOn(logs, "erase").mockImplementation(async (kind, person) => {
    const erased = await erase(kind, person);
    if (erased.length === 1) await host.send(id, { type: "rematch" });
    return erased;
  });
  await guest.request("POST", "api/me/delete", { person: guest.id });
  expect(await context.store.tables.latest(10)).toHaveLength(2);
  expect(await everythingIn(context.store)).not.toContain("Adalberta");
});

test("a group comes back from a backup, and deleting a person or the group leaves no name or line", async () => {
  const first = await startTestSite();
  const group = await TestGroup.create(first.url, "Wombats");
  const [ada, bruno] = await group.admit(["Adalberta", "Brunhilda"]);
  const [zofia] = await group.manage(["Zofronia"]);
  const [table] = await group.pair([ada, zofia]);
  await ada.send(table, { type: "say", text: "Quokka" });
  // Enough for a checkpoint, which holds the names and lines again.
  for (const _ of range(320)) await group.do({ type: "setOptions", options: {} });
  await group.do({ type: "say", text: "Quokka" }, ada);
  await group.do({ type: "say", text: "Numbat" }, bruno);
  for (const _ of range(220)) await group.do({ type: "setOptions", options: {} });
  const before = await group.state();
  expect(before.start).toBeGreaterThan(400);

  const [file, data] = [join(scratchFolder(), "backup"), scratchFolder()];
  expect((await stolik(["backup", file, "--data", first.data])).status).toBe(0);
  expect((await stolik(["restore", file, "--data", data])).status).toBe(0);
  const { url, context } = await startTestSite({ data });
  for (const person of [group.owner, ada, bruno]) person.url = url;
  expect(await group.state()).toEqual(before);
  expect((await stolik(["groups", "list", "--data", data])).stdout).toBe(`${group.id}\t4\tWombats\n`);

  expect((await bruno.request("GET", "api/me")).body.name).toBe("Brunhilda");
  const page = await group.watch(bruno);
  await ada.request("POST", "api/me/delete", { person: ada.id });
  await page.until(() => page.group.members.size === 3);
  expect(page.group.chat.map(({ text }) => text)).toEqual(["Numbat"]);
  expect(await everythingIn(context.store)).not.toMatch(/Adalberta|Quokka/);

  expect((await group.post("delete", {}, bruno)).refusal.code).toBe("notOwner");
  expect((await stolik(["groups", "delete", `${url}g/${group.id}`, "--data", data])).status).toBe(0);
  await page.until(() => page.denied === "noSuchGroup");
  expect(await everythingIn(context.store)).not.toMatch(/Wombats|Brunhilda|Zofronia|Numbat/);
  expect((await signIn(url, zofia.code)).token).toBeUndefined();
  expect((await bruno.request("GET", "api/me")).body.person).toBe(bruno.id);
});

test.runIf(hasPostgres)("two nodes share a group, and pairing on both at once seats everyone once", async () => {
  const databaseUrl = await postgres.createDatabase();
  const clock = new ManualClock();
  const [one, other] = await Promise.all([1, 2].map(() => startTestSite({ databaseUrl }, { clock })));
  const group = await TestGroup.create(one.url);
  const pupils = [...(await group.admit(["Ada", "Bruno"])), ...(await group.admit(["Celina", "Dario"], other.url))];
  const teachers = [group.owner, new Person(other.url, group.owner.id, group.owner.token)];
  await Promise.all(pupils.map((pupil) => group.watch(pupil)));
  const pages = await Promise.all(teachers.map((teacher) => group.watch(teacher)));
  for (const page of pages) await page.until(() => page.present.length === 5);

  const answers = await Promise.all(teachers.map((teacher) => group.send({ type: "pair", terms: QUBIC }, teacher)));
  expect(answers.sort()).toEqual(["nobodyToPair", undefined]);
  const games = await one.context.store.groups.runningGamesOf(pupils.map(({ id }) => id));
  expect(games.map(({ person }) => person).sort()).toEqual(pupils.map(({ id }) => id).sort());

  const dario = pupils[3];
  const looking = await dario.watch(
    games.find(({ table }) => !games.some((game) => game.table === table && game.person === dario.id)).table,
  );
  await group.do({ type: "remove", person: dario.id });
  expect(await looking.until(() => looking.denied)).toEqual({ code: "noSuchTable" });
  await group.do({ type: "end" }, teachers[1]);
  await pages[0].until(() => pages[0].group.results.length === 2);
  expect(await other.context.store.groups.latest(1)).toEqual([{ id: group.id, title: "Class 4b", members: 4 }]);
  expect(await group.post("delete", {})).toEqual({});
  await pages[1].until(() => pages[1].denied === "noSuchGroup");
});
