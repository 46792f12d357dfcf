/** Scores are for the player to move. A forced win scores this, less the number of stones until it. */
export const WIN = 30_000;

/** So many points multiply the odds of winning by e. */
export const POINTS_PER_LOGIT = 200;

const LONGEST_WIN = 1000;
const GREATEST_ESTIMATE = 10_000;

/** A forced loss of unknown length. */
export const LONG_LOSS = LONGEST_WIN - 1 - WIN;

export function isWin(score: number): boolean {
  return score > WIN - LONGEST_WIN;
}

export function isLoss(score: number): boolean {
  return isWin(-score);
}

export function winChance(score: number): number {
  return 1 / (1 + Math.exp(-score / POINTS_PER_LOGIT));
}

/** Whole points, clear of the scores of forced results. */
export function asEstimate(points: number): number {
  return Math.max(-GREATEST_ESTIMATE, Math.min(GREATEST_ESTIMATE, points)) | 0;
}
