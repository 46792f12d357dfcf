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

it("reads nothing as nothing", () => {
  expect(decodeText(new Uint8Array())).toBe("");
});
