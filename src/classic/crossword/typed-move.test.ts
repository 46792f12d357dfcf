import { expect, it } from "vitest";
import { writePlay } from "../../games/crossword/gcg/word.ts";
import { parsePlay } from "./typed-move.ts";
import { emptyView } from "./view.ts";

const { board } = emptyView();
for (const [index, letter] of [..."KOT"].entries()) board[112 + index] = { letter, blank: false };

function reading(line: string, rack: string) {
  const play = parsePlay(line, board, rack);
  return play && (play.ok ? writePlay(play.value) : play.refusal.code);
}

it.each([
  ["8H KOTY", "Y?", "8H ...Y"],
  ["8h koty", "Y?", "8H ...Y"],
  ["8H (KOT)Y", "Y", "8H ...Y"],
  ["8H ...Y", "Y", "8H ...Y"],
  ["8H KOTy", "Y?", "8H ...y"],
  ["h8 kąt", "T?", "H8 .ąT"],
  ["H8 KAWA", "AW?", "H8 .AWa"],
  ["8H KOTY", "AB", "notOnRack"],
  ["8H KOTy", "Y", "notOnRack"],
  ["8H KOTX", "?", "unknownLetter"],
  ["8H LOT", "L", "squareTaken"],
  ["8H KOT", "KOT", "noTiles"],
  ["1A TY", "TY", "notConnected"],
  ["8O TY", "TY", "offBoard"],
  ["Z8 TY", "TY", "offBoard"],
  ["0A TY", "TY", "offBoard"],
  ["KOTY", "Y", undefined],
])("%s with the rack %s is %s", (line, rack, expected) => {
  expect(reading(line, rack)).toBe(expected);
});
