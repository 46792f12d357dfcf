import { itemAt, sum } from "../../lib/list.ts";
import { ok, type Result, refuse } from "../../lib/result.ts";
import type { Language } from "../game.ts";
import { CENTRE, columnOf, crossing, type Direction, PREMIUMS, rowOf, type Square, shifted } from "./layout.ts";
import { BINGO_BONUS, BLANK, isLetter, RACK_SIZE, type Tiles, tileValue } from "./tiles.ts";

export interface BoardTile {
  /** Upper case; for a blank, the letter it stands for. */
  readonly letter: string;
  readonly blank: boolean;
}

export interface Placement extends BoardTile {
  readonly square: Square;
}

/** By square. */
export type Board = readonly (BoardTile | null)[];

export interface Word {
  readonly word: string;
  readonly start: Square;
  readonly direction: Direction;
  readonly score: number;
}

export interface Play {
  /** In reading order. */
  readonly placements: readonly Placement[];
  /** The main word, then the cross-words. */
  readonly words: readonly Word[];
  /** For using a whole rack, or 0. */
  readonly bonus: number;
  /** The words and the bonus together. */
  readonly score: number;
}

export type PlacementRefusalCode =
  | "noTiles"
  | "unknownLetter"
  | "squareTaken"
  | "notInLine"
  | "gapInWord"
  | "missesCentre"
  | "wordTooShort"
  | "notConnected";

/** The board with the new tiles laid over it. */
interface Trial {
  readonly language: Language;
  readonly board: Board;
  readonly laid: ReadonlyMap<Square, BoardTile>;
}

/** The tiles as they were on the rack. */
export function rackTiles(tiles: readonly BoardTile[]): Tiles {
  return tiles.map(({ letter, blank }) => (blank ? BLANK : letter)).join("");
}

/** Checks where the tiles lie and scores them. It looks at no rack and no word list, so any viewer can use it. */
export function scorePlay(
  language: Language,
  board: Board,
  tiles: readonly Placement[],
): Result<Play, PlacementRefusalCode> {
  const placements = tiles.map(({ square, letter, blank }) => ({ square, letter, blank }));
  placements.sort((one, other) => one.square - other.square);
  const [first] = placements;
  if (!first) return refuse("noTiles");
  const foreign = placements.find(({ letter }) => !isLetter(language, letter));
  if (foreign) return refuse("unknownLetter", { letter: foreign.letter });

  const trial: Trial = { language, board, laid: new Map(placements.map((tile) => [tile.square, tile])) };
  const squares = [...trial.laid.keys()];
  if (squares.length < placements.length || squares.some((square) => board[square])) return refuse("squareTaken");

  const inRow = squares.every((square) => rowOf(square) === rowOf(first.square));
  const inColumn = squares.every((square) => columnOf(square) === columnOf(first.square));
  if (!inRow && !inColumn) return refuse("notInLine");
  const direction = inRow ? "across" : "down";
  const mainRun = runThrough(trial, first.square, direction);
  if (!squares.every((square) => mainRun.includes(square))) return refuse("gapInWord");

  const words = [
    scoreWord(trial, mainRun, direction),
    ...squares.map((square) => scoreWord(trial, runThrough(trial, square, crossing(direction)), crossing(direction))),
  ].filter(({ word }) => word.length > 1);

  if (board.some(Boolean)) {
    const touchesBoard = mainRun.length > squares.length || words.some((word) => word.direction !== direction);
    if (!touchesBoard) return refuse("notConnected");
  } else if (!trial.laid.has(CENTRE)) {
    return refuse("missesCentre");
  }
  if (words.length === 0) return refuse("wordTooShort");

  const bonus = placements.length === RACK_SIZE ? BINGO_BONUS : 0;
  return ok({ placements, words, bonus, score: sum(words.map(({ score }) => score)) + bonus });
}

function tileOn({ board, laid }: Trial, square: Square): BoardTile | undefined {
  return laid.get(square) ?? board[square] ?? undefined;
}

/** The unbroken line of tiles that `square` is part of. */
function runThrough(trial: Trial, square: Square, direction: Direction): Square[] {
  const beyond = (step: number): Square[] => {
    const found: Square[] = [];
    let next = shifted(square, direction, step);
    while (next !== undefined && tileOn(trial, next)) {
      found.push(next);
      next = shifted(next, direction, step);
    }
    return found;
  };
  return [...beyond(-1).reverse(), square, ...beyond(1)];
}

function scoreWord(trial: Trial, run: readonly Square[], direction: Direction): Word {
  let word = "";
  let points = 0;
  let multiplier = 1;
  for (const square of run) {
    const tile = tileOn(trial, square);
    if (!tile) continue;
    const premium = trial.laid.has(square) ? itemAt(PREMIUMS, square) : undefined;
    word += tile.letter;
    if (!tile.blank) points += tileValue(trial.language, tile.letter) * (premium?.letter ?? 1);
    multiplier *= premium?.word ?? 1;
  }
  return { word, start: itemAt(run, 0), direction, score: points * multiplier };
}
