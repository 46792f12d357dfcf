import { foldGame, type Outcome, type Seat } from "../../games/game.ts";
import { gomoku } from "../../games/gomoku/game.ts";
import type { Cell } from "../../games/gomoku/geometry.ts";
import type { GomokuReviewDetail } from "../../games/gomoku/review.ts";
import type { GomokuSettings } from "../../games/gomoku/settings.ts";
import { winningCells } from "../../games/gomoku/threats.ts";
import type { GomokuAction, GomokuEvent, GomokuState } from "../../games/gomoku/types.ts";
import { itemAt, range } from "../../games/list.ts";
import type { Grade, MoveReview } from "../../games/review.ts";
import type { FinishedGame, Thinking } from "../bot.ts";
import { Analysis } from "./analysis.ts";
import type { Profile } from "./levels.ts";
import { seatsInTurn } from "./position.ts";

const REVIEWER: Profile = { nodes: 40_000, depth: 40, threatSearch: true, whim: 0, pathTrials: 10 };

/** A move is judged by at most so many searches, which share the time. */
const MOST_SEARCHES = 3;

/** The most chance of winning that a move of each grade gives away. Beyond them it is a blunder. */
const TOLERATED_LOSS = { best: 0.03, good: 0.15, mistake: 0.3 } as const;

/** How a position stands, by seat. */
interface Assessment {
  readonly standing: readonly number[];
  /** The best move found. Absent once the game is over. */
  readonly cell?: Cell;
  /** Who wins by force, where that is known. */
  readonly winner?: Seat | undefined;
  /** The forced win of the seat to move. */
  readonly line?: readonly Cell[];
}

type Judgement = Omit<GomokuReviewDetail, "played"> & { readonly grade: Grade };

export function review(
  { settings, seats, events }: FinishedGame<GomokuSettings, GomokuEvent>,
  eventIndex: number,
  thinking: Thinking,
): MoveReview<GomokuReviewDetail> | undefined {
  const event = events[eventIndex];
  if (event?.type !== "placed" && event?.type !== "swapped") return undefined;
  const played: GomokuAction = event.type === "placed" ? { type: "place", cell: event.cell } : { type: "swap" };
  const endsGame = events[eventIndex + 1]?.type === "ended";
  const before = foldGame(gomoku, settings, seats, events.slice(0, eventIndex));
  const after = foldGame(gomoku, settings, seats, events.slice(0, eventIndex + (endsGame ? 2 : 1)));

  const result = assess(after, shareOfTime(thinking, MOST_SEARCHES));
  const isBeyondReproach = before.stoneCount === 0 || (event.type === "placed" && event.goal !== undefined);
  const { grade, ...findings }: Judgement = isBeyondReproach
    ? { grade: "best" }
    : judge(before, played, result, thinking);
  return { eventIndex, seat: event.seat, grade, standing: result.standing, detail: { played, ...findings } };
}

function judge(before: GomokuState, played: GomokuAction, result: Assessment, thinking: Thinking): Judgement {
  const seat = before.toMove;
  const isLost = ({ winner }: Assessment): boolean => winner !== undefined && winner !== seat;
  if (result.winner === seat) return { grade: "best" };
  let best = assess(before, shareOfTime(thinking, MOST_SEARCHES - 1));
  if (played.type === "place" && played.cell === best.cell && isLost(result) && !isLost(best)) {
    best = assess(before, thinking, played.cell);
  }
  const chanceByPlacing = itemAt(best.standing, seat);
  const shouldSwap = before.swapOffered && chanceByPlacing < 1 / 2;
  const better: GomokuAction | undefined = shouldSwap ? { type: "swap" } : placing(best.cell);
  if (!better || isSameAction(better, played)) return { grade: "best" };

  if (best.winner === seat) return { grade: "blunder", better, verdict: "missedWin", line: best.line ?? [] };
  if (isLost(result) && (shouldSwap || !isLost(best))) {
    return { grade: "blunder", better, verdict: "losingMove", line: result.line ?? [] };
  }
  const loss = (shouldSwap ? 1 - chanceByPlacing : chanceByPlacing) - itemAt(result.standing, seat);
  if (loss <= TOLERATED_LOSS.best) return { grade: "best" };
  if (loss <= TOLERATED_LOSS.good) return { grade: "good", better };
  return { grade: loss <= TOLERATED_LOSS.mistake ? "mistake" : "blunder", better };
}

function assess(state: GomokuState, thinking: Thinking, without?: Cell): Assessment {
  if (state.outcome) return assessOutcome(state.outcome);
  if (state.goals.length > 0) return assessLastRound(state);
  const analysis = new Analysis(state, REVIEWER, thinking);
  const all = analysis.candidates();
  const others = all.filter(({ cell }) => cell !== without);
  const { cell, chances, winner } = analysis.advise(others.length > 0 ? others : all);
  const seats = seatsInTurn(state);
  return {
    standing: range(state.seats).map((seat) => chances[seats.indexOf(seat)] ?? 0),
    cell,
    winner: winner === undefined ? undefined : seats[winner],
    line: winner === 0 ? analysis.winningLine(cell) : [],
  };
}

function assessOutcome({ places }: Outcome): Assessment {
  const firsts = range(places.length).filter((seat) => places[seat] === 1);
  return sharedAmong(firsts, places.length);
}

/** Someone has reached a goal and the round is being played out: the mover can at best join them. */
function assessLastRound(state: GomokuState): Assessment {
  const leaders = state.goals.map((goal) => goal.seat);
  const [cell] = winningCells(state, state.toMove);
  if (cell === undefined) return sharedAmong(leaders, state.seats);
  return { ...sharedAmong([...leaders, state.toMove], state.seats), cell };
}

function sharedAmong(firsts: readonly Seat[], seats: number): Assessment {
  const standing = range(seats).map((seat) => (firsts.includes(seat) ? 1 / firsts.length : 0));
  return { standing, winner: firsts.length === 1 ? firsts[0] : undefined };
}

function placing(cell: Cell | undefined): GomokuAction | undefined {
  return cell === undefined ? undefined : { type: "place", cell };
}

function isSameAction(first: GomokuAction, second: GomokuAction): boolean {
  return first.type === "place" && second.type === "place" ? first.cell === second.cell : first.type === second.type;
}

function shareOfTime(thinking: Thinking, parts: number): Thinking {
  const now = performance.now();
  return { ...thinking, budget: { ...thinking.budget, deadline: now + (thinking.budget.deadline - now) / parts } };
}
