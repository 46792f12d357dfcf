import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { gcg } from "../games/crossword/gcg/format.ts";
import { decodeText } from "./text.ts";

const WESTERN = "windows-1252";
const TEXT = "#player1 andré André Hélène\n#player2 zoe Zoe\n#note A fine game, with more than one mistake in it.\n";

it.each([
  ["utf-8", false],
  ["utf-8", true],
  ["utf-16le", false],
  ["utf-16le", true],
  ["utf-16be", true],
  ["latin1", false],
])("reads %s, byte order mark %s", (encoding, addBOM) => {
  expect(decodeText(iconv.encode(TEXT, encoding, { addBOM }), WESTERN)).toBe(TEXT);
});

it.each(["Nicolò", "Søren"])("does not take %s in Latin-1 for another code page", (name) => {
  const text = `#player1 ${name} ${name}\n#note ne je po se na to pro\n>${name}: AEHLOST 8D HOTELS +26 26\n`;
  expect(decodeText(iconv.encode(text, "latin1"), WESTERN)).toBe(text);
});

it.each(["windows-1250", "iso-8859-2", "cp852"])("reads %s where that is the code page, and UTF-8 too", (codePage) => {
  const text = "#player1 Łucja Łucja Żak\n>Łucja: ŻÓŁW 8H ŻÓŁW +28 28\n";
  expect([decodeText(iconv.encode(text, codePage), codePage), decodeText(Buffer.from(text), codePage)]).toEqual([
    text,
    text,
  ]);
});

it("sees a letter far into a file", () => {
  expect(decodeText(iconv.encode(`${"note ".repeat(60_000)}André\n`, "latin1"), WESTERN).slice(-6)).toBe("André\n");
});

it.each(["", "\n", "\r\n", "abc", "ż"])("reads %j, which is too short to show an encoding", (text) => {
  expect(decodeText(Buffer.from(text), WESTERN)).toBe(text);
});

describe("UTF-8 with a stray byte", () => {
  const withStrayByte = (text) => Buffer.concat([Buffer.from(text), Buffer.of(0x92)]);
  const readRecord = (bytes) => gcg.read(decodeText(bytes, gcg.codePageOf(bytes)));

  it.each(["ŻÓŁW ", "ŻÓĆ ", "perché più città "])("keeps the letters of a text of %j", (words) => {
    const text = words.repeat(4);
    expect(decodeText(withStrayByte(text), WESTERN)).toBe(`${text}\ufffd`);
  });

  it.each(["André", "Nicolò", "Søren", "Michał", "Żaneta"])(
    "warns of %s, where so few letters leave it in doubt",
    (name) => {
      const reading = readRecord(withStrayByte(`#player1 A ${name}\n#player2 B Bob\n#note `));
      expect(reading.value.warnings).toMatchObject([{ line: 1, code: "garbledName" }]);
    },
  );

  it("refuses a tile that is in doubt", () => {
    const reading = readRecord(withStrayByte("#player1 A Ann\n#player2 B Bob\n>A: 8H ŻÓŁW +28 28\n#note "));
    expect(reading).toMatchObject({ ok: false, refusal: { params: { line: 3 } } });
  });
});
