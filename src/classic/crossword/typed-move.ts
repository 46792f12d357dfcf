import { parseWrittenPlay } from "../../games/crossword/gcg/move.ts";
import { placementsOf } from "../../games/crossword/gcg/word.ts";
import { type Board, type Placement, type Play, rackTiles, scorePlay } from "../../games/crossword/play.ts";
import { BLANK, type Tiles, without } from "../../games/crossword/tiles.ts";
import { ok, type Result, refuse } from "../../lib/result.ts";
import { LANGUAGE } from "./codec.ts";

/**
 * Reads `8H KOT` (across) or `H8 KOT` (down), and checks it against the board and the rack. Among capitals, a small
 * letter is a blank. A blank also stands in for a letter that the rack lacks. Gives nothing if it is no such line.
 */
export function parsePlay(line: string, board: Board, rack: Tiles): Result<Play> | undefined {
  const [, position = "", typed = ""] = /^(\S+) (\S+)$/.exec(line) ?? [];
  const written = parseWrittenPlay(position, typed === typed.toLowerCase() ? typed.toUpperCase() : typed);
  if (!written) return undefined;

  const placements = placementsOf(written, board);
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
