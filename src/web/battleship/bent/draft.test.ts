import { expect, test } from "vitest";
import { BENT_FLEET, cell, masts } from "../../../games/battleship/fleets.testing.ts";
import { writeCell } from "../../../games/battleship/grid.ts";
import type { Ship } from "../../../games/battleship/ship.ts";
import { BentDraft } from "./draft.ts";

function tapped(names: string, ships: Ship[] = []) {
  const draft = new BentDraft({ ships, masts: [] });
  const faults = names.split(" ").map((name) => draft.tap(cell(name)));
  return { draft, fault: faults.at(-1) };
}

test("masts become ships from the longest down, each beside any mast before it", () => {
  const { draft } = tapped("B1 C1 B2 A1 E1 E2 F2");
  expect(draft.layout).toEqual({ ships: [masts("A1 B1 C1 B2"), masts("E1 E2 F2")], masts: [] });
  expect(draft.nextLength).toBe(3);
});

test.each([
  ["A1 B2", "notBeside"],
  ["A1 A2 A3 A4 B5", "touches"],
  ["A1 A2 A3 A4 C1 A1", "unfinished"],
  ["C1 C2 C3 C4 A1 A2 A3 A5", undefined],
  ["D1 D2 D3 D4 A3 A4 B4 A1", "tooTight"],
])("after %s the fault is %s", (names, fault) => {
  expect(tapped(names).fault).toBe(fault);
});

test("the next mast is offered only beside the ship", () => {
  expect([...tapped("A1 A2").draft.openCells].map(writeCell).sort()).toEqual(["A3", "B1", "B2"]);
});

test("a mast is taken back with those that hung on it, and undo returns them", () => {
  const { draft } = tapped("A1 A2 A3 A2");
  expect(draft.layout.masts).toEqual([cell("A1")]);
  draft.undo();
  expect(draft.layout.masts).toHaveLength(3);
});

test("a ship that is taken off is the next to be laid", () => {
  const { draft } = tapped("G2 A9 A10 B10", BENT_FLEET);
  expect([draft.nextLength, draft.layout.ships.at(-1)]).toEqual([undefined, masts("A9 A10 B10")]);
});
