import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/support/cli.ts";
import { importedListId } from "./file.ts";
import { wordsOf } from "./graph.testing.ts";
import { readPlainList } from "./plain-list.ts";

const WORDS = ["gęś", "kot", "łąka", "źdźbło", "żółw"];
const CLEAN = `${WORDS.join("\n")}\n`;
const EXPECTED = WORDS.map((word) => word.toUpperCase());

function saved(content) {
  const path = join(scratchFolder(), "list.txt");
  writeFileSync(path, content);
  return path;
}

const read = async (content, language = "pl", encoding) =>
  wordsOf((await readPlainList(saved(content), language, { encoding })).graph);
const eachLine = (write) => WORDS.map(write).join("\n");

test.each(
  Object.entries({
    clean: CLEAN,
    "upper case": CLEAN.toUpperCase(),
    "reversed and repeated": [...WORDS.toReversed(), ...WORDS].join("\n"),
    "blank lines, padding and comments": `# klub\n\n${eachLine((word) => ` \t${word}\u00a0\n`)}`,
    CRLF: CLEAN.replaceAll("\n", "\r\n"),
    CR: CLEAN.replaceAll("\n", "\r"),
    "UTF-8 with a BOM": `\ufeff${CLEAN}`,
    "UTF-16LE": iconv.encode(CLEAN, "utf-16le", { addBOM: true }),
    "UTF-16BE": iconv.encode(CLEAN, "utf-16be", { addBOM: true }),
    "decomposed accents": CLEAN.normalize("NFD"),
    "invisible marks": eachLine((word) => `\u200b${word}\u00ad`),
    definitions: eachLine((word, index) => `${word}${[" ", "\t", ": ", " – ", "("][index]}to coś znaczy`),
    "a spreadsheet": eachLine((word) => `"${word}";"opis, długi"`),
    "a title": `Lista klubowa, wydanie wiosenne\n\n${CLEAN.toUpperCase()}`,
    "a title in capitals, with no gap": `LISTA KLUBOWA\n${CLEAN.toUpperCase()}`,
    "a title of one word": `Zwierzęta\n\n${CLEAN}`,
    "a title over definitions": `Nasza lista\n=====\n${eachLine((word) => `${word} to coś znaczy`)}`,
    "a count of the words": `5\n${CLEAN}`,
    "a header of one column": `słowo\n${CLEAN}`,
    "a header": `hasło;znaczenie\n${eachLine((word) => `${word};opis`)}`,
    "an unusual header over numbers": `forma,ile\n${eachLine((word, index) => `${word},${index}`)}`,
    "a title, a header and tabs": `Nasza lista\t\n\t\nWord\tNotes\n${eachLine((word) => `${word}\tnowe słowo`)}`,
    "a separator line and cells of two lines": `sep=;\r\n${eachLine((word) => `${word};"długi\r\nopis"`)}`,
    "cells of several lines": eachLine((word) => `${word},"bardzo\ndługi\nopis"`),
    "a headed second column": `poziom,słowo\n${eachLine((word) => `łatwy,${word}`)}`,
    "a row of totals": `${eachLine((word) => `${word};1`)}\nSuma;5`,
    "numbered rows": eachLine((word, index) => `${index + 1},${word}`),
    "lexicon marks": eachLine((word) => `${word}+`),
  }),
)("%s gives the same list", async (_name, content) => {
  expect(await read(content)).toEqual(EXPECTED);
});

test("a title is reported, and a first word is not taken for one", async () => {
  const { skipped } = await readPlainList(saved("Club list, spring\n\nCAT\nDOG"), "en");
  expect(skipped.get("heading").examples).toEqual([{ line: 1, word: "Club list, spring" }]);
  expect(await read("word\nworld\nworm", "en")).toEqual(["WORD", "WORLD", "WORM"]);
  expect(await read("Cat\ndog\nquiz", "en")).toEqual(["CAT", "DOG", "QUIZ"]);
  expect(await read("CAT a small animal\nDOG\nQUIZ", "en")).toEqual(["CAT", "DOG", "QUIZ"]);
});

test("a column that is not clear must be named", async () => {
  const table = saved("kind,animal\neasy,cat\neasy,dog\neasy,hen\nhard,yak");
  await expect(readPlainList(table, "en")).rejects.toThrow("Name it with --column");
  expect(wordsOf((await readPlainList(table, "en", { column: "Animal" })).graph)).toEqual(["CAT", "DOG", "HEN", "YAK"]);
  await expect(readPlainList(table, "en", { column: "3" })).rejects.toThrow("from 1 to 2");
});

test.each([
  ["3\ncat/SM\nalthough\nOslo", /Hunspell.*unmunch/],
  ["AA AB AD AE\nBA BE BI BO", /Line 1 .*several words/],
  ["cat,dog,hen,quiz", /Line 1 .*several words/],
  ['cat,"a pet"\ndog,"a pet\nhen,a bird', /quotation mark/],
  [
    'cat,"a pet"\ncow,"a beast"\ndog,"a pet\nhen,a bird\nfox,"a thief"\nowl,"a bird"',
    /quotation mark in line 3 is not/,
  ],
])("%j is refused with its cause", async (content, cause) => {
  await expect(read(content, "en")).rejects.toThrow(cause);
});

test("Italian and English drop their accents", async () => {
  expect(await read("città\nperche'\nPIÙ", "it")).toEqual(["CITTA", "PERCHE", "PIU"]);
  expect(await read(iconv.encode("café\nfête", "latin1"), "en", "latin1")).toEqual(["CAFE", "FETE"]);
});

const CODE_PAGES = ["windows-1250", "iso-8859-2", "cp852"];

test.each(CODE_PAGES)("%s is read when named, and refused under any other name", async (encoding) => {
  const bytes = iconv.encode(CLEAN, encoding);
  expect(await read(bytes, "pl", encoding)).toEqual(EXPECTED);
  for (const wrong of [undefined, "latin1", ...CODE_PAGES.filter((other) => other !== encoding)]) {
    await expect(read(bytes, "pl", wrong)).rejects.toThrow("--encoding");
  }
  await expect(read(CLEAN, "pl", encoding)).rejects.toThrow("--encoding");
});

test("a loan word does not discredit the right code page", async () => {
  expect(await read(iconv.encode(`${CLEAN}café`, "cp1250"), "pl", "cp1250")).toEqual(EXPECTED);
});

test("a byte order mark outranks the named encoding", async () => {
  expect(await read(`\ufeff${CLEAN}`, "pl", "cp1250")).toEqual(EXPECTED);
});

test("UTF-16 without a mark, and text garbled earlier, are refused", async () => {
  await expect(read(iconv.encode("kot\npies", "utf-16le"))).rejects.toThrow(/Line 1 .*--encoding/);
  await expect(read(Buffer.from("casa\nperché").toString("latin1"), "it")).rejects.toThrow(/Line 2 .*garbled/);
});

test("a list that loses over a twentieth of its words is refused, with the likely causes", async () => {
  expect(await read(`${"cat\n".repeat(19)}walk/DGS`, "en")).toEqual(["CAT"]);
  await expect(read(`${"cat\n".repeat(15)}walk/DGS`, "en")).rejects.toThrow(/^Line 16 .* 6% .*--encoding.*Hunspell/);
  await expect(read(CLEAN, "en")).rejects.toThrow("--lang");
});

test("possessives, abbreviations, repeats and long words are no loss", async () => {
  expect(await read("cat\ncat's\nCat\ne-mail\netc.\ncounterrevolutionary", "en")).toEqual(["CAT"]);
});

test("one word that does not decode refuses the list, however long", async () => {
  await expect(read(iconv.encode(`${"casa\n".repeat(99)}città`, "latin1"), "it")).rejects.toThrow(/^Line 100 /);
});

test("a named code page holds even where its bytes would pass for UTF-8", async () => {
  expect(await read(iconv.encode("PÓŁ", "cp1250"), "pl", "cp1250")).toEqual(["PÓŁ"]);
});

test("a line whose first column is empty is reported, unless the whole row is", async () => {
  const { skipped } = await readPlainList(saved("kot;\n;pies\n;;\n(ryba)"), "pl");
  expect(skipped.get("noWord")?.examples).toEqual([
    { line: 2, word: ";pies" },
    { line: 4, word: "(ryba)" },
  ]);
});

test.runIf(process.platform !== "win32")("a pipe or a device is refused as such", async () => {
  await expect(readPlainList("/dev/null", "pl")).rejects.toThrow("save it to a file");
});

test("what is skipped is counted by reason, with its first lines", async () => {
  const { words, skipped } = await readPlainList(saved("kot\nKOT\nw\nquiz\nitd.\nkonstantynopolitanka\nx1\nx2"), "pl");
  expect(words).toBe(1);
  expect(Object.fromEntries(skipped)).toEqual({
    duplicate: { count: 1, examples: [{ line: 2, word: "KOT" }] },
    tooShort: { count: 1, examples: [{ line: 3, word: "w" }] },
    tooLong: { count: 1, examples: [{ line: 6, word: "konstantynopolitanka" }] },
    foreignCharacter: {
      count: 4,
      examples: [
        { line: 4, word: "quiz" },
        { line: 5, word: "itd." },
        { line: 7, word: "x1" },
      ],
    },
  });
});

test("no words, no file, too large a file and an unknown encoding are refused", async () => {
  await expect(read("\n123\n")).rejects.toThrow("No line");
  await expect(read("")).rejects.toThrow("No line");
  await expect(readPlainList(scratchFolder(), "pl")).rejects.toThrow("no file");
  await expect(read(CLEAN, "pl", "klingon")).rejects.toThrow("no encoding called klingon");
  const huge = saved("");
  truncateSync(huge, 401e6);
  await expect(readPlainList(huge, "pl")).rejects.toThrow("400 MB");
});

test("a list's id follows its words alone", async () => {
  const idOf = async (content) => importedListId("pl", (await readPlainList(saved(content), "pl")).graph);
  expect(await idOf(CLEAN)).toMatch(/^pl-[0-9a-f]{16}$/);
  expect(await idOf(WORDS.toReversed().join("\r\n").toUpperCase())).toBe(await idOf(CLEAN));
  expect(await idOf(`${CLEAN}pies`)).not.toBe(await idOf(CLEAN));
});

test("a list of over five million words is refused", async () => {
  await expect(read("aa\n".repeat(5_000_001))).rejects.toThrow("5,000,000 words");
});

test("lines and letters survive the joins between the pieces of a long file", async () => {
  // Seven bytes a line, so that the joins fall at every place in one, inside Ż and CRLF too.
  const lines = 70_000;
  const { skipped } = await readPlainList(saved(`${"żuki\r\n".repeat(lines)}kot ${"x".repeat(200_000)}\r\nw`), "pl");
  expect(skipped.get("duplicate").count).toBe(lines - 1);
  expect(skipped.get("tooShort").examples).toEqual([{ line: lines + 2, word: "w" }]);
});
