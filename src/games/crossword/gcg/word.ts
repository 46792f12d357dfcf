import { itemAt } from "../../../lib/list.ts";
import { ok, type Result, refuse } from "../../../lib/result.ts";
import type { Language } from "../../game.ts";
import { coordinate, shifted, squareAt } from "../layout.ts";
import { type Board, type Placement, type Play, scorePlay } from "../play.ts";
import { BLANKS, RACK_SIZE } from "../tiles.ts";
import { PLAYED_THROUGH, type WrittenPlay } from "./move.ts";
import type { GcgRefusalCode } from "./refusals.ts";

/** The tiles that a written word adds to the board. */
export function placementsOf(written: WrittenPlay, board: Board): Result<Placement[], GcgRefusalCode> {
  const { row, column, direction } = written;
  const characters = [...written.word];
  const squares = characters
    .map((_, index) => (direction === "across" ? squareAt(row, column + index) : squareAt(row + index, column)))
    .filter((square) => square !== undefined);
  if (squares.length < characters.length) return refuse("offBoard");

  const placements: Placement[] = [];
  for (const [index, square] of squares.entries()) {
    const character = itemAt(characters, index);
    const letter = character.toUpperCase();
    if (character === PLAYED_THROUGH) {
      if (!board[square]) return refuse("nothingToPlayThrough");
    } else if (board[square]?.letter !== letter) {
      placements.push({ square, letter, blank: character !== letter });
    }
  }
  return ok(placements);
}

/** A word with more small letters than the set has blanks was typed with the cases the other way round. */
export function playOn(board: Board, written: WrittenPlay, language: Language): Result<Play, GcgRefusalCode> {
  const placements = placementsOf(written, board);
  if (!placements.ok) return placements;
  const isInverted = placements.value.filter(({ blank }) => blank).length > BLANKS;
  const tiles = placements.value.map((tile) => ({ ...tile, blank: tile.blank !== isInverted }));
  const play = scorePlay(language, board, tiles);
  return play.ok && tiles.length > RACK_SIZE ? refuse("rackTooLong") : play;
}

/** The position and main word, such as `8D Wo.D`. */
export function writePlay({ placements, words }: Play): string {
  const { word, start, direction } = itemAt(words, 0);
  const characters = [...word].map((letter, index) => {
    const placed = placements.find(({ square }) => square === shifted(start, direction, index));
    if (!placed) return PLAYED_THROUGH;
    return placed.blank ? letter.toLowerCase() : letter;
  });
  return `${coordinate(start, direction)} ${characters.join("")}`;
}
