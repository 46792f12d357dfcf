import * as v from "valibot";
import { HIGHEST_SCORE, type Setup, usesSpread, wholeNumberSchema } from "./setup.ts";

/** 0 moved first. */
export type Side = 0 | 1;

const WINNERS = ["first", "second", "draw", "nobody"] as const;

const scoreSchema = wholeNumberSchema(-HIGHEST_SCORE, HIGHEST_SCORE);

export const resultSchema = v.object({
  winner: v.picklist(WINNERS),
  /** `conceded` is by resigning or on time. A `forfeit` was not played, and a bye is one. */
  ending: v.optional(v.picklist(["played", "conceded", "forfeit"]), "played"),
  /** Crossword only. */
  scores: v.optional(v.strictTuple([scoreSchema, scoreSchema])),
});
export type GameResult = v.InferOutput<typeof resultSchema>;

export function forfeitWonBy(winner: GameResult["winner"]): GameResult {
  return { winner, ending: "forfeit" };
}

/** The winner of a game in which these sides were missing, if any were. */
export function winnerByAbsence(isFirstMissing: boolean, isSecondMissing: boolean): GameResult["winner"] | undefined {
  if (isFirstMissing) return isSecondMissing ? "nobody" : "second";
  return isSecondMissing ? "first" : undefined;
}

export function winnerByScores([first, second]: readonly [number, number]): GameResult["winner"] {
  if (first === second) return "draw";
  return first > second ? "first" : "second";
}

export function pointsOf({ winner }: GameResult, side: Side): number {
  if (winner === "draw") return 0.5;
  return winner === WINNERS[side] ? 1 : 0;
}

/** Conceding is worth at least a forfeit to the winner, or resigning early would be a way to save spread. */
export function spreadOf(result: GameResult, side: Side, setup: Setup): number {
  const { ending, winner, scores: [first, second] = [0, 0] } = result;
  if (!usesSpread(setup) || winner === "draw") return 0;
  const lead = winner === "first" ? first - second : second - first;
  const margin = { played: lead, conceded: Math.max(lead, setup.forfeitSpread), forfeit: setup.forfeitSpread }[ending];
  const capped = Math.min(margin, setup.spreadCap ?? margin);
  return pointsOf(result, side) === 1 ? capped : 0 - capped;
}

export function isSameResult(one: GameResult, other: GameResult): boolean {
  return one.winner === other.winner && one.ending === other.ending && one.scores?.join() === other.scores?.join();
}
