import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { decodeText } from "./text.ts";

const TEXT = "#player1 andré André Hélène\n#player2 zoe Zoe\n#note A fine game, with more than one mistake in it.\n";

it.each([
  ["utf-8", false],
  ["utf-8", true],
  ["utf-16le", true],
  ["utf-16be", true],
  ["latin1", false],
])("reads %s, byte order mark %s", (encoding, addBOM) => {
  expect(decodeText(iconv.encode(TEXT, encoding, { addBOM }))).toBe(TEXT);
});

it.each(["Nicolò", "Søren"])("does not take %s in Latin-1 for another code page", (name) => {
  const text = `#player1 ${name} ${name}\n#note ne je po se na to pro\n>${name}: AEHLOST 8D HOTELS +26 26\n`;
  expect(decodeText(iconv.encode(text, "latin1"))).toBe(text);
});

it.each(["windows-1250", "iso-8859-2", "cp852"])("reads %s where that is the code page, and UTF-8 too", (codePage) => {
  const text = "#player1 Łucja Łucja Żak\n";
  expect([decodeText(iconv.encode(text, codePage), codePage), decodeText(Buffer.from(text), codePage)]).toEqual([
    text,
    text,
  ]);
});

it("reads Polish UTF-8 in spite of a stray byte, and a letter far into a file", () => {
  expect(decodeText(Buffer.concat([Buffer.from("ŻÓŁW "), Buffer.of(0x92)]))).toBe("ŻÓŁW \ufffd");
  expect(decodeText(iconv.encode(`${"note ".repeat(60_000)}André\n`, "latin1")).slice(-6)).toBe("André\n");
});

it.each(["", "\n", "\r\n", "abc", "ż"])("reads %j, which is too short to show an encoding", (text) => {
  expect(decodeText(Buffer.from(text))).toBe(text);
});
