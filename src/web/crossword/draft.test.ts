import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { lay as written } from "../../games/crossword/position.testing.ts";
import { seededRandom } from "../../lib/random.ts";
import { at, boardWith, EMPTY_BOARD, holding, trialsOf } from "./draft.testing.ts";
import {
  type Draft,
  draftSchema,
  fitted,
  lay,
  moveInRack,
  nameBlank,
  orderOf,
  recall,
  shuffleRack,
  takeBack,
  withPlay,
} from "./draft.ts";
import { moveCursor, pointAt } from "./typing.ts";

const laySlot = (draft: Draft, slot: number, name: string) => lay(draft, draft.rack[slot].id, at(name));

test("tiles that are still held keep their order, and drawn ones go last", () => {
  const reordered = moveInRack(holding("ABCDEFG"), 7, 0);
  expect(orderOf(reordered)).toBe("GABCDEF");
  expect(orderOf(fitted(reordered, "ACDEGXY", EMPTY_BOARD))).toBe("GACDEXY");
});

test("of two equal letters, the one that was played leaves the rack", () => {
  const draft = laySlot(holding("EABE"), 0, "H8");
  expect(orderOf(fitted(draft, "EAB", boardWith("8H E")))).toBe("ABE");
});

test("a trial tile that an opponent covers returns to the rack, and the rest stay", () => {
  const draft = laySlot(laySlot(holding("DOGREIN"), 0, "H8"), 1, "H9");
  const after = fitted(draft, "DOGREIN", boardWith("8H CAT"));
  expect([orderOf(after), trialsOf(after)]).toEqual(["DOGREIN", "H9=O"]);
});

test("a blank keeps its letter while it moves on the board, and forgets it on the rack", () => {
  const named = nameBlank(laySlot(holding("?"), 0, "H8"), 1, "Ż");
  expect(trialsOf(laySlot(named, 0, "I8"))).toBe("I8=ż");
  expect(trialsOf(laySlot(recall(named), 0, "H8"))).toBe("H8=");
});

test("a trial tile changes places with another, wherever that came from", () => {
  const draft = laySlot(laySlot(holding("ABC"), 0, "H8"), 1, "I8");
  expect(trialsOf(laySlot(draft, 0, "I8"))).toBe("H8=B I8=A");
  expect(trialsOf(laySlot(draft, 2, "I8"))).toBe("H8=A I8=C");
});

test("a play that was sent is cleared, and only a keyboard's cursor outlasts it", () => {
  const clicked = { ...laySlot(pointAt(holding("AB"), at("H8")), 0, "H8"), isSent: true };
  expect(fitted(clicked, "AB", EMPTY_BOARD)).toMatchObject({ laid: [], cursor: undefined, isSent: false });
  expect(fitted(moveCursor(clicked, "across", 1), "AB", EMPTY_BOARD).cursor?.square).toBe(at("I8"));
});

test("a play made elsewhere replaces the trial tiles", () => {
  const draft = laySlot(laySlot(holding("TAC?T"), 4, "J8"), 1, "A1");
  const shown = withPlay(draft, written("8H CaT"));
  expect(trialsOf(shown)).toBe("H8=C I8=a J8=T");
  expect(shown.laid.at(-1)?.id).toBe(draft.rack[4].id);
});

test("a shuffle always shows, and ends where it cannot", () => {
  const random = seededRandom(1);
  for (let round = 0; round < 20; round++) expect(orderOf(shuffleRack(holding("AB"), random))).toBe("BA");
  expect(orderOf(shuffleRack(holding("EEE"), random))).toBe("EEE");
});

test("whatever is done, the draft holds just the rack's tiles, each in one place, and can be saved", () => {
  const tiles = fc.string({ unit: fc.constantFrom(..."AEB?"), minLength: 1, maxLength: 7 });
  const step = fc.record({ kind: fc.nat(3), slot: fc.nat(6), place: fc.nat(6), tiles });
  const board = boardWith("1C AT");
  fc.assert(
    fc.property(tiles, fc.array(step), (dealt, steps) => {
      let [rack, draft] = [dealt, holding(dealt)];
      for (const { kind, slot, place, tiles } of steps) {
        const { id } = draft.rack[slot % draft.rack.length];
        if (kind === 3) rack = tiles;
        const changed = [lay(draft, id, place), takeBack(draft, id), moveInRack(draft, id, place), draft][kind];
        draft = fitted(changed, rack, board);

        expect([...orderOf(draft)].sort()).toEqual([...rack].sort());
        expect(new Set(draft.rack.map(({ id }) => id)).size).toBe(rack.length);
        expect(new Set(draft.laid.map(({ id }) => id)).size).toBe(draft.laid.length);
        expect(new Set(draft.laid.map(({ square }) => square)).size).toBe(draft.laid.length);
        expect(draft.laid.filter(({ square }) => board[square])).toEqual([]);
      }
      expect(fitted(v.parse(draftSchema, JSON.parse(JSON.stringify(draft))), rack, board)).toEqual(draft);
    }),
  );
});
