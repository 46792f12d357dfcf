import { expect, test } from "vitest";
import { at, boardWith, EMPTY_BOARD, holding, trialsOf } from "./draft.testing.ts";
import { type Draft, recall } from "./draft.ts";
import { backspace, moveCursor, pointAt, typeLetter } from "./typing.ts";

const CAT = boardWith("8H CAT");

/** A lower-case letter is typed with Shift. */
function typed(start: Draft, letters: string, board = CAT) {
  return [...letters].reduce((draft, letter) => {
    const result = typeLetter(draft, board, letter.toUpperCase(), letter !== letter.toUpperCase());
    if (!result.ok) throw new Error(result.refusal.code);
    return result.value;
  }, start);
}

const from = (name: string, rack: string) => pointAt(holding(rack), at(name));

test("a square is pointed at once for across, again for down, and a third time for neither", () => {
  const across = from("I7", "BD");
  const down = pointAt(across, at("I7"));
  expect(trialsOf(typed(across, "BD"))).toBe("I7=B J7=D");
  expect(trialsOf(typed(down, "BD"))).toBe("I7=B I9=D");
  expect(pointAt(down, at("I7")).cursor).toBeUndefined();
  expect(pointAt(down, at("A1")).cursor?.direction).toBe("across");
});

test("typing skips placed tiles, even from on top of one", () => {
  expect(trialsOf(typed(from("G8", "SS"), "SS"))).toBe("G8=S K8=S");
  expect(trialsOf(typed(from("I8", "S"), "S"))).toBe("K8=S");
});

test("Shift or a missing letter uses a blank, and Shift with no blank uses the letter", () => {
  expect(trialsOf(typed(from("A1", "AB??"), "aZAb"))).toBe("A1=a B1=z C1=A D1=B");
  expect(() => typed(from("A1", "AB"), "AA")).toThrow("notOnRack");
});

test("typing stops at the edge instead of wrapping", () => {
  const full = typed(from("N1", "ABC"), "AB");
  expect(trialsOf(full)).toBe("N1=A O1=B");
  expect(() => typed(full, "C")).toThrow("noFreeSquare");
});

test("only the first word needs no cursor", () => {
  expect(trialsOf(typed(holding("AT"), "AT", EMPTY_BOARD))).toBe("H8=A I8=T");
  expect(() => typed(holding("AT"), "A")).toThrow("noCursor");
});

test("Backspace goes back over placed tiles, and prefers the tile under the cursor", () => {
  const word = typed(from("G8", "SEX"), "SE");
  expect(trialsOf(typed(backspace(word), "X"))).toBe("G8=S K8=X");
  expect(trialsOf(typed(backspace(backspace(backspace(word))), "X"))).toBe("G8=X");
  expect(trialsOf(backspace(pointAt(word, at("G8"))))).toBe("K8=E");
});

test("recalling puts the cursor back at the start of the word", () => {
  expect(recall(typed(from("G8", "SE"), "SE"))).toMatchObject({ laid: [], cursor: { square: at("G8") } });
});

test("an arrow brings the cursor to the centre, and moves it no further than the edge", () => {
  expect(moveCursor(holding(""), "down", 1).cursor?.square).toBe(at("H8"));
  expect(moveCursor(from("O1", ""), "across", 1).cursor?.square).toBe(at("O1"));
  expect(moveCursor(from("O1", ""), "down", 1).cursor).toMatchObject({ square: at("O2"), direction: "across" });
});
