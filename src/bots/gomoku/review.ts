import type { Cell } from "../../games/gomoku/geometry.ts";
import type { GomokuReviewDetail } from "../../games/gomoku/review.ts";
import type { GomokuSettings } from "../../games/gomoku/settings.ts";
import type { GomokuAction, GomokuEvent } from "../../games/gomoku/state.ts";
import type { Grade, MoveReview } from "../../games/review.ts";
import { itemAt } from "../../lib/list.ts";
import type { FinishedGame, Thinking } from "../bot.ts";
import { type Assessment, Assessor } from "./assessor.ts";

const MOVES_OF_HINDSIGHT = 2;

/** The most chance of winning that a move of each grade gives away. Beyond them it is a blunder. */
const TOLERATED_LOSS = { best: 0.03, good: 0.15, mistake: 0.3 } as const;

type Judgement = Omit<GomokuReviewDetail, "played"> & { readonly grade: Grade };

export function review(
  game: FinishedGame<GomokuSettings, GomokuEvent>,
  eventIndex: number,
  thinking: Thinking,
): MoveReview<GomokuReviewDetail> | undefined {
  const event = game.events[eventIndex];
  if (event?.type !== "placed" && event?.type !== "swapped") return undefined;
  const played: GomokuAction = event.type === "placed" ? { type: "place", cell: event.cell } : { type: "swap" };
  const assessor = new Assessor(game, thinking);
  const result = assessor.assessWithHindsight(eventIndex + 1, game.seats === 2 ? MOVES_OF_HINDSIGHT : 0);
  const reachesGoal = event.type === "placed" && event.goal !== undefined;
  const isBeyondReproach = eventIndex === 0 || reachesGoal || result.winner === event.seat;
  const { grade, ...findings }: Judgement = isBeyondReproach
    ? { grade: "best" }
    : judge(assessor, eventIndex, played, result);
  return { eventIndex, seat: event.seat, grade, standing: result.winChances, detail: { played, ...findings } };
}

function judge(assessor: Assessor, position: number, played: GomokuAction, result: Assessment): Judgement {
  const { toMove: seat, swapOffered } = assessor.stateAt(position);
  const isLost = ({ winner }: Assessment): boolean => winner !== undefined && winner !== seat;
  const refuted = isLost(result) && played.type === "place" ? played.cell : undefined;
  const best = assessor.assess(position, refuted);
  const chanceByPlacing = itemAt(best.winChances, seat);
  const shouldSwap = swapOffered && chanceByPlacing < 1 / 2;
  const better: GomokuAction | undefined = shouldSwap ? { type: "swap" } : placing(best.cell);
  if (!better || isSameAction(better, played)) return { grade: "best" };

  if (best.winner === seat) return { grade: "blunder", better, verdict: "missedWin", line: best.line ?? [] };
  if (isLost(result) && (shouldSwap || !isLost(best))) {
    return { grade: "blunder", better, verdict: "losingMove", line: result.line ?? [] };
  }
  const loss = (shouldSwap ? 1 - chanceByPlacing : chanceByPlacing) - itemAt(result.winChances, seat);
  if (loss <= TOLERATED_LOSS.best) return { grade: "best" };
  if (loss <= TOLERATED_LOSS.good) return { grade: "good", better };
  return { grade: loss <= TOLERATED_LOSS.mistake ? "mistake" : "blunder", better };
}

function placing(cell: Cell | undefined): GomokuAction | undefined {
  return cell === undefined ? undefined : { type: "place", cell };
}

function isSameAction(first: GomokuAction, second: GomokuAction): boolean {
  return first.type === "place" && second.type === "place" ? first.cell === second.cell : first.type === second.type;
}
