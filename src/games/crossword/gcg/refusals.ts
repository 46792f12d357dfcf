import { type RefusalParams, type Refused, refuse } from "../../../lib/result.ts";
import type { PlacementRefusalCode } from "../play.ts";
import { isLetter } from "../tiles.ts";

/** Above the longest game that the rules allow. */
export const MOST_GCG_MOVES = 300;

/**
 * Each has `line`, and some have more: `tooManyMoves` {limit}, `unsupportedVariant` {name}, `duplicatePlayer`
 * {number}, `duplicateNickname` and `unknownPlayer` {nickname}, `unknownLetter` {letter}.
 */
export type GcgRefusalCode =
  | PlacementRefusalCode
  | "fileTooLarge"
  | "tooManyMoves"
  | "unreadableLine"
  | "unsupportedVariant"
  | "badPlayer"
  | "missingPlayer"
  | "duplicatePlayer"
  | "duplicateNickname"
  | "unknownPlayer"
  | "rackTooLong"
  | "offBoard"
  | "nothingToPlayThrough"
  | "nothingToWithdraw"
  | "bonusWithoutPlay"
  | "moveAfterEnd";

export type GcgRefused = Refused<GcgRefusalCode>;

/** Polish letters in an old code page are read as other characters, none of them ASCII. */
export function suggestsOldEncoding({ letter = "" }: RefusalParams): boolean {
  return /\P{ASCII}/u.test(String(letter)) && !isLetter("pl", String(letter));
}

export function atLine(line: number, code: GcgRefusalCode, params?: RefusalParams): GcgRefused {
  return refuse(code, { line, ...params });
}
