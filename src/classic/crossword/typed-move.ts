import { placementsOf } from "../../games/crossword/gcg/word.ts";
import { COLUMN_NAMES } from "../../games/crossword/layout.ts";
import { type Board, type Placement, type Play, rackTiles, scorePlay } from "../../games/crossword/play.ts";
import { BLANK, type Tiles, without } from "../../games/crossword/tiles.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import { LANGUAGE } from "./codec.ts";

const ACROSS = /^(?<row>\d{1,2})(?<column>[a-z]) (?<word>\S+)$/i;
const DOWN = /^(?<column>[a-z])(?<row>\d{1,2}) (?<word>\S+)$/i;

/**
 * Reads `8H KOT` (across) or `H8 KOT` (down), and checks it against the board and the rack. Among capitals, a small
 * letter is a blank. A blank also stands in for a letter that the rack lacks. Gives nothing if it is no such line.
 */
export function parsePlay(line: string, board: Board, rack: Tiles): Result<Play> | undefined {
  const across = ACROSS.exec(line)?.groups;
  const { row, column, word: typed } = across ?? DOWN.exec(line)?.groups ?? {};
  if (!row || !column || !typed) return undefined;

  const letters = typed.replace(/[()]/g, "");
  const word = letters === letters.toLowerCase() ? letters.toUpperCase() : letters;
  const start = { row: Number(row) - 1, column: COLUMN_NAMES.indexOf(column.toUpperCase()) };
  if (start.column < 0) return refuse("offBoard");
  const placements = placementsOf({ kind: "play", ...start, direction: across ? "across" : "down", word }, board);
  if (!placements.ok) return placements;

  const play = scorePlay(LANGUAGE, board, withBlanksAsNeeded(placements.value, rack));
  if (!play.ok) return play;
  const missing = without(rackTiles(play.value.placements), rack);
  return missing === "" ? ok(play.value) : refuse("notOnRack", { tiles: missing });
}

function withBlanksAsNeeded(placements: readonly Placement[], rack: Tiles): Placement[] {
  let left = without(rack, rackTiles(placements.filter(({ blank }) => blank)));
  return placements.map((placement) => {
    if (placement.blank) return placement;
    const blank = !left.includes(placement.letter) && left.includes(BLANK);
    left = without(left, blank ? BLANK : placement.letter);
    return { ...placement, blank };
  });
}
