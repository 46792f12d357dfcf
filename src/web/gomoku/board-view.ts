import type { Seat } from "../../games/game.ts";
import type { Placement } from "../../games/gomoku/draw.ts";
import { type Cell, type Geometry, geometryOf } from "../../games/gomoku/geometry.ts";
import { withStone } from "../../games/gomoku/paths.ts";
import type { GomokuReviewDetail } from "../../games/gomoku/review.ts";
import { EMPTY, type GomokuState, playingFrom } from "../../games/gomoku/state.ts";
import { threatenedCells } from "../../games/gomoku/threats.ts";
import type { MoveReview } from "../../games/review.ts";
import { itemAt } from "../../lib/list.ts";
import { type Link, linksOf } from "./links.ts";

export type Review = MoveReview<GomokuReviewDetail>;

/** `fault` is a move that missed a win or lost the game, and a `step` is a stone of the forced win that shows why. */
export type MarkKind = "last" | "unconfirmed" | "threat" | "better" | "fault" | "step" | "hint";

export interface Mark extends Placement {
  readonly kind: MarkKind;
  /** The place of a step in its sequence, from 1. */
  readonly order?: number;
}

/** All that there is to see in a position. The cube, the slice and the miniatures all draw it. */
export interface BoardView {
  readonly geometry: Geometry;
  readonly stones: Int8Array;
  readonly placements: readonly Placement[];
  readonly lastMove: Cell | undefined;
  readonly marks: readonly Mark[];
  readonly goalCells: ReadonlySet<Cell>;
  readonly goalLinks: readonly Link[];
  /** The game has ended on a goal, so the other stones step back. */
  readonly isWon: boolean;
}

/** `pending` is my stone on its way to the server. */
export function boardViewOf(
  state: GomokuState,
  pending: Placement | undefined,
  review: Review | undefined,
  hinted: readonly Cell[] = [],
): BoardView {
  const geometry = geometryOf(state.settings);
  const stones = pending ? withStone(state.stones, pending.cell, pending.seat) : state.stones;
  const placements: Placement[] = [];
  stones.forEach((seat, cell) => {
    if (seat !== EMPTY) placements.push({ seat, cell });
  });

  const last = pending?.cell ?? state.lastMove;
  const marks: Mark[] = [];
  if (pending) {
    marks.push({ ...pending, kind: "unconfirmed" });
  } else if (last !== undefined) {
    const isFault = review?.detail.verdict === "missedWin" || review?.detail.verdict === "losingMove";
    marks.push({ kind: isFault ? "fault" : "last", cell: last, seat: itemAt(stones, last) });
  }
  if (review) marks.push(...reviewMarks(state, review));
  else if (state.settings.showThreats) marks.push(...threatMarks(state, stones));
  for (const cell of hinted) if (stones[cell] === EMPTY) marks.push({ kind: "hint", cell, seat: state.toMove });

  return {
    geometry,
    stones,
    placements,
    lastMove: last,
    marks,
    goalCells: new Set(state.goals.flatMap((goal) => goal.cells)),
    goalLinks: state.goals.flatMap((goal) => linksOf(geometry, goal)),
    isWon: state.outcome !== undefined && state.goals.length > 0,
  };
}

/** A cell that would win for several seats is marked for the one that moves first. */
function threatMarks(state: GomokuState, stones: Int8Array): Mark[] {
  const byCell = new Map<Cell, Mark>();
  for (const { seat, cell } of threatenedCells(state)) {
    if (stones[cell] === EMPTY && !byCell.has(cell)) byCell.set(cell, { kind: "threat", seat, cell });
  }
  return [...byCell.values()];
}

function reviewMarks(state: GomokuState, { seat, detail }: Review): Mark[] {
  const opener: Seat = detail.verdict === "missedWin" ? seat : seat + 1;
  const turns = playingFrom(state, opener);
  const marks = (detail.line ?? []).map(
    (cell, index): Mark => ({ kind: "step", cell, seat: itemAt(turns, index % turns.length), order: index + 1 }),
  );
  if (detail.better?.type === "place") marks.push({ kind: "better", cell: detail.better.cell, seat });
  return marks;
}
