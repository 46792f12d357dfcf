import type { Seat } from "../../games/game.ts";
import { type Cell, geometryOf } from "../../games/gomoku/geometry.ts";
import { writeCell } from "../../games/gomoku/notation.ts";
import { EMPTY, type GomokuEvent, type GomokuState } from "../../games/gomoku/state.ts";
import { itemAt } from "../../lib/list.ts";
import type { MoveLine, PlayerInfo, SeatSummary } from "../game-ui.ts";
import { describeWithdrawals } from "../messages/withdrawals.ts";
import type { BoardView, Review } from "./board-view.ts";
import { linksOf } from "./links.ts";
import { t } from "./messages/words.ts";
import type { GomokuScene } from "./props.ts";

function nameAt(players: readonly PlayerInfo[], seat: Seat): string {
  return itemAt(players, seat).name;
}

/** "d4:3, Ada, last move" */
export function describeCell(boardView: BoardView, players: readonly PlayerInfo[], cell: Cell): string {
  const words = t().cell;
  const holder = itemAt(boardView.stones, cell);
  const parts = [writeCell(boardView.geometry, cell), holder === EMPTY ? words.free : nameAt(players, holder)];
  for (const mark of boardView.marks) {
    if (mark.cell === cell) parts.push(words.marks[mark.kind](nameAt(players, mark.seat), mark.order ?? 0));
  }
  if (boardView.goalCells.has(cell)) parts.push(words.winning);
  return parts.join(", ");
}

export function describeEvent(event: GomokuEvent, { settings, state, players }: GomokuScene): MoveLine | undefined {
  if (event.type === "ended" || event.type === "withdrew") return undefined;
  const { seat } = event;
  const name = nameAt(players, seat);
  if (event.type === "tookBack") return { seat, text: t().moves.takeback, spoken: t().moves.takesBack(name) };
  const cell = writeCell(geometryOf(settings), state.lastMove ?? 0);
  if (event.type === "swapped") return { seat, text: t().moves.swap, spoken: t().moves.swaps(name, cell) };
  if (!event.goal) return { seat, text: cell, spoken: t().moves.plays(name, cell) };
  const { kind } = event.goal;
  return { seat, text: cell, result: t().goals[kind], spoken: t().moves.completes[kind](name, cell) };
}

export function seatSummary({ goals }: GomokuState, seat: Seat): SeatSummary {
  const goal = goals.find((reached) => reached.seat === seat);
  return goal ? { note: t().goals[goal.kind] } : {};
}

export function prompt(state: GomokuState): string | undefined {
  if (state.swapOffered) return t().prompts.swap;
  return state.goals.length > 0 ? t().prompts.lastRound : undefined;
}

const MOST_THREATS_NAMED = 2;

/** What a player must know about this position and might not see: the swap offer, the last round, a threat. */
export function noticeOf({ state, players, mySeat }: GomokuScene, { geometry, marks }: BoardView): string | undefined {
  const words = t().notices;
  if (state.outcome) return undefined;
  if (state.swapOffered) {
    return state.toMove === mySeat ? words.maySwap : words.otherMaySwap(nameAt(players, state.toMove));
  }
  const [goal] = state.goals;
  if (goal) return words.lastRound[goal.kind](nameAt(players, goal.seat));

  const threats = marks.filter((mark) => mark.kind === "threat");
  const seat = threats[0]?.seat;
  if (seat === undefined) return undefined;
  const cells = threats.filter((threat) => threat.seat === seat).map(({ cell }) => writeCell(geometry, cell));
  const named = cells.slice(0, MOST_THREATS_NAMED).join(", ");
  return seat === mySeat ? words.myThreat(named) : words.threat(nameAt(players, seat), named);
}

/** A sentence for each row or path that ended the game, or else for the reason why it ended without one. */
export function describeEnding({ settings, state, players }: GomokuScene): string[] {
  const words = t().endings;
  if (state.outcome?.reason === "draw") return [words.draw];
  if (state.outcome?.reason === "stopped" && state.goals.length === 0) return [words.stopped];
  if (state.outcome?.reason === "lastPlayer") return describeWithdrawals(players);
  const geometry = geometryOf(settings);
  const write = (cell: Cell): string => writeCell(geometry, cell);
  const sentences = state.goals.flatMap((goal) => {
    const name = nameAt(players, goal.seat);
    if (goal.kind === "row")
      return linksOf(geometry, goal).map(({ from, to }) => words.row(name, write(from), write(to)));
    const { length } = goal.cells;
    return words.path(name, length, write(itemAt(goal.cells, 0)), write(itemAt(goal.cells, length - 1)));
  });
  return state.goals.length > 1 ? [...sentences, words.shared] : sentences;
}

export function describeReview({ detail }: Review, { settings }: GomokuScene): string {
  const words = t().review;
  const { better, verdict, line = [] } = detail;
  const alternative = better?.type === "place" ? writeCell(geometryOf(settings), better.cell) : undefined;
  const name = verdict === "alreadyLost" ? words.block : words.better;
  const advice = alternative ? name(alternative) : words.betterSwap;
  if (!verdict) return better ? advice : words.sound;
  return [words[verdict], ...(better ? [advice] : []), ...(line.length > 1 ? [words.line] : [])].join(" ");
}
