import type { CrosswordAction } from "../../games/crossword/actions.ts";
import { type Board, type Placement, type Play, scorePlay } from "../../games/crossword/play.ts";
import type { Tiles } from "../../games/crossword/tiles.ts";
import type { Language } from "../../games/game.ts";
import type { Turn } from "./turn.ts";

/** A play, an exchange, or (with neither placements nor tiles to exchange) a pass. */
export interface Move {
  readonly placements: readonly Placement[];
  readonly exchanged: Tiles;
  readonly leave: Tiles;
  readonly score: number;
  /** The score, plus what the leave is judged to be worth. */
  readonly value: number;
}

export function isPlay(move: Move): boolean {
  return move.placements.length > 0;
}

export function isSameMove(one: Move, other: Move): boolean {
  return identity(one) === identity(other);
}

function identity({ placements, exchanged }: Move): string {
  const tiles = placements.map(({ square, letter, blank }) => `${square}${blank ? letter.toLowerCase() : letter}`);
  return [...tiles, ...exchanged].sort().join();
}

/** For a rack with no play: a fresh one where the rules allow it, or else a pass. */
export function withoutPlaying({ rack, mayExchange }: Turn): Move {
  return { placements: [], exchanged: mayExchange ? rack : "", leave: mayExchange ? "" : rack, score: 0, value: 0 };
}

export function bestFirst(one: Move, other: Move): number {
  return other.value - one.value;
}

/** The play with its words, as the rules see it. */
export function playOf(move: Move, language: Language, board: Board): Play {
  const scored = scorePlay(language, board, move.placements);
  if (!scored.ok) throw new Error(`A generated play breaks the rules: ${scored.refusal.code}.`);
  return scored.value;
}

export function actionOf(move: Move): CrosswordAction {
  if (isPlay(move)) return { type: "play", placements: [...move.placements] };
  return move.exchanged === "" ? { type: "pass" } : { type: "exchange", tiles: move.exchanged };
}
