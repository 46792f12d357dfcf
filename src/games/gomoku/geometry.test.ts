import { describe, expect, it } from "vitest";
import { range } from "../../lib/list.ts";
import { cellsOfLine, geometryOf, linesThrough } from "./geometry.ts";
import { parseCell, writeCell } from "./notation.ts";
import { settingsFrom } from "./table.testing.ts";

const geometryFrom = (input: unknown) => geometryOf(settingsFrom(input));

describe("lines", () => {
  it.each([
    [{}, 927],
    [{ side: 4, row: 4 }, 76],
    [{ side: 5, row: 5 }, 109],
    [{ rules: "classic", row: 5, scale: 1 }, 75],
    [{ side: 10, row: 5 }, 4824],
    [{ rules: "classic", row: 5, scale: 2 }, 1800],
    [{ side: 15, flat: true }, 572],
  ])("of %j number %i, and each holds the cells that it passes through", (input, count) => {
    const geometry = geometryFrom(input);
    const cellsByLine = new Map<number, number[]>();
    for (const cell of range(geometry.cellCount)) {
      for (const line of linesThrough(geometry, cell)) cellsByLine.set(line, [...(cellsByLine.get(line) ?? []), cell]);
    }
    expect(geometry.lineCount).toBe(count);
    expect([...cellsByLine.values()]).toEqual([...cellsByLine.keys()].map((line) => cellsOfLine(geometry, line)));
    expect(cellsByLine.size).toBe(count);
  });

  it("are shared between tables with the same board", () => {
    expect(geometryFrom({ swap: false })).toBe(geometryFrom({ showThreats: true }));
  });
});

describe("notation", () => {
  const flat = geometryFrom({ side: 15, flat: true });
  const cube = geometryFrom({ rules: "classic", row: 9, scale: 3 });

  it("reads back every cell that it writes", () => {
    for (const geometry of [flat, cube]) {
      const misread = range(geometry.cellCount).filter((cell) => {
        const parsed = parseCell(geometry, writeCell(geometry, cell));
        return !parsed.ok || parsed.value !== cell;
      });
      expect(misread).toEqual([]);
    }
    expect([writeCell(flat, 112), writeCell(cube, 1), writeCell(cube, 19_682)]).toEqual(["h8", "b1:1", "aa27:27"]);
  });

  it.each(["d4:3", " D4 3 ", "d 4, 3", "d4/3", "D4-3\r", "d04.03"])("reads %j as people type it", (text) => {
    expect(parseCell(cube, text)).toEqual({ ok: true, value: 3 + 27 * (3 + 27 * 2) });
  });

  it.each([
    [cube, "d43", "notACell"],
    [cube, "", "notACell"],
    [flat, "8h", "notACell"],
    [flat, "p1", "offBoard"],
    [flat, "a0", "offBoard"],
    [flat, "a1:2", "offBoard"],
    [cube, "ab1:1", "offBoard"],
  ])("refuses case %#", (geometry, text, code) => {
    expect(parseCell(geometry, text)).toEqual({ ok: false, refusal: { code } });
  });
});
