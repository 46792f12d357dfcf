import { writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { scratchFolder, stolik } from "./support/cli.ts";

function club() {
  const folder = scratchFolder();
  const data = ["--data", join(folder, "data")];
  return {
    words: (...args) => stolik(["words", ...args, ...data]),
    importList(content, ...args) {
      const file = join(folder, "list.txt");
      writeFileSync(file, content);
      return stolik(["words", "import", file, "--lang", "pl", ...args, ...data]);
    },
  };
}

test("check answers a line a word, as the word was given", async () => {
  const decomposed = "gęś".normalize("NFD");
  expect(await stolik(["words", "check", "--lang", "pl", "Żółw", decomposed, "KG", "", "a\n\x1b[2J"])).toEqual({
    stdout: `Żółw\tvalid\n${decomposed}\tvalid\nKG\tinvalid\n\tinvalid\na\uFFFD\uFFFD[2J\tinvalid\n`,
    stderr: "",
    status: 0,
  });
  const italian = await stolik(["words", "check", "--lang", "it", "città", "PERCHÉ", "cm"]);
  expect(italian.stdout).toBe("città\tvalid\nPERCHÉ\tvalid\ncm\tinvalid\n");
});

test("an unknown language or an unprintable name is wrong usage", async () => {
  expect((await stolik(["words", "check", "--lang", "de", "Haus"])).status).toBe(2);
  expect((await club().importList("kot", "--name", "a\x1b[2J")).status).toBe(2);
});

test("an imported list is reported on, listed and looked in", async () => {
  const { words, importList } = club();
  const imported = await importList("żółw gad\r\nKOT\r\nkot\r\nitd.\r\n", "--name", "Klub");
  const [id] = imported.stdout.match(/pl-[0-9a-f]{16}/);
  expect(imported.stdout).toBe(
    `Imported 2 words as "Klub" (${id}).\n` +
      "Skipped 1 word already listed: kot (line 3)\n" +
      "Skipped 1 word with a character that no tile has: itd. (line 4)\n",
  );
  const checked = await words("check", "--lang", "pl", "--list", id, "żółw", "gad");
  expect(checked.stdout).toBe("żółw\tvalid\ngad\tinvalid\n");
  expect((await words("check", "--lang", "en", "--list", id, "cat")).status).toBe(1);

  const again = await importList(iconv.encode("kot\nżółw", "cp1250"), "--name", "Liga", "--encoding", "cp1250");
  expect(again.stdout).toContain('called "Klub" until now');
  expect((await words("list")).stdout).toBe(`${id}\t2\tLiga\n`);
});

test("a list in an unnamed code page is refused, and nothing is stored", async () => {
  const { words, importList } = club();
  const refused = await importList(iconv.encode("kot\nżółw", "cp1250"), "--name", "Klub");
  expect(refused).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/^Line 2 .*--encoding/) });
  expect((await words("list")).stdout).toBe("");
});
