import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { SECOND } from "../src/lib/duration.ts";
import { openPostgres } from "../src/store/postgres.ts";
import { openStore } from "../src/store/store.ts";
import { scratchFolder, stolik } from "./support/cli.ts";
import { type Connection, Person, startMatch } from "./support/client.ts";
import { Load } from "./support/load.ts";
import { canRestartPostgres, hasPostgres, query, usePostgres } from "./support/postgres.ts";
import { startServer } from "./support/server.ts";
import { ManualClock, startTestSite } from "./support/site.ts";
import { storedLog } from "./support/tables.ts";

const postgres = usePostgres();

async function storeAt(url: string) {
  const store = await openStore({ url });
  onTestFinished(() => store.close());
  return store;
}

async function twoNodes() {
  const databaseUrl = await postgres.createDatabase();
  const clock = new ManualClock();
  const nodes = await Promise.all([1, 2].map(() => startTestSite({ databaseUrl }, { clock })));
  return { databaseUrl, clock, nodes, urls: nodes.map(({ url }) => url) };
}

const count = (connection: Connection, type: string) =>
  connection.entries.filter(({ event }) => event.type === type).length;

describe.runIf(hasPostgres)("two nodes", () => {
  test("share moves, chat, presence and the lists", async () => {
    const { urls } = await twoNodes();
    const { id, players } = await startMatch(urls, { options: { listed: true } });
    const [ola, jan] = players;
    await ola.move({ type: "place", cell: 0 });
    await jan.do({ type: "say", text: "hej" });
    await ola.until(() => ola.chat.length > 0 && ola.presence?.people.length === 2);
    expect(jan.entries).toEqual(ola.entries);
    expect((await new Person(urls[1]).request("GET", "api/tables")).body.listed).toMatchObject([{ id }]);
    await jan.close();
    await ola.until(() => ola.presence?.people.length === 1);
  });

  test("judge a move by the log, even on a node that has heard no signal of it", async () => {
    const { urls, nodes } = await twoNodes();
    const { id, players } = await startMatch(urls);
    const [ola, jan] = players;
    nodes[0].context.store.backend.signal = () => {};
    await ola.move({ type: "place", cell: 0 });
    const reply = { type: "move", turn: ola.table.match?.turn ?? 0, action: { type: "place", cell: 1 } } as const;
    expect((await jan.person.send(id, reply)).refusal).toBeUndefined();

    await ola.do({ type: "say", text: "unsignalled" });
    await jan.until(() => jan.chat.length > 0);
  });

  test("take every one of 300 raced chat lines", async () => {
    const { urls } = await twoNodes();
    const { players } = await startMatch(urls);
    const lines = players.flatMap((player, seat) =>
      Array.from({ length: 150 }, (_, line) => player.send({ type: "say", text: `${seat} ${line}` })),
    );
    expect((await Promise.all(lines)).filter(Boolean)).toEqual([]);
    const [ola] = players;
    await ola.until(() => ola.chat.length >= 300);
    expect([ola.chat.length, new Set(ola.chat).size]).toEqual([300, 300]);
  });

  test("both hold a timer for a deadline, which takes effect once", async () => {
    const { urls, clock, nodes } = await twoNodes();
    const [ola, jan] = (await startMatch(urls, { clock: { kind: "perMove", seconds: 30 } })).players;
    clock.advance(30 * SECOND);
    await Promise.all(nodes.map(({ context }) => context.tables.sweep()));
    await jan.until(() => jan.isMyTurn);
    await ola.do({ type: "say", text: "oops" });
    expect([count(ola, "timedOut"), count(ola, "game")]).toEqual([1, 1]);
  });

  test("take over each other's bots and deadlines", async () => {
    const databaseUrl = await postgres.createDatabase();
    const first = await startTestSite({ databaseUrl, botPace: SECOND });
    const { context } = await startTestSite({ databaseUrl }, { clock: first.clock });
    const host = await Person.arrive(first.url);
    const { id } = await host.create({
      seats: 2,
      bots: ["easy"],
      autoStart: true,
      clock: { kind: "perMove", seconds: 30 },
    });
    await (await host.watch(id)).move({ type: "place", cell: 0 });
    await first.stop();

    const actors = async () =>
      (await storedLog(context.store, id)).flatMap(({ entry: { event } }) =>
        event.type === "game" ? [event.actor] : [],
      );
    first.clock.advance(3 * SECOND);
    await expect.poll(actors).toEqual([0, 1]);
    first.clock.advance(30 * SECOND);
    await expect.poll(async () => (await actors()).slice(0, 3)).toEqual([0, 1, undefined]);
  });

  test("both use a word list that is imported while they run", async () => {
    const { databaseUrl, urls } = await twoNodes();
    const file = join(scratchFolder(), "club.txt");
    writeFileSync(file, "kot\npies\n");
    await stolik(["words", "import", file, "--lang", "pl", "--name", "Klub", "--database-url", databaseUrl]);
    const [{ id, name }] = (await new Person(urls[1]).request("GET", "api/site")).body.wordLists;
    const [ola, jan] = (await startMatch(urls, { game: "crossword", settings: { wordList: { id, name } } })).players;
    await ola.move({ type: "pass" });
    await jan.until(() => jan.isMyTurn);
    expect(await jan.move({ type: "pass" })).toBeUndefined();
  });
});

test.runIf(hasPostgres)("a site moves whole from SQLite to PostgreSQL and back, with a game running", async () => {
  const site = await startTestSite();
  const { id, players } = await startMatch([site.url, site.url], { game: "crossword" });
  const [ola] = players;
  for (let line = 0; line < 250; line++) await ola.do({ type: "say", text: `${line}` });
  const list = { id: "pl-00", language: "pl", name: "Klub", words: 1, bytes: Uint8Array.from([0, 255]) } as const;
  await site.context.store.wordLists.save(list);

  const [databaseUrl, folder] = [await postgres.createDatabase(), scratchFolder()];
  for (const args of [
    ["backup", join(folder, "out"), "--data", site.data],
    ["restore", join(folder, "out"), "--database-url", databaseUrl],
    ["backup", join(folder, "back"), "--database-url", databaseUrl],
    ["restore", join(folder, "back"), "--data", folder],
  ]) {
    expect(await stolik(args)).toMatchObject({ status: 0, stderr: "" });
  }
  for (const location of [{ databaseUrl }, { data: folder }]) {
    const { url, context } = await startTestSite(location);
    const again = await new Person(url, ola.person.id, ola.person.token).watch(id);
    expect(again.entries).toEqual(ola.entries);
    expect((await again.person.request("GET", "api/tables")).body.mine).toMatchObject([{ id, waitingOnMe: true }]);
    expect(await context.store.wordLists.load(list.id)).toEqual(list.bytes);
    expect(await again.move({ type: "pass" })).toBeUndefined();
  }
});

test.runIf(hasPostgres)("a backup of the wrong database fails rather than saving an empty site", async () => {
  const args = ["backup", join(scratchFolder(), "backup"), "--database-url", await postgres.createDatabase()];
  expect(await stolik(args)).toMatchObject({ status: 1, stderr: expect.stringContaining("holds no Stolik data") });
});

test.runIf(hasPostgres)("a query that the database never answers fails rather than hangs", async () => {
  const backend = openPostgres(await postgres.createDatabase(), () => {}, SECOND);
  onTestFinished(() => backend.close());
  await expect(sql`select pg_sleep(600)`.execute(backend.db)).rejects.toThrow("stopped answering");
});

async function threeNodesUnderLoad() {
  const databaseUrl = await postgres.createDatabase();
  const nodes = await Promise.all([1, 2, 3].map(() => startServer({ databaseUrl })));
  const load = new Load(
    nodes.map(({ url }) => url),
    2,
  );
  await load.startUnattended(nodes[0].url);
  await load.topUp(3);
  await load.progress(30);
  return { databaseUrl, nodes, load };
}

describe.runIf(hasPostgres)("three nodes under load lose and double nothing when", () => {
  test("one is killed", async () => {
    const { databaseUrl, nodes, load } = await threeNodesUnderLoad();
    await nodes[0].stop("SIGKILL");
    load.abandon(nodes[0].url);
    await load.verify(await storeAt(databaseUrl));
  });

  test("one is frozen past its lease and then thaws", async () => {
    const { databaseUrl, nodes, load } = await threeNodesUnderLoad();
    const liveNodes = async () => (await query(databaseUrl, "select id from nodes")).length;
    await expect.poll(liveNodes).toBe(3);
    nodes[0].child.kill("SIGSTOP");
    load.abandon(nodes[0].url);
    await expect.poll(liveNodes).toBe(2);
    await load.topUp(3);
    await load.progress(30);
    nodes[0].child.kill("SIGCONT");
    await expect.poll(liveNodes).toBe(3);
    await load.verify(await storeAt(databaseUrl));
  });

  test("their listening connections are cut", async () => {
    const { databaseUrl, load } = await threeNodesUnderLoad();
    const listeners = "pg_stat_activity where application_name = 'stolik signals' and datname = current_database()";
    expect(await query(databaseUrl, `select pg_terminate_backend(pid) from ${listeners}`)).toHaveLength(3);
    await load.verify(await storeAt(databaseUrl));
    await expect.poll(() => query(databaseUrl, `select pid from ${listeners}`)).toHaveLength(3);
  });

  test.runIf(canRestartPostgres)("PostgreSQL restarts", async () => {
    const { databaseUrl, load } = await threeNodesUnderLoad();
    await postgres.restart();
    await load.verify(await storeAt(databaseUrl));
  });
});
