/** A move, with what a page needs to show it without knowing its game. */
export interface NamedMove<Action = unknown> {
  readonly action: Action;
  readonly kind: (typeof MOVE_KINDS)[number];
  /** In the game's notation: `8H QUIZ`, `d4:3`, or the tiles to exchange. Empty for a pass or a swap. */
  readonly text: string;
  readonly score?: number | undefined;
  /** The squares or cells that it fills or fires at. */
  readonly cells: readonly number[];
}

export const MOVE_KINDS = ["play", "exchange", "pass", "swap", "shoot"] as const;

/** A part of the board between two corners, which are in the game's notation. */
export interface Area {
  readonly from: string;
  readonly to: string;
  readonly cells: readonly number[];
}

export interface Hint<Action = unknown> {
  /** Where to look. Absent if the move puts nothing on the board. */
  readonly area?: Area | undefined;
  readonly move: NamedMove<Action>;
}
