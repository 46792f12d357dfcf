// How much of its tree a search leaves out. The figures were tuned by self-play on the flat board, and most are points
// at the horizon and more for each move of depth.

/** How far above the window an estimate must lie to be trusted not to fall into it. */
export function greatestFall(depth: number): number {
  return depth > 0 ? 45 + 82 * depth : 0;
}

export function greatestRise(depth: number): number {
  return 78 + 105 * depth;
}

/** Once a move is found that does not lose, only so many are tried. */
export function mostMoves(depth: number): number {
  return 4.8 + depth;
}

/** Nor is one tried whose priority is this far below the likeliest move's. */
export function widestGap(depth: number): number {
  return 320 + 155 * depth;
}

/** Answering a fork leaves little choice, so it costs less depth, and is searched even past the horizon. */
export const DEFENCE_COST = 0.6;
export const DEFENCE_HORIZON = -0.5;

/** With less depth than this, a four is not tried merely to put off a fork. */
export const DEPTH_FOR_DELAYING = 2;

/** What a reduction is multiplied by for a move that makes a threat, and for an answer to a fork. */
export const REDUCTION_OF_THREATS = 0.75;
export const REDUCTION_OF_DEFENCES = 1.4;

/** The depth taken from a move for coming late in the order, and for the gap between its priority and the first's. */
export function lateMoveReduction(depth: number, rank: number, gap: number): number {
  return 0.47 * Math.log(rank + 1) * Math.log(Math.max(1, depth) + 1) + gap / 320;
}
