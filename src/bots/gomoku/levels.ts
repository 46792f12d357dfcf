import type { BotLevel } from "../../games/game.ts";

/** How a level searches. */
export interface Profile {
  /** At full effort, for one move. */
  readonly nodes: number;
  /** The deepest iteration, in moves that are not forced. */
  readonly depth: number;
  /** Whether it looks for long forcing sequences. */
  readonly threatSearch: boolean;
  /** Whether it judges five in a row on a flat board by the network, rather than by the weights of patterns. */
  readonly usesNetwork?: boolean;
  /** It may prefer a move that scores up to so many points less, which varies its games. */
  readonly tolerance: number;
  /** Unless a fork is in the air, it notices only so many moves, at random among the likeliest. */
  readonly attention?: { readonly notices: number; readonly among: number };
  /** Its chance, each move, of overlooking the rows along one side of a layer. Other directions it overlooks sooner. */
  readonly overlooks?: number;
  /** It leaves open even a win in one that it has overlooked, and gives the swap no thought. */
  readonly isNovice?: boolean;
  /** How many cells it tries out for the path goal. */
  readonly pathTrials: number;
}

const GLANCE = { nodes: 1000, depth: 1, threatSearch: false, tolerance: 120, pathTrials: 4 } as const;

export const PROFILES = {
  beginner: { ...GLANCE, attention: { notices: 1, among: 12 }, overlooks: 0.6, isNovice: true },
  easy: { ...GLANCE, attention: { notices: 1, among: 12 }, overlooks: 0.42, isNovice: true },
  casual: { ...GLANCE, attention: { notices: 1, among: 12 }, overlooks: 0.3 },
  medium: { ...GLANCE, attention: { notices: 2, among: 12 }, overlooks: 0.16 },
  club: { ...GLANCE, attention: { notices: 2, among: 12 }, overlooks: 0.04 },
  strong: { ...GLANCE, attention: { notices: 6, among: 12 } },
  hard: { nodes: 8000, depth: 4, threatSearch: false, tolerance: 50, pathTrials: 10 },
  expert: { nodes: 240_000, depth: 40, threatSearch: true, usesNetwork: true, tolerance: 8, pathTrials: 24 },
} as const satisfies Record<BotLevel, Profile>;
