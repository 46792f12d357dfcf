/** A figure at the horizon, and what each move of depth adds to it. */
type ByDepth = readonly [base: number, perMove: number];

/** How much of its tree a search leaves out, which depends on how far its board's judgement can be trusted. */
export interface Selectivity {
  /** The points by which a search is expected to lower an estimate at most, and to raise it. */
  readonly fall: ByDepth;
  readonly rise: ByDepth;
  /** Once a move is found that does not lose, only so many are tried. */
  readonly mostMoves: ByDepth;
  /** Nor is one tried whose priority is this far below the likeliest move's. */
  readonly widestGap: ByDepth;
  /** Answering a fork leaves little choice, so it costs less depth, and is searched even past the horizon. */
  readonly defence: { readonly cost: number; readonly horizon: number };
  /** The depth that a late move loses by its rank and by each point of its gap, and the factors for two kinds of move. */
  readonly reduction: Readonly<Record<"byRank" | "byGap" | "ofThreats" | "ofDefences", number>>;
  /** The priority that a move can earn by its results elsewhere in the tree, and by having refuted the last move. */
  readonly bonus: { readonly greatest: number; readonly ofReply: number };
}

/** Tuned by self-play. */
export const WITH_NETWORK: Selectivity = {
  fall: [45, 82],
  rise: [78, 105],
  mostMoves: [4.8, 1],
  widestGap: [320, 155],
  defence: { cost: 0.6, horizon: -0.5 },
  reduction: { byRank: 0.47, byGap: 1 / 320, ofThreats: 0.75, ofDefences: 1.4 },
  bonus: { greatest: 220, ofReply: 130 },
};

/** With the network's figures, the patterns play worse in the cube. */
export const WITH_PATTERNS: Selectivity = {
  fall: [35, 65],
  rise: [45, 90],
  mostMoves: [4, 1],
  widestGap: [320, 110],
  defence: { cost: 0.5, horizon: -0.6 },
  reduction: { byRank: 0.49, byGap: 1 / 440, ofThreats: 0.72, ofDefences: 1.3 },
  bonus: { greatest: 100, ofReply: 150 },
};

export function atDepth(figure: ByDepth, depth: number): number {
  return figure[0] + figure[1] * depth;
}

/** The depth taken from a move for coming late in the order, and for the gap between its priority and the first's. */
export function lateMoveReduction({ reduction }: Selectivity, depth: number, rank: number, gap: number): number {
  return reduction.byRank * Math.log(rank + 1) * Math.log(Math.max(1, depth) + 1) + reduction.byGap * gap;
}
