import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { crossword } from "../src/games/crossword/game.ts";
import { seededRandom } from "../src/lib/random.ts";
import { TABLE_KIND } from "../src/live/table-kind.ts";
import { WordLibrary } from "../src/live/word-library.ts";
import { MIGRATIONS, migrate } from "../src/store/migrations.ts";
import { openPostgres } from "../src/store/postgres.ts";
import { openSqlite } from "../src/store/sqlite.ts";
import { openStore } from "../src/store/store.ts";
import { scratchFolder, stolik } from "./support/cli.ts";
import { Person } from "./support/client.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { startServer } from "./support/server.ts";
import { startTestSite } from "./support/site.ts";

const postgres = usePostgres();

/** The newest format gets its sample when it is released. */
const FORMATS = readdirSync(new URL("fixtures/", import.meta.url)).flatMap(
  (name) => /^format-(\d+)$/.exec(name)?.slice(1).map(Number) ?? [],
);

const fixture = (format: number, name: string) =>
  readFileSync(new URL(`fixtures/format-${format}/${name}`, import.meta.url));

function dataFolderIn(format: number) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "stolik.sqlite"), gunzipSync(fixture(format, "stolik.sqlite.gz")));
  return folder;
}

async function expectWholeAndPlayable(url: string, format: number) {
  const people = ["first", "second"].map((person) => new Person(url, person, `${person}-token`));
  const tables = JSON.parse(fixture(format, "tables.json").toString());
  expect((await people[0].request("GET", "api/tables")).body.mine).toHaveLength(tables.length);

  for (const expected of tables) {
    const { id, table, chat } = await people[0].watch(expected.id);
    const outcome = table.game.outcome(table.match?.state);
    expect({ id, game: table.setup.game, status: table.status, seq: table.seq, outcome }).toEqual(expected);
    expect([table.members.get("first")?.name, chat]).toEqual(["Żaneta", ["Dzień dobry 🎲"]]);
    if (table.status === "finished") continue;
    const players = await Promise.all(people.map((person) => person.watch(id)));
    await Promise.all(players.map((player, seat) => player.playToTheEnd(seededRandom(seat))));
  }
}

/** The sample, row for row, in a PostgreSQL database that is still in its format. */
async function databaseIn(format: number) {
  const url = await postgres.createDatabase();
  const [sample, target] = [openSqlite(join(dataFolderIn(format), "stolik.sqlite")), openPostgres(url, () => {})];
  await migrate(target, MIGRATIONS.slice(0, format));
  for (const { name } of await sample.db.introspection.getTables()) {
    await target.db.deleteFrom(name).execute();
    for (const row of await sample.db.selectFrom(name).selectAll().execute()) {
      await target.db
        .insertInto(name)
        .values(row.bytes ? { ...row, bytes: Buffer.from(row.bytes) } : row)
        .execute();
    }
  }
  await Promise.all([sample.close(), target.close()]);
  return url;
}

async function restored(format: number, store: string[]) {
  const backup = join(dataFolderIn(format), "stolik.sqlite");
  expect(await stolik(["restore", backup, ...store])).toMatchObject({ status: 0, stderr: "" });
}

describe.each(FORMATS)("games stored in format %i open whole, and the running ones can be finished", (format) => {
  test("in SQLite", async () => {
    await expectWholeAndPlayable((await startServer({ data: dataFolderIn(format) })).url, format);
  });

  test.runIf(hasPostgres)("in PostgreSQL", async () => {
    await expectWholeAndPlayable((await startServer({ databaseUrl: await databaseIn(format) })).url, format);
  });

  test("from a backup, restored into SQLite", async () => {
    const data = scratchFolder();
    await restored(format, ["--data", data]);
    await expectWholeAndPlayable((await startServer({ data })).url, format);
  });

  test.runIf(hasPostgres)("from a backup, restored into PostgreSQL", async () => {
    const databaseUrl = await postgres.createDatabase();
    await restored(format, ["--database-url", databaseUrl]);
    await expectWholeAndPlayable((await startServer({ databaseUrl })).url, format);
  });
});

test("a player whom format 1 left out of a table's summary gets the game back", async () => {
  const data = dataFolderIn(1);
  const old = openSqlite(join(data, "stolik.sqlite"));
  await old.db.deleteFrom("attendance").where("person", "=", "second").execute();
  await old.close();
  const { url, context } = await startTestSite({ data });
  const { body } = await new Person(url, "second", "second-token").request("GET", "api/tables");
  expect(body.mine).toHaveLength(3);
  expect(await context.store.logs.withOutdatedSummaries(TABLE_KIND)).toEqual([]);
});

test("a game finished in format 1 has a result, dated as if the outages had been spread evenly", async () => {
  const data = dataFolderIn(1);
  const old = openSqlite(join(data, "stolik.sqlite"));
  // The site began at 1000 and is now at 5000, having been down for 400. Its games ended a quarter of the way in.
  await old.db.updateTable("events").set({ at: 2000 }).execute();
  await old.db.updateTable("events").set({ at: 1000 }).where("seq", "=", 1).execute();
  await old.db.updateTable("site").set({ beat_at: 5400, outage: 400 }).execute();
  await old.close();
  const { url } = await startTestSite({ data });
  const { mine } = (await new Person(url, "first", "first-token").request("GET", "api/tables")).body;
  const results = new Map(mine.map(({ id, result }) => [id, result]));

  const finished = JSON.parse(fixture(1, "tables.json").toString()).filter(({ status }) => status === "finished");
  expect(finished).not.toEqual([]);
  expect(finished.map(({ id }) => results.get(id))).toMatchObject(
    finished.map(({ id, outcome }) => ({
      id,
      endedAt: 2100,
      estimated: true,
      players: outcome.places.map((place) => ({ place })),
    })),
  );
});

test.each(FORMATS)("a word list stored in format %i gives the same verdicts", async (format) => {
  const store = await openStore({ folder: dataFolderIn(format) });
  const [wordList] = await store.wordLists.list();
  const words = await new WordLibrary(store.wordLists).wordsFor(crossword, { language: "pl", wordList });
  await store.close();
  expect(["ŻÓŁW", "PIES"].map((word) => words?.list.has(word))).toEqual([true, false]);
});

test("reviews that format 1 stored are dropped, to be computed again", async () => {
  const folder = dataFolderIn(1);
  const [{ id }] = JSON.parse(fixture(1, "tables.json").toString());
  const old = openSqlite(join(folder, "stolik.sqlite"));
  await old.db.replaceInto("reviews").values({ table_id: id, body: '[{"grade":"best"}]' }).execute();
  await old.close();
  const { context } = await startTestSite({ data: folder });
  expect(await context.store.reviews.load(id)).toBeUndefined();
});

test("only a server upgrades a store, since an older one may still be using it", async () => {
  const data = dataFolderIn(1);
  const list = join(scratchFolder(), "words.txt");
  writeFileSync(list, "kot\npies\n");
  for (const command of [
    ["words", "list"],
    ["words", "import", list, "--lang", "pl", "--name", "Club"],
    ["restore", join(dataFolderIn(1), "stolik.sqlite")],
  ]) {
    expect(await stolik([...command, "--data", data])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("it is in format 1"),
    });
  }
  const old = openSqlite(join(data, "stolik.sqlite"));
  expect(await old.db.selectFrom("format").selectAll().execute()).toEqual([{ version: 1 }]);
  await old.close();
});
