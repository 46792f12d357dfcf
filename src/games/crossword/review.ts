import type { MoveReview } from "../review.ts";
import type { Play } from "./play.ts";
import type { Tiles } from "./tiles.ts";

export type TurnMove =
  | { readonly type: "play"; readonly play: Play }
  /** Tiles that a record does not name are `HIDDEN`. */
  | { readonly type: "exchange"; readonly tiles: Tiles }
  | { readonly type: "pass" };

export interface ValuedMove {
  readonly move: TurnMove;
  /** The known tiles that it keeps. */
  readonly leave: Tiles;
  /** In whole points: the score, plus the worth of the leave or, once the bag is empty, of the rest of the game. */
  readonly value: number;
}

export interface TurnDetail {
  /** Before the move. Where it has `HIDDEN` tiles, only the known ones were tried, by score, and there is no grade. */
  readonly rack: Tiles;
  readonly made: ValuedMove;
  /** False for a play that was voted down or challenged off, which is valued as a pass. */
  readonly stood: boolean;
  /** A few, the best first. The move made is among them if it ranks that high. */
  readonly best: readonly ValuedMove[];
  /** The value of the best move less that of the move made; never negative. */
  readonly pointsLost: number;
}

export type TurnReview = MoveReview<TurnDetail>;
