import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { crossword } from "../src/games/crossword/game.ts";
import { seededRandom } from "../src/lib/random.ts";
import { WordLibrary } from "../src/live/word-library.ts";
import { MIGRATIONS } from "../src/store/migrations.ts";
import { openStore } from "../src/store/store.ts";
import { scratchFolder } from "./support/cli.ts";
import { Person } from "./support/client.ts";
import { startServer } from "./support/server.ts";

const FORMATS = MIGRATIONS.map((_, index) => index + 1);

const fixture = (format: number, name: string) =>
  readFileSync(new URL(`fixtures/format-${format}/${name}`, import.meta.url));

function dataFolderIn(format: number) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "stolik.sqlite"), gunzipSync(fixture(format, "stolik.sqlite.gz")));
  return folder;
}

test.each(FORMATS)("games stored in format %i open whole, and the running ones can be finished", async (format) => {
  const { url } = await startServer({ data: dataFolderIn(format) });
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
});

test.each(FORMATS)("a word list stored in format %i gives the same verdicts", async (format) => {
  const store = await openStore({ folder: dataFolderIn(format) });
  const [wordList] = await store.wordLists.list();
  const words = await new WordLibrary(store.wordLists).wordsFor(crossword, { language: "pl", wordList });
  await store.close();
  expect(["ŻÓŁW", "PIES"].map((word) => words?.list.has(word))).toEqual([true, false]);
});
