import { type Direction, SQUARES, shifted } from "../../games/crossword/layout.ts";
import { type Board, type Placement, type Play, rackTiles, scorePlay } from "../../games/crossword/play.ts";
import { BLANK, type Tiles, without } from "../../games/crossword/tiles.ts";
import type { Language } from "../../games/game.ts";
import { range } from "../../lib/list.ts";
import { pick, type Random } from "../../lib/random.ts";

const DIRECTIONS: Direction[] = ["across", "down"];

/** Few letters and many words, so that nearly everything crosses. */
export function madeUpWords(letters: string, count: number, longest: number, random: Random) {
  const word = () => range(2 + random(longest - 1)).map(() => pick([...letters], random));
  return new Set(range(count).map(() => word().join("")));
}

export function nameOf(placements: readonly Placement[]) {
  return placements.map(({ square, letter, blank }) => `${square}${blank ? letter.toLowerCase() : letter}`).join(" ");
}

export function withTiles(board: Board, placements: readonly Placement[]): Board {
  return board.map((tile, square) => tile ?? placements.find((placement) => placement.square === square) ?? null);
}

/** Tries every word on every square with every use of the blanks, and lets the rules judge. */
export function bruteForcePlays(language: Language, words: ReadonlySet<string>, board: Board, rack: Tiles): Play[] {
  const plays = new Map<string, Play>();
  const spots = range(SQUARES).flatMap((start) => DIRECTIONS.map((direction) => ({ start, direction })));
  const touchable = squaresNearTiles(board);
  for (const word of words) {
    for (const { start, direction } of spots) {
      const needed = tilesNeeded(board, word, start, direction);
      if (!needed.some(({ square }) => touchable.has(square))) continue;
      for (const placements of usesOfRack(needed, rack)) {
        const scored = scorePlay(language, board, placements);
        if (scored.ok && scored.value.words.every((formed) => words.has(formed.word))) {
          plays.set(nameOf(placements), scored.value);
        }
      }
    }
  }
  return [...plays.values()];
}

export function leaveOf(rack: Tiles, play: Play) {
  return without(rack, rackTiles(play.placements));
}

/** Only a shortcut: the rules would refuse a play that covers none of these. */
function squaresNearTiles(board: Board) {
  const taken = range(SQUARES).filter((square) => board[square]);
  const around = (square: number) => DIRECTIONS.flatMap((way) => [shifted(square, way, -1), shifted(square, way, 1)]);
  return new Set(taken.length > 0 ? taken.flatMap(around) : [(SQUARES - 1) / 2]);
}

function tilesNeeded(board: Board, word: string, start: number, direction: Direction) {
  const needed: Placement[] = [];
  for (let offset = 0; offset < word.length; offset++) {
    const square = shifted(start, direction, offset);
    const letter = word.charAt(offset);
    if (square === undefined || (board[square] && board[square].letter !== letter)) return [];
    if (!board[square]) needed.push({ square, letter, blank: false });
  }
  return needed;
}

function usesOfRack([first, ...rest]: Placement[], rack: Tiles): Placement[][] {
  if (!first) return [[]];
  return [first.letter, BLANK]
    .filter((tile) => rack.includes(tile))
    .flatMap((tile) =>
      usesOfRack(rest, without(rack, tile)).map((more) => [{ ...first, blank: tile === BLANK }, ...more]),
    );
}
