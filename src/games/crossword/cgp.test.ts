import { describe, expect, it } from "vitest";
import { parsePosition } from "./cgp.ts";
import { CENTRE } from "./layout.ts";

const line = (middleRow: string, rest = " ABC/ 0/0 0") => `${"15/".repeat(7)}${middleRow}${"/15".repeat(7)}${rest}`;

describe("a CGP position", () => {
  it("gives the tiles, with blanks in lower case, and the first rack", () => {
    const position = parsePosition(line("7ŻóŁ5", " AĄ?/XYZ 12/34 0 lex OSPS49;"), "pl");
    if (!position.ok) throw new Error(position.refusal.code);
    expect(position.value.rack).toBe("AĄ?");
    expect(position.value.board).toHaveLength(225);
    expect(position.value.board.slice(CENTRE - 1, CENTRE + 4)).toEqual([
      null,
      { letter: "Ż", blank: false },
      { letter: "Ó", blank: true },
      { letter: "Ł", blank: false },
      null,
    ]);
  });

  it("reads the same with decomposed accents, loose spacing, a lower-case rack, or nothing after the rack", () => {
    const typed = `  ${line("7ŻóŁ5", "\t aą?")} `.normalize("NFD");
    expect(parsePosition(typed, "pl")).toEqual(parsePosition(line("7ŻóŁ5", " AĄ?/ 0/0 0"), "pl"));
  });

  it.each([
    ["15/15 ABC/", { code: "rowCount", params: { count: 2 } }],
    [line("7AB5"), { code: "rowLength", params: { row: 8, length: 14 } }],
    [line("7AB7"), { code: "rowLength", params: { row: 8, length: 16 } }],
    [line("99999999999"), { code: "rowLength", params: { row: 8, length: 99999999999 } }],
    [line("7Ż7"), { code: "unknownLetter", params: { letter: "Ż" } }],
    [line("7?7"), { code: "unknownLetter", params: { letter: "?" } }],
    [line("15", " AB3/"), { code: "unknownLetter", params: { letter: "3" } }],
    [line("15", " ABCDEFGH/"), { code: "rackTooLong", params: { length: 8 } }],
    [line("15", ""), { code: "noRack" }],
  ])("is refused with its cause: %s", (text, refusal) => {
    expect(parsePosition(text, "en")).toEqual({ ok: false, refusal });
  });
});
