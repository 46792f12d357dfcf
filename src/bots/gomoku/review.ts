import { foldGame } from "../../games/game.ts";
import { gomoku } from "../../games/gomoku/game.ts";
import type { Cell } from "../../games/gomoku/geometry.ts";
import type { GomokuReviewDetail } from "../../games/gomoku/review.ts";
import type { GomokuSettings } from "../../games/gomoku/settings.ts";
import type { GomokuAction, GomokuEvent, GomokuState } from "../../games/gomoku/state.ts";
import { threatenedCells, winningCells } from "../../games/gomoku/threats.ts";
import type { MoveReview } from "../../games/review.ts";
import { itemAt } from "../../lib/list.ts";
import type { FinishedGame, Thinking } from "../bot.ts";
import { type Assessment, assess } from "./assessment.ts";
import { stateAfter } from "./round-proof.ts";

const MOVES_OF_HINDSIGHT = 2;
/** How many other moves are refuted before a position is called lost. */
const MOST_DEFENCES_TRIED = 4;

/** The most chance of winning that a move of each grade gives away. Beyond them it is a blunder. */
const TOLERATED_LOSS = { best: 0.03, good: 0.15, mistake: 0.3 } as const;

type Game = FinishedGame<GomokuSettings, GomokuEvent>;
type Judgement = Omit<GomokuReviewDetail, "played"> & Pick<MoveReview, "grade" | "loss">;

const BEST: Judgement = { grade: "best", loss: 0 };
const SWAP: GomokuAction = { type: "swap" };

export function review(game: Game, eventIndex: number, thinking: Thinking): MoveReview<GomokuReviewDetail> | undefined {
  const event = game.events[eventIndex];
  if (event?.type !== "placed" && event?.type !== "swapped") return undefined;
  const played = event.type === "placed" ? placing(event.cell) : SWAP;
  const result = assessWithHindsight(game, eventIndex + 1, game.seats === 2 ? MOVES_OF_HINDSIGHT : 0, thinking);
  const { grade, loss, ...findings } = judge(stateAt(game, eventIndex), played, result, thinking);
  return { eventIndex, seat: event.seat, grade, loss, standing: result.winChances, detail: { played, ...findings } };
}

/** A position is named by the number of events before it. */
function stateAt({ settings, seats, events }: Game, position: number): GomokuState {
  return foldGame(gomoku, settings, seats, events.slice(0, position + Number(events[position]?.type === "ended")));
}

/**
 * Also follows the game for so many moves. A win that is just too deep to see from here is still forced, if the
 * winner went on to play it and the loser had nothing better on the way.
 */
function assessWithHindsight(game: Game, position: number, moves: number, thinking: Thinking): Assessment {
  const state = stateAt(game, position);
  const assessment = assess(state, thinking);
  const next = game.events[position];
  if (moves === 0 || assessment.winner !== undefined || next?.type !== "placed") return assessment;
  const later = assessWithHindsight(game, position + 1, moves - 1, thinking);
  if (later.winner === undefined) return assessment;
  const chanceOf = ({ winChances }: Assessment): number => itemAt(winChances, next.seat);
  const isForced = later.winner === next.seat || chanceOf(assess(state, thinking, [next.cell])) <= chanceOf(later);
  return isForced ? { ...later, cell: next.cell, line: [next.cell, ...(later.line ?? [])] } : assessment;
}

function judge(state: GomokuState, played: GomokuAction, result: Assessment, thinking: Thinking): Judgement {
  const seat = state.toMove;
  const chance = itemAt(result.winChances, seat);
  if (state.stoneCount === 0) return { verdict: "opening" };
  if (chance === 0) return judgeLoss(state, played, result, thinking);
  if (result.winner === seat && chance > 1 / 2) return judgeWin(state, played);

  const best = assess(state, thinking);
  const chanceByPlacing = itemAt(best.winChances, seat);
  const shouldSwap = state.swapOffered && chanceByPlacing < 1 / 2;
  const better = shouldSwap ? SWAP : best.cell !== undefined && placing(best.cell);
  if (!better || isSameAction(better, played)) return BEST;

  const loss = (shouldSwap ? 1 - chanceByPlacing : chanceByPlacing) - chance;
  if (chanceByPlacing === 1) return { grade: "blunder", loss, better, verdict: "missedWin", line: best.line ?? [] };
  if (loss <= TOLERATED_LOSS.best) return BEST;
  if (loss <= TOLERATED_LOSS.good) return { grade: "good", loss, better };
  return { grade: loss <= TOLERATED_LOSS.mistake ? "mistake" : "blunder", loss, better };
}

/** In a classic round it can be right to put off a win, so as not to share it. */
function judgeWin(state: GomokuState, played: GomokuAction): Judgement {
  const wins = state.settings.rules === "classic" ? [] : winningCells(state, state.toMove).map(placing);
  const [better] = wins;
  return !better || wins.some((win) => isSameAction(win, played)) ? BEST : { grade: "good", loss: 0, better };
}

/** A move is blamed for a loss only if another one survives the same search. */
function judgeLoss(state: GomokuState, played: GomokuAction, result: Assessment, thinking: Thinking): Judgement {
  const seat = state.toMove;
  const line = result.line ?? [];
  if (state.swapOffered && played.type === "place") {
    return { grade: "blunder", loss: 1, better: SWAP, verdict: "losingMove", line };
  }
  const refuted = played.type === "place" ? [played.cell] : [];
  while (refuted.length <= MOST_DEFENCES_TRIED) {
    const best = assess(state, thinking, refuted);
    const loss = itemAt(best.winChances, seat);
    if (best.cell === undefined || loss === 0) break;
    const blunder = { grade: "blunder", loss, better: placing(best.cell) } as const;
    if (loss === 1) return { ...blunder, verdict: "missedWin", line: best.line ?? [] };
    const holds = itemAt(assess(stateAfter(state, best.cell), thinking).winChances, seat) > 0;
    if (holds) return { ...blunder, verdict: "losingMove", line };
    refuted.push(best.cell);
  }
  const block = missedBlock(state, played);
  return { verdict: "alreadyLost", line, ...(block && { better: block }) };
}

function missedBlock(state: GomokuState, played: GomokuAction): GomokuAction | undefined {
  if (state.goals.length > 0) return undefined;
  const blocks = threatenedCells(state).map(({ cell }) => placing(cell));
  return blocks.some((block) => isSameAction(block, played)) ? undefined : blocks[0];
}

function placing(cell: Cell): GomokuAction {
  return { type: "place", cell };
}

function isSameAction(first: GomokuAction, second: GomokuAction): boolean {
  return first.type === "place" && second.type === "place" ? first.cell === second.cell : first.type === second.type;
}
